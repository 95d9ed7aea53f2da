"""The built-in export recipes, installed as `edgedeck.calibrate`."""
