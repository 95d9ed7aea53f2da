"""Classifies images or preprocessed tensors with a user's own model."""
