"""Bridge-deck inspection models on a field laptop.

The names here are the whole Python interface. Every submodule is private.
"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Literal, overload

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.offline import switch_off_telemetry as _switch_off_telemetry
from edgedeck.core.version import VERSION as _VERSION

if TYPE_CHECKING:
    from edgedeck.tasks.classification.predictor import Classifier
    from edgedeck.tasks.model import Predictor
    from edgedeck.tasks.segmentation.predictor import Segmenter

__all__ = ["EdgedeckError", "__version__", "load"]
__version__ = _VERSION

_switch_off_telemetry()

_Runtime = Literal["onnx", "openvino"]


@overload
def load(
    bundle: Literal["crack"], threads: int | None = None, *, runtime: _Runtime | None = None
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
