"""`python -m edgedeck` is the `edgedeck` command."""

from edgedeck.cli.app import main

main()
