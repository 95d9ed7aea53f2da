"""An inspector's corrections: `review.toml`, and what it does to a scan's findings."""
