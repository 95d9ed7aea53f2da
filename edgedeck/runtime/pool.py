"""Shares jobs among copies of one model, so that the work on the host runs in parallel too."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from queue import SimpleQueue
from typing import Final, Generic, TypeVar

import cv2
import numpy as np
import psutil
from threadpoolctl import ThreadpoolController

from edgedeck.core.limits import check_threads

MAX_WORKERS: Final = 4
"""Each worker holds a job's activations. Further threads go to each one's runtime."""

_Model = TypeVar("_Model")
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_KEPT_BYTES = 16 * 2**20
_controller = cache(ThreadpoolController)
_limit: ContextVar[int | None] = ContextVar("threads", default=None)


@contextmanager
def without_blas_threads() -> Iterator[None]:
    """Keeps NumPy to one thread: more gain nothing here, and spin on the runtime's cores."""
    with _controller().limit(limits=1, user_api="blas"):
        yield


def thread_count(threads: int | None) -> int:
    """The threads to use, where None asks for every core."""
    allowed: list[int] = getattr(psutil.Process(), "cpu_affinity", list)()  # macOS doesn't say.
    cores = psutil.cpu_count(logical=False) or 1
    return threads or _limit.get() or min(cores, len(allowed) or cores)


@contextmanager
def at_most(threads: int | None) -> Iterator[None]:
    """Holds all that would take every core to this many threads."""
    check_threads(threads)
    token, before = _limit.set(threads or _limit.get()), cv2.getNumThreads()
    cv2.setNumThreads(threads or before)
    try:
        with _controller().limit(limits=threads):
            yield
    finally:
        _limit.reset(token)
        cv2.setNumThreads(before)


def in_order(
    work: Callable[[_Item], _Result], items: Sequence[_Item], workers: int
) -> Iterator[Callable[[], _Result]]:
    """For each item, a call that gives its result or raises its error. Workers run a few ahead."""
    if workers == 1:
        yield from (partial(work, item) for item in items)
        return
    pool, waiting = ThreadPoolExecutor(workers), deque[Future[_Result]]()
    try:
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > 2 * workers:
                yield waiting.popleft().result
        yield from (future.result for future in waiting)
    finally:
        pool.shutdown(cancel_futures=True)


class ModelPool(Generic[_Model]):
    """A model on all of `threads` for one job, and clones that divide them for several."""

    def __init__(
        self, model: _Model, clone: Callable[[int], _Model] | None = None, threads: int | None = 1
    ) -> None:
        self.model, self._clone, self._threads = model, clone, thread_count(threads)
        self._workers: list[_Model] = []
        # Once glibc has freed a block this large, it keeps smaller ones for reuse (mallopt(3)).
        # Fresh pages for each call's arrays would cost a fifth of the call.
        np.empty(_KEPT_BYTES, np.uint8)
        self.lock = threading.Lock()
        """Held while `model` is in use: an engine's outputs last only until its next run."""

    @property
    def workers(self) -> int:
        return min(self._threads, MAX_WORKERS)

    def in_turn(self, job: Callable[[_Model, _Item], None], items: Sequence[_Item]) -> None:
        """`for_each` in the least memory: on one clone, whose activations are freed afterwards."""
        ModelPool(self._clone(self._threads) if self._clone else self.model).for_each(job, items)

    def for_each(self, job: Callable[[_Model, _Item], None], items: Sequence[_Item]) -> None:
        """Calls `job` on every item, each time with a model that nothing else is using."""
        count = min(self.workers, len(items))
        with self.lock, without_blas_threads():
            if count == 1 or self._clone is None:
                for item in items:
                    job(self.model, item)
                return
            if len(self._workers) != count:
                self._workers = [self._clone(self._threads // count) for _ in range(count)]
            idle: SimpleQueue[_Model] = SimpleQueue()
            for model in self._workers:
                idle.put(model)

            def run(item: _Item) -> None:
                model = idle.get()
                try:
                    job(model, item)
                finally:
                    idle.put(model)

            with ThreadPoolExecutor(count) as pool:
                list(pool.map(run, items))
