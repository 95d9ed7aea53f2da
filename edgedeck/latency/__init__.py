"""Times a bundle on this machine."""
