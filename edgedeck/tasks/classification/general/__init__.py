"""Classification of pictures or of ready tensors, by a user's own model."""
