"""These limits bound a caller's arguments. They are far above what any job needs."""

import operator

from edgedeck.core.errors import EdgedeckError

MAX_PASSES = 1000
MAX_THREADS = 256


def check_passes(mc: int, seed: int) -> None:
    if not 0 <= operator.index(mc) <= MAX_PASSES:
        raise EdgedeckError(f"mc must be from 0 to {MAX_PASSES}, not {mc}.")
    if operator.index(seed) < 0:
        raise EdgedeckError(f"seed must be at least 0, not {seed}.")


def check_threads(threads: int | None) -> None:
    if threads is not None and not 1 <= threads <= MAX_THREADS:
        raise EdgedeckError(f"threads must be from 1 to {MAX_THREADS}, not {threads}.")
