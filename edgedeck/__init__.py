"""Bridge-deck inspection models on a field laptop.

The names here are the whole Python interface. Every submodule is private.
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
    from edgedeck.tasks.classification.general.predictor import GeneralClassifier
    from edgedeck.tasks.classification.predictor import ClassificationResult, Classifier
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
# Where the names lie that are imported at their first use, so that `--help` stays quick.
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
    "tasks.classification.general.predictor": ("GeneralClassifier",),
    "tasks.classification.predictor": ("ClassificationResult", "Classifier"),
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
    """Opens a built-in name, such as "crack", or a bundle's folder.

    By default the model uses every core, and the runtime that the bundle was exported for.
    Giving `threads` also sets OpenCV's thread count, which holds for the whole process.
    """
    from edgedeck.models.loading import load_predictor
    from edgedeck.store.bundle import Bundle

    name = bundle if isinstance(bundle, str) else Path(bundle)
    return load_predictor(Bundle.open(name), runtime, threads)
