"""Segments photos, to find the pixels that show a defect."""
