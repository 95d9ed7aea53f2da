"""Draws a deck's plan views and radargrams, and exports its findings as DXF and GeoJSON."""
