"""Radar lines from GSSI, Sensors & Software and MALA instruments."""
