"""This package trains a network on labelled data and writes a run."""
