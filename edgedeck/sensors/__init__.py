"""This package reads and simulates photos, labels, radar lines, thermal images and surveys."""
