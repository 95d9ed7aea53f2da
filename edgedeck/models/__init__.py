"""The networks, one folder each, and the code that loads and runs their exported graphs."""
