"""Picks the rebar in radar lines, and runs the fusion model along them."""
