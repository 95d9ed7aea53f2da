"""Reads labelled radar lines and thermal patches."""
