"""This package reads photo annotations and masks, and defines the delamination classes."""
