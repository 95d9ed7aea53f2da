"""The stored formats: runs, bundles, recipes and profiles, and their migrations."""
