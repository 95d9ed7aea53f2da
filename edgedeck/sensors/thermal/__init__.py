"""Thermal images, as degrees Celsius."""
