"""How each network is written as ONNX."""

from collections.abc import Callable
from typing import Any, Final

from edgedeck.models.anet.lowering import ANetLowering
from edgedeck.models.anet.standalone import ANetStandalone
from edgedeck.models.fusion.lowering import FusionLowering
from edgedeck.models.fusion.standalone import FusionStandalone
from edgedeck.models.general_standalone import GeneralStandalone
from edgedeck.models.lowering import Lowering, Weights
from edgedeck.models.standalone import Standalone
from edgedeck.store.bundle import Graph
from edgedeck.store.spec import ModelSpec

LOWERINGS: Final[dict[str, Callable[[ModelSpec, Any, Weights], Lowering]]] = {
    "anet": ANetLowering,
    "fusion": FusionLowering,
}
"""The hand-written ones, each made from a description, a stored architecture and the weights.
The general export serves any other network."""

STANDALONES: Final[dict[str, Callable[[ModelSpec, Graph], Standalone]]] = {
    "anet": ANetStandalone,
    "fusion": FusionStandalone,
    "general": GeneralStandalone,
}
"""What joins the graphs of each lowering into one file."""
