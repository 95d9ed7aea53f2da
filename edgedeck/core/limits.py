"""Bounds on what a caller may ask for, all far above what a job needs."""

import operator

from edgedeck.core.errors import EdgedeckError

MAX_PASSES = 1000
MAX_THREADS = 256


def check_passes(mc: int, seed: int) -> None:
    if not 0 <= operator.index(mc) <= MAX_PASSES or operator.index(seed) < 0:
        raise EdgedeckError(
            f"mc must be from 0 to {MAX_PASSES} and seed at least 0, not {mc} and {seed}."
        )
