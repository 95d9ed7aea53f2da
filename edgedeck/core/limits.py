"""Bounds on what a caller may ask for, all far above what a job needs."""

MAX_PASSES = 1000
MAX_THREADS = 256
