"""Renders results as HTML, PDF, CSV, DXF, GeoJSON and JUnit XML.

The result types are defined by the stages that compute them, not in this package.
"""
