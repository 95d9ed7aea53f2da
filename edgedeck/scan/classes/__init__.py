"""Photos through a user's own model: areas by class, or a class for each photo."""
