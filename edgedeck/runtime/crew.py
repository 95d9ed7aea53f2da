"""Shares pieces of work among copies of one graph, so that the host's part runs in parallel too."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from queue import SimpleQueue
from typing import TypeVar

import numpy as np
import psutil
from threadpoolctl import ThreadpoolController

from edgedeck.runtime.engine import Engine

_Piece = TypeVar("_Piece")
_MOST_HANDS = 4  # Each holds a piece's activations. Further threads go to each one's runtime.
_KEPT_BYTES = 16 * 2**20
_controller = cache(ThreadpoolController)


@contextmanager
def without_blas_threads() -> Iterator[None]:
    """NumPy's own threads gain nothing on small products, and spin on the runtime's cores."""
    with _controller().limit(limits=1, user_api="blas"):
        yield


def thread_count(threads: int | None) -> int:
    """None is every core."""
    return threads or psutil.cpu_count(logical=False) or 1


class Crew:
    """An engine on all of `threads` for a single piece, and copies that divide them for several."""

    def __init__(self, engine: Engine, threads: int | None) -> None:
        self._engine, self._threads = engine, thread_count(threads)
        self._hands: list[Engine] = []
        # Once glibc has freed a block this large, it keeps smaller ones for reuse (mallopt(3)).
        # Fresh pages for each call's arrays would cost a fifth of the call.
        np.empty(_KEPT_BYTES, np.uint8)
        self._lock = threading.Lock()  # An engine's outputs last only until its next run.

    def work(self, job: Callable[[Engine, _Piece], None], pieces: Sequence[_Piece]) -> None:
        hands = min(self._threads, len(pieces), _MOST_HANDS)
        with self._lock, without_blas_threads():
            if hands == 1:
                for piece in pieces:
                    job(self._engine, piece)
                return
            if len(self._hands) != hands:
                self._hands = [self._engine.twin(self._threads // hands) for _ in range(hands)]
            idle: SimpleQueue[Engine] = SimpleQueue()
            for engine in self._hands:
                idle.put(engine)

            def take(piece: _Piece) -> None:
                engine = idle.get()
                try:
                    job(engine, piece)
                finally:
                    idle.put(engine)

            with ThreadPoolExecutor(hands) as pool:
                list(pool.map(take, pieces))
