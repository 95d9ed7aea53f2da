"""Reads labelled photos, in each layout that users keep them in."""
