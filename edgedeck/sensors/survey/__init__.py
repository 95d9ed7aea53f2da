"""This package describes a survey: the deck, and the position of each data file on it."""
