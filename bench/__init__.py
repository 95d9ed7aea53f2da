"""Contains the benchmarks. docs/reference/development.md says how to run them."""
