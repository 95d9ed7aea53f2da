"""This package defines the stored formats of runs, bundles, recipes and profiles."""
