"""Combines all findings on one plan of the deck, as maps, quantities and spots to sound."""
