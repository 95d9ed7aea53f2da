"""Compares an exported graph with the float network that it came from."""
