"""What export starts from: a network's float weights, under each kind of pruning."""

import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

import numpy as np
import onnx
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.export.general import GeneralLowering
from edgedeck.models.lowering import Lowering
from edgedeck.models.registry import LOWERINGS
from edgedeck.models.self_test import SELF_TEST
from edgedeck.store.records import Origin, Provenance, Prune
from edgedeck.store.run import Run, Variant, variant_member
from edgedeck.store.spec import ModelSpec

Recorded = tuple[NDArray[Any], NDArray[Any]]


@dataclass(frozen=True)
class Source:
    """A run, or a user's own model."""

    name: str
    spec: ModelSpec
    variants: Mapping[Prune, Variant]
    prune: Prune
    lowering: Callable[[Prune], Lowering]
    recorded: Callable[[Prune], Recorded | None]
    """Some inputs and their logits in torch, if they were recorded."""
    data: Provenance
    origins: list[Origin] = field(default_factory=list)
    statistics: dict[str, JsonValue] = field(default_factory=dict)

    @classmethod
    def of(cls, run: Run) -> "Source":
        record = run.record
        return cls(
            name=run.name,
            spec=record.spec,
            variants=record.variants,
            prune=record.prune,
            lowering=cache(partial(open_lowering, run)),
            recorded=partial(_recorded, run),
            data=record.data,
            origins=record.origins,
            statistics=record.statistics,
        )


def open_lowering(run: Run, prune: Prune) -> Lowering:
    """The network's own lowering if it has one, or else the general one of its float graph."""
    record = run.record
    if own := LOWERINGS.get(record.network):
        weights = safetensors.numpy.load(run.read(variant_member(prune, "safetensors")))
        return own(record.spec, record.variants[prune].architecture, weights)
    graph = onnx.load_from_string(run.read(variant_member(prune, "onnx")))
    return GeneralLowering.of(record.spec, graph)


def _recorded(run: Run, prune: Prune) -> Recorded | None:
    if SELF_TEST not in run.record.checksums:
        return None
    stored = np.load(io.BytesIO(run.read(SELF_TEST)))
    return stored["inputs"], stored[prune]
