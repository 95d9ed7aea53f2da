"""Studies of accuracy, calibration and the gate."""
