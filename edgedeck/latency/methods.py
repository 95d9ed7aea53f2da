"""The three ways to answer that `bench` compares."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from edgedeck.runtime.bundle import Bundle, Role
from edgedeck.runtime.records import Runtime
from edgedeck.tasks.loading import load_graph
from edgedeck.tasks.registry import field_task

Method = Literal["single", "shared", "repeated"]
"""One pass; T passes that share one run of the trunk; and T runs of the whole network."""


def methods(
    bundle: Bundle,
    role: Role,
    runtime: Runtime,
    threads: int,
    passes: int,
    arguments: tuple[Any, ...],
) -> dict[Method, Callable[[], object]]:
    """One loaded graph under each method. The first two are the public `predict`."""
    task, loaded = field_task(bundle.record.task), load_graph(bundle, runtime, threads, role)
    predict = partial(task.model(loaded).predict, *arguments)
    if not passes:
        return {"single": predict}
    repeated = partial(task.whole_passes, loaded, arguments, passes, 0)
    return {"single": predict, "shared": partial(predict, mc=passes), "repeated": repeated}
