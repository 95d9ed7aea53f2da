"""Delamination, from radar and infrared together."""
