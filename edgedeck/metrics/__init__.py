"""This package computes F1, ECE, AUC and calibration fits. An undefined metric is NaN."""
