"""Renders the gate's results as an HTML page and as JUnit XML."""
