"""A survey: the deck, and where on it each file lies."""
