"""Classifies each position on a deck from radar, infrared or both."""
