"""Defines the segmentation and classification tasks, independently of any network architecture."""
