"""The registries of the classes that write each network as ONNX."""

from collections.abc import Callable
from typing import Any, Final

from edgedeck.models.anet.lowering import ANetLowering
from edgedeck.models.anet.standalone import ANetStandalone
from edgedeck.models.fusion.lowering import FusionLowering
from edgedeck.models.fusion.standalone import FusionStandalone
from edgedeck.models.general_standalone import GeneralStandalone
from edgedeck.models.lowering import WeightsLowering
from edgedeck.models.standalone import Standalone
from edgedeck.store.bundle import Graph
from edgedeck.store.spec import ModelSpec

LOWERINGS: Final[dict[str, Callable[[ModelSpec, Any], WeightsLowering]]] = {
    "anet": ANetLowering,
    "fusion": FusionLowering,
}
"""The lowerings of the networks whose runs store only weights. Each is built from a model spec and
an architecture."""

STANDALONES: Final[dict[str, Callable[[ModelSpec, Graph], Standalone]]] = {
    "anet": ANetStandalone,
    "fusion": FusionStandalone,
    "general": GeneralStandalone,
}
"""The class that joins each lowering's graphs into one standalone file."""
