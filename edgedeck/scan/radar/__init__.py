"""A radar line's bars, and the network's answers along it."""
