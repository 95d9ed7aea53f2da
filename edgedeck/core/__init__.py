"""Errors, safe writes and the console: small, and with no knowledge of the rest."""
