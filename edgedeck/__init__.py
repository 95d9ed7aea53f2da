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
    from edgedeck.tasks.protocols import Model, PhotoModel

__all__ = ["EdgedeckError", "__version__", "load"]
__version__ = _VERSION

_switch_off_telemetry()

_Runtime = Literal["onnx", "openvino"]


@overload
def load(
    bundle: Literal["crack"], threads: int | None = None, *, runtime: _Runtime | None = None
) -> "PhotoModel": ...
@overload
def load(
    bundle: str | os.PathLike[str], threads: int | None = None, *, runtime: _Runtime | None = None
) -> "Model": ...
def load(
    bundle: str | os.PathLike[str],
    threads: int | None = None,
    *,
    runtime: _Runtime | None = None,
) -> "Model":
    """Opens a built-in name, such as "crack", or a bundle's folder.

    By default the model uses every core, and the runtime that the bundle was exported for.
    Giving `threads` also sets OpenCV's thread count, which holds for the whole process.
    """
    from edgedeck.runtime.bundle import Bundle
    from edgedeck.tasks.loading import load_model

    name = bundle if isinstance(bundle, str) else Path(bundle)
    return load_model(Bundle.open(name), runtime, threads)
