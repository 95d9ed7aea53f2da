"""Reads an inspector's corrections from `review.toml`, and applies them to a scan's findings."""
