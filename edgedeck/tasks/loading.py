"""From a bundle to a model that predicts."""

from typing import get_args

import cv2

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_threads
from edgedeck.runtime.bundle import Bundle, Loaded, Role
from edgedeck.runtime.records import Runtime
from edgedeck.tasks.protocols import Model
from edgedeck.tasks.registry import field_task


def load_model(
    bundle: Bundle,
    runtime: Runtime | None = None,
    threads: int | None = None,
    role: Role = "deployed",
) -> Model:
    return field_task(bundle.record.task).model(load_graph(bundle, runtime, threads, role))


def load_graph(
    bundle: Bundle, runtime: Runtime | None, threads: int | None, role: Role = "deployed"
) -> Loaded:
    """By default in the bundle's own runtime, on every core."""
    if runtime not in (None, *get_args(Runtime)):
        raise EdgedeckError(f"runtime must be 'onnx' or 'openvino', not {runtime!r}.")
    check_threads(threads)
    if threads is not None:
        cv2.setNumThreads(threads)  # The head resizes with OpenCV, which has one pool a process.
    return bundle.load(role, runtime, threads)
