"""From a bundle to a predictor."""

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
"""What runs the graphs of each lowering."""


def load_predictor(
    bundle: Bundle,
    runtime: Runtime | None = None,
    threads: int | None = None,
    role: Role = "deployed",
) -> Predictor:
    """Opens one of a bundle's graphs, by default in its own runtime and on every core."""
    if runtime not in (None, *get_args(Runtime)):
        raise EdgedeckError(f"runtime must be 'onnx' or 'openvino', not {runtime!r}.")
    check_threads(threads)
    if threads is not None:
        cv2.setNumThreads(threads)  # Models resize with OpenCV, which has one pool a process.
    runtime = runtime or usable_runtime(preferred_runtime(bundle))
    return open_predictor(bundle, runtime, threads, role)


def open_predictor(
    bundle: Bundle, runtime: Runtime, threads: int | None, role: Role = "deployed"
) -> Predictor:
    """Opens one of a bundle's graphs, and changes no setting of the process."""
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
            f"This bundle states the preprocessing {stated}, and its graph was made for "
            f"{made_for}. Export it again."
        )
    pool = ModelPool(model(loaded), lambda count: model(loaded.clone(count)), threads)
    return task_for(loaded.spec).predictor(pool, loaded.graph.decision, statistics, simulated)
