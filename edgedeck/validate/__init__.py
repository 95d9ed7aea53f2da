"""The gate, which tests whether the deployed graph is worse than its float references."""
