"""What changed on a deck between two scans."""
