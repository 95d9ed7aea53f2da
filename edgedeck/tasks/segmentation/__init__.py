"""Segmentation: which pixels of a photo show a defect."""
