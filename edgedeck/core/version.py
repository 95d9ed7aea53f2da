"""This module holds the release number."""

VERSION = "0.1.0"
