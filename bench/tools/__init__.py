"""What makes the built-in models, and looks inside their speed."""
