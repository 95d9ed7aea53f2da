"""The input of an export: a network's float graphs under each kind of pruning."""

import io
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.export.general import GeneralLowering
from edgedeck.export.passes.name_layers import layer_names
from edgedeck.export.passes.silence import Silence
from edgedeck.export.probing import Samples
from edgedeck.export.ranges import ranges_of, set_ranges
from edgedeck.models.layers import parameter_count
from edgedeck.models.lowering import Lowering, Parts
from edgedeck.models.registry import LOWERINGS
from edgedeck.models.self_test import SELF_TEST
from edgedeck.runtime.weights import with_weights
from edgedeck.store.records import Decision, Origin, Provenance, Prune, Ranges
from edgedeck.store.run import Run, variant_member
from edgedeck.store.spec import ModelSpec

Recorded = tuple[NDArray[Any], NDArray[Any]]


@dataclass(frozen=True)
class FloatNetwork:
    """A network under one kind of pruning."""

    lowering: Lowering
    graphs: Parts
    decision: Decision
    ranges: Ranges = field(default_factory=dict)
    """The activation ranges that a run stored, for an export without data."""
    architecture: dict[str, JsonValue] = field(default_factory=dict)
    is_retrained: bool = False
    """Whether it was fine-tuned after pruning, and so needs a calibration of its own."""
    stored_parameters: int | None = None

    @cached_property
    def parameters(self) -> int:
        return self.stored_parameters or sum(map(parameter_count, self.graphs.values()))

    @property
    def layers(self) -> list[str]:
        """The names of the layers that a recipe may keep in float."""
        return [name for graph in self.graphs.values() for name in layer_names(graph)]


@dataclass(frozen=True)
class Source:
    """A run, or a user's own model."""

    name: str
    spec: ModelSpec
    prunings: list[Prune]
    prune: Prune
    """The default among `prunings`."""
    network: Callable[[Prune], FloatNetwork]
    data: Provenance
    recorded: Callable[[Prune], Recorded | None] = lambda prune: None
    """Some inputs and their logits in torch, if they were recorded."""
    origins: list[Origin] = field(default_factory=list)
    statistics: dict[str, JsonValue] = field(default_factory=dict)

    @classmethod
    def of(cls, run: Run) -> "Source":
        record = run.record
        prunings, prune = list(record.variants), record.prune
        if "trunk" not in prunings and any(stage.silenced for stage in record.silencing):
            prunings, prune = [*prunings, "trunk"], "trunk"
        return cls(
            name=run.name,
            spec=record.spec,
            prunings=prunings,
            prune=prune,
            network=cache(partial(_network, run)),
            data=record.data,
            recorded=partial(_recorded, run),
            origins=record.origins,
            statistics=record.statistics,
        )


def stored_graphs(
    spec: ModelSpec, architecture: Any, prune: Prune, read: Callable[[str], bytes]
) -> tuple[Lowering, Parts]:
    """Return the lowering and the float graphs of a network whose files `read` gives."""
    weights = safetensors.numpy.load(read(variant_member(prune, "safetensors")))
    if kind := LOWERINGS.get(spec.network):
        lowering = kind(spec, architecture)
        return lowering, lowering.graphs(weights)
    stored = onnx.load_from_string(with_weights(read(variant_member(prune, "onnx")), weights))
    general = GeneralLowering(spec)
    return general, {"whole": general.imported(ir.from_proto(stored))}


def _network(run: Run, prune: Prune) -> FloatNetwork:
    """Open a variant. If it has no stored weights, derive it by deleting the zeroed channels."""
    record = run.record
    stored = prune if variant_member(prune, "safetensors") in record.checksums else "none"
    variant = record.variants[stored]
    lowering, graphs = stored_graphs(record.spec, variant.architecture, stored, run.read)
    ranges: Ranges = {}
    for graph in graphs.values():
        set_ranges(graph, variant.ranges)
        if stored != prune:
            Silence(Samples(lowering))(graph)
        ranges |= ranges_of(graph)
    return FloatNetwork(
        lowering,
        graphs,
        record.variants.get(prune, variant).decision,
        ranges,
        variant.architecture,
        is_retrained=stored == "trunk",
        stored_parameters=variant.parameters if stored == prune else None,
    )


def _recorded(run: Run, prune: Prune) -> Recorded | None:
    if SELF_TEST not in run.record.checksums:
        return None
    stored = np.load(io.BytesIO(run.read(SELF_TEST)))
    # Deleting zeroed channels changes no logit, so that variant has none of its own.
    return stored["inputs"], stored[prune if prune in stored else "none"]
