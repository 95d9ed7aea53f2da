"""What edgedeck is measured against: PyTorch, and each runtime's stock export and INT8."""
