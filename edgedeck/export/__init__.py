"""Exports a trained network as an INT8 bundle and runs the gate on it, without torch."""
