"""From a bundle to a model that predicts."""

from typing import get_args

import cv2

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import MAX_THREADS
from edgedeck.runtime.bundle import Bundle, Role
from edgedeck.runtime.records import Runtime
from edgedeck.tasks.protocols import Model
from edgedeck.tasks.registry import field_task


def load_model(
    bundle: Bundle,
    runtime: Runtime | None = None,
    threads: int | None = None,
    role: Role = "deployed",
) -> Model:
    """By default in the bundle's own runtime, on every core."""
    if runtime not in (None, *get_args(Runtime)):
        raise EdgedeckError(f"runtime must be 'onnx' or 'openvino', not {runtime!r}.")
    if threads is not None:
        if not 1 <= threads <= MAX_THREADS:
            raise EdgedeckError(f"threads must be from 1 to {MAX_THREADS}, not {threads}.")
        cv2.setNumThreads(threads)  # The head resizes with OpenCV, which has one pool a process.
    task = field_task(bundle.record.task)
    return task.model(bundle.load(role, runtime, threads))
