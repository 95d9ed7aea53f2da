"""This package exports, validates and benchmarks a run, a bundle or a user's model file."""
