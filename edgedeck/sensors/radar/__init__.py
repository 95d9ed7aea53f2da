"""This package reads radar lines from GSSI, Sensors & Software and MALA instruments."""
