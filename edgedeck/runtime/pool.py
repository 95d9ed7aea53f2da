"""This module distributes jobs over copies of a model.

With several copies, the work outside the runtime, such as preprocessing, also runs in parallel.
"""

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
"""The most copies of a model that run at once.

Each copy holds its own activations in memory, so further threads go to the copies' runtimes.
"""

_Model = TypeVar("_Model")
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_KEPT_BYTES = 16 * 2**20
_controller = cache(ThreadpoolController)
_cpu_count = cache(psutil.cpu_count)  # It reads several files for each core.
_limit: ContextVar[int | None] = ContextVar("threads", default=None)


@contextmanager
def without_blas_threads() -> Iterator[None]:
    """Limit BLAS to one thread. More gain nothing here, and spin on the runtime's cores."""
    with _controller().limit(limits=1, user_api="blas"):
        yield


def thread_count(threads: int | None) -> int:
    """Return `threads`, or else the `at_most` limit, or else the usable physical core count."""
    # macOS has no `cpu_affinity`.
    allowed: list[int] = getattr(psutil.Process(), "cpu_affinity", list)()
    cores = _cpu_count(logical=False) or 1
    return threads or _limit.get() or min(cores, len(allowed) or cores)


@contextmanager
def at_most(threads: int | None) -> Iterator[None]:
    """Limit the default thread count of the runtimes, OpenCV and BLAS within the context."""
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
    """Process items on a thread pool that stays only a few items ahead of the consumer.

    Args:
        work: The function to apply to each item.
        items: The items to process.
        workers: The number of threads. With 1, each item is processed when its result is requested.

    Yields:
        For each item in order, a function that returns its result or raises its exception.
    """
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
    """A pool runs a single job on the model itself, and several jobs on clones in parallel.

    The clones divide the threads among themselves.

    Args:
        model: The model, loaded with all of the threads.
        clone: A function that loads a copy of the model with a given thread count. Without it, jobs
            run one at a time.
        threads: The total number of threads, or None for the default of `thread_count`.
    """

    def __init__(
        self, model: _Model, clone: Callable[[int], _Model] | None = None, threads: int | None = 1
    ) -> None:
        self.model, self._clone, self._threads = model, clone, thread_count(threads)
        self._workers: list[_Model] = []
        # After glibc frees a block this large, it keeps smaller blocks for reuse instead of
        # unmapping them (see mallopt(3)). Mapping fresh pages for each call's arrays would take a
        # fifth of the call's time.
        np.empty(_KEPT_BYTES, np.uint8)
        self.lock = threading.Lock()
        """Held while `model` is in use, since an engine's next run overwrites its outputs."""

    @property
    def workers(self) -> int:
        return min(self._threads, MAX_WORKERS)

    def in_turn(self, job: Callable[[_Model, _Item], None], items: Sequence[_Item]) -> None:
        """Run the jobs one at a time to save memory, on a clone that is freed afterwards."""
        ModelPool(self._clone(self._threads) if self._clone else self.model).for_each(job, items)

    def for_each(self, job: Callable[[_Model, _Item], None], items: Sequence[_Item]) -> None:
        """Call `job(model, item)` for every item, with a model that no other job is using."""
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
