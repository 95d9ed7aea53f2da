"""edgedeck runs bridge-deck inspection models on a field laptop.

The names exported here are the whole Python interface. Every submodule is private.
"""

import os
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal, overload

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.offline import switch_off_telemetry as _switch_off_telemetry
from edgedeck.core.version import VERSION as _VERSION

if TYPE_CHECKING:
    from edgedeck.api.functions import (
        Exported,
        Validation,
        benchmark_model,
        export_model,
        validate_model,
    )
    from edgedeck.latency.bench import Timings
    from edgedeck.latency.budgets import BudgetCheck
    from edgedeck.latency.rows import Row
    from edgedeck.store.verdict import Check
    from edgedeck.tasks.classification.predictor import GeneralClassifier
    from edgedeck.tasks.delamination.predictor import ClassificationResult, Classifier
    from edgedeck.tasks.model import Prediction, Predictor
    from edgedeck.tasks.multiclass import ClassPrediction
    from edgedeck.tasks.segmentation.predictor import (
        MulticlassSegmenter,
        SegmentationResult,
        Segmenter,
    )

__all__ = [
    "BudgetCheck", "Check", "ClassPrediction", "ClassificationResult", "Classifier",
    "EdgedeckError", "Exported", "GeneralClassifier", "MulticlassSegmenter", "Prediction",
    "Predictor", "Row", "SegmentationResult", "Segmenter", "Timings", "Validation", "__version__",
    "benchmark_model", "export_model", "load", "validate_model",
]  # fmt: skip
# These names, listed by module, are imported on first use so that `--help` starts quickly.
_LAZY = {
    "api.functions": (
        "Exported",
        "Validation",
        "benchmark_model",
        "export_model",
        "validate_model",
    ),
    "latency.bench": ("Timings",),
    "latency.budgets": ("BudgetCheck",),
    "latency.rows": ("Row",),
    "store.verdict": ("Check",),
    "tasks.classification.predictor": ("GeneralClassifier",),
    "tasks.delamination.predictor": ("ClassificationResult", "Classifier"),
    "tasks.model": ("Prediction", "Predictor"),
    "tasks.multiclass": ("ClassPrediction",),
    "tasks.segmentation.predictor": ("MulticlassSegmenter", "SegmentationResult", "Segmenter"),
}
__version__ = _VERSION

_switch_off_telemetry()

_Runtime = Literal["onnx", "openvino"]


def __getattr__(name: str) -> object:
    for module, names in _LAZY.items():
        if name in names:
            return getattr(import_module(f"edgedeck.{module}"), name)
    raise AttributeError(f"module 'edgedeck' has no attribute {name!r}")


@overload
def load(
    bundle: Literal["crack", "crack-large"],
    threads: int | None = None,
    *,
    runtime: _Runtime | None = None,
) -> "Segmenter": ...
@overload
def load(
    bundle: Literal["delam"], threads: int | None = None, *, runtime: _Runtime | None = None
) -> "Classifier": ...
@overload
def load(
    bundle: str | os.PathLike[str], threads: int | None = None, *, runtime: _Runtime | None = None
) -> "Predictor": ...
def load(
    bundle: str | os.PathLike[str], threads: int | None = None, *, runtime: _Runtime | None = None
) -> "Predictor":
    """Load an exported model for prediction.

    Args:
        bundle: A built-in name ("crack", "crack-large" or "delam"), or the path of a bundle's
            folder.
        threads: The number of threads. The default is every physical core. A value also sets
            OpenCV's thread count, which applies to the whole process.
        runtime: "onnx" or "openvino". The default is the runtime that the bundle was exported for,
            except that INT8 bundles use ONNX Runtime on ARM.

    Returns:
        The predictor for the bundle's task, such as a `Segmenter` or a `Classifier`.

    Raises:
        EdgedeckError: If the bundle is missing or damaged, or can't be run on this machine.
    """
    from edgedeck.models.loading import load_predictor
    from edgedeck.store.bundle import Bundle

    name = bundle if isinstance(bundle, str) else Path(bundle)
    return load_predictor(Bundle.open(name), runtime, threads)
