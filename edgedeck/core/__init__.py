"""This package holds errors, atomic writes and other helpers that depend on no other package."""
