"""Simulators of photos, radar and infrared: data to try the tools on, and no real deck."""
