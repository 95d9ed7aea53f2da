"""Loads a bundle's graphs into a predictor."""

from collections.abc import Callable, Mapping
from typing import Final, get_args

import cv2
from pydantic import JsonValue

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_threads
from edgedeck.models.anet.model import ANetModel
from edgedeck.models.fusion.model import FusionModel
from edgedeck.models.general import general_model
from edgedeck.runtime.graph import LoadedGraph, open_graph, preferred_runtime
from edgedeck.runtime.installed import usable_runtime
from edgedeck.runtime.pool import ModelPool
from edgedeck.store.bundle import Bundle, Role
from edgedeck.store.records import Runtime
from edgedeck.tasks.model import Model, Predictor
from edgedeck.tasks.registry import task_for

MODELS: Final[dict[str, Callable[[LoadedGraph], Model]]] = {
    "anet": ANetModel,
    "fusion": FusionModel,
    "general": general_model,
}
"""The factory of the model that runs each lowering's graphs."""


def load_predictor(
    bundle: Bundle,
    runtime: Runtime | None = None,
    threads: int | None = None,
    role: Role = "deployed",
) -> Predictor:
    """Open one of a bundle's graphs as a predictor.

    Args:
        bundle: The bundle to load.
        runtime: "onnx" or "openvino". The default is the bundle's preferred runtime, if it is
            usable here.
        threads: The number of threads, which is also applied to OpenCV for the whole process. The
            default is every core.
        role: Which graph to open: the deployed one or a float reference.

    Raises:
        EdgedeckError: If an option is invalid, or this version can't run the bundle's graphs.
    """
    if runtime not in (None, *get_args(Runtime)):
        raise EdgedeckError(f"runtime must be 'onnx' or 'openvino', not {runtime!r}.")
    check_threads(threads)
    if threads is not None:
        cv2.setNumThreads(threads)  # Models resize with OpenCV, which has one pool per process.
    runtime = runtime or usable_runtime(preferred_runtime(bundle))
    return open_predictor(bundle, runtime, threads, role)


def open_predictor(
    bundle: Bundle, runtime: Runtime, threads: int | None, role: Role = "deployed"
) -> Predictor:
    """Open one of a bundle's graphs without changing any process-wide setting."""
    record = bundle.record
    if record.lowering not in MODELS:
        raise EdgedeckError(f"{bundle.name}: holds {record.lowering!r} graphs. Upgrade edgedeck.")
    loaded = open_graph(record.spec, record.graphs[role], bundle.read, runtime, threads)
    return make_predictor(record.lowering, loaded, threads, record.statistics, record.simulated)


def make_predictor(
    lowering: str,
    loaded: LoadedGraph,
    threads: int | None,
    statistics: Mapping[str, JsonValue],
    simulated: bool = False,
) -> Predictor:
    model, stated = MODELS[lowering], loaded.spec.preprocessing
    made_for = stated.model_validate(loaded.graph.head.get("preprocessing") or stated)
    if stated != made_for:
        raise EdgedeckError(
            f"This bundle states the preprocessing {stated}, but its graph was made for "
            f"{made_for}. Export it again."
        )
    pool = ModelPool(model(loaded), lambda count: model(loaded.clone(count)), threads)
    return task_for(loaded.spec).predictor(pool, loaded.graph.decision, statistics, simulated)
