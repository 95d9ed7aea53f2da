"""The three ways to answer that `bench` compares."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle, Role
from edgedeck.store.records import Runtime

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
    """A call of one graph under each method. The first two are the public `predict`."""
    predictor = load_predictor(bundle, runtime, threads, role)
    predict = partial(predictor.predict, *arguments)
    if not passes:
        return {"single": predict}
    repeated = partial(predictor.repeat_passes, arguments, passes, 0)
    return {"single": predict, "shared": partial(predict, mc=passes), "repeated": repeated}
