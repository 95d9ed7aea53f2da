"""Each command has its own module, and defers its heavy imports until it runs."""
