"""Renders results as HTML, CSV, DXF and JUnit. The stages that make them define them."""
