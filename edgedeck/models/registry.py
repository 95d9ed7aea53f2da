"""The networks that have a hand-written lowering. The general export serves any other."""

from collections.abc import Callable
from typing import Any, Final

from edgedeck.models.anet.lowering import ANetLowering
from edgedeck.models.fusion.lowering import FusionLowering
from edgedeck.models.lowering import Lowering, Weights
from edgedeck.store.spec import ModelSpec

LOWERINGS: Final[dict[str, Callable[[ModelSpec, Any, Weights], Lowering]]] = {
    "anet": ANetLowering,
    "fusion": FusionLowering,
}
"""Each is made from a description, a stored architecture and the weights."""
