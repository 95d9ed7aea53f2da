"""Imports a user's own model file and its model.toml, for export, the gate and bench."""
