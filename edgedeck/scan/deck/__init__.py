"""All that was found, on one plan: maps, quantities and spots to sound."""
