"""Segments, traces, measures and grades the cracks in a photo."""
