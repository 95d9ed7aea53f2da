"""Polygons that people drew on photos."""
