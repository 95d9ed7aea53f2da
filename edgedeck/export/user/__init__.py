"""A user's own model: its file, its model.toml, and their way into export, the gate and bench."""
