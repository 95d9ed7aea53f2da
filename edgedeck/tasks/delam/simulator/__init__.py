"""Decks drawn from physics: data to start a model on, and no stand-in for a sounded deck."""
