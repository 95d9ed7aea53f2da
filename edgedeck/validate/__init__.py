"""The gate: whether the graph that ships is worse than its float references."""
