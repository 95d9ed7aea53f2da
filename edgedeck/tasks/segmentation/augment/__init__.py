"""Generates training images for the crack network, by drawing over crops of labelled photos."""
