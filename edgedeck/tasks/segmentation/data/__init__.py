"""Reads labelled photos in each of the supported folder layouts and label formats."""
