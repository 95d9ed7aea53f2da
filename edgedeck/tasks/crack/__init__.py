"""Crack segmentation with ANet-FSM."""
