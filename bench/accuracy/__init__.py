"""Contains studies of accuracy, calibration and the gate."""
