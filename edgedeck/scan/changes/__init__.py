"""Finds what changed on a deck between two scans."""
