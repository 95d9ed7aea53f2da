"""Scans photos and deck surveys, and produces maps, quantities and a report."""
