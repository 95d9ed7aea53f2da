"""The stored formats, and the two runtimes behind one interface."""
