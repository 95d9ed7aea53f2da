"""The benchmarks. `python -m bench` runs them; docs/development.md says more."""
