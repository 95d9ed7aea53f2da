"""A photo's cracks: marked, traced, measured and graded."""
