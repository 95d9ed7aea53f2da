"""Scans photos with a user's own model, which gives areas by class or one class per photo."""
