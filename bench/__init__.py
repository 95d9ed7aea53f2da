"""Contains the benchmarks. Run them with `python -m bench`, as docs/development.md describes."""
