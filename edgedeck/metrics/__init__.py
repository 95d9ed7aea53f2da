"""F1, ECE, AUC and temperature scaling, from counts. Each is NaN where it is undefined."""
