"""The networks, a folder each, and what loads and runs their exported graphs."""
