"""Finds a trainable network by its name, and builds it."""

from importlib import import_module
from pathlib import Path
from typing import Any

from edgedeck import models
from edgedeck.core.errors import EdgedeckError
from edgedeck.models.network import Network
from edgedeck.store.spec import ModelSpec

_DEFAULT_NETWORKS = {"crack": "anet", "crack-large": "unet", "delam": "fusion"}


def network_class(name: str) -> type[Network]:
    """Return the `NETWORK` class of models/<name>/network.py, or a task's default network.

    Raises:
        EdgedeckError: If `name` is neither a task nor a network.
    """
    available = [p.parent.name for home in models.__path__ for p in Path(home).glob("*/network.py")]
    if (folder := _DEFAULT_NETWORKS.get(name, name)) not in available:
        raise EdgedeckError(
            f"{name!r} isn't a task of this edgedeck ({', '.join(_DEFAULT_NETWORKS)}), "
            f"nor one of its networks ({', '.join(sorted(available))})."
        )
    network: type[Network] = import_module(f"edgedeck.models.{folder}.network").NETWORK
    return network


def build_network(spec: ModelSpec, architecture: Any = None) -> Network:
    """Build a network with fresh weights, from a stored architecture or the default one."""
    kind = network_class(spec.network)
    default = kind.architecture
    network = kind(default if architecture is None else default.model_validate(architecture))
    network.spec = spec
    return network
