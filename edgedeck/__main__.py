"""This module lets `python -m edgedeck` run the `edgedeck` command."""

from edgedeck.cli.app import main

main()
