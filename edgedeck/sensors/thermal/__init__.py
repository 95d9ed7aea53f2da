"""This package reads thermal images as degrees Celsius."""
