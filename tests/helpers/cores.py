"""Keeps pytest's workers out of each other's way.

The runtimes start a thread for every core that their process may use, and those threads spin while
they wait for each other. Workers that share all the cores spend much of their time spinning.
"""

import os

import cv2
import psutil
from threadpoolctl import threadpool_limits


def allowed() -> list[int]:
    """Return the cores that this process may use, or none on macOS, which doesn't say."""
    return getattr(psutil.Process(), "cpu_affinity", list)()


def allow(cores: list[int]) -> None:
    if cores:
        psutil.Process().cpu_affinity(cores)


def keep_to_one(worker: int) -> None:
    """Confine this process, and the commands that it starts, to the core of this worker."""
    if cores := allowed():
        allow([cores[worker % len(cores)]])
    os.environ["OMP_NUM_THREADS"] = "1"
    # These libraries are already loaded, and have counted the cores.
    threadpool_limits(1)
    cv2.setNumThreads(1)
