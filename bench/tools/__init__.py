"""Contains the tools that build the built-in models and analyse their speed."""
