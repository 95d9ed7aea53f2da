"""What export starts from: a network's float weights, under each kind of pruning."""

import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, cast

import numpy as np
import onnx
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.export import graphs
from edgedeck.export.general import GeneralLowering, example_feeds
from edgedeck.export.silence import Silencer
from edgedeck.models.lowering import Lowering, Narrowing
from edgedeck.models.registry import LOWERINGS
from edgedeck.models.self_test import SELF_TEST
from edgedeck.runtime.weights import with_weights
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
        record, lowering = run.record, cache(partial(open_lowering, run))
        variants, prune = dict(record.variants), record.prune
        if "trunk" not in variants and any(stage.silenced for stage in record.silencing):
            prune, whole = "trunk", variants["none"]
            if isinstance(pruned := lowering(prune), GeneralLowering):
                changes: dict[str, Any] = {"parameters": graphs.parameter_count(pruned.model)}
            else:
                assert isinstance(pruned, Narrowing)
                changes = {"parameters": pruned.parameters, "ranges": pruned.narrowed(whole.ranges)}
            variants[prune] = whole.model_copy(update=changes)
        return cls(
            name=run.name,
            spec=record.spec,
            variants=variants,
            prune=prune,
            lowering=lowering,
            recorded=partial(_recorded, run),
            data=record.data,
            origins=record.origins,
            statistics=record.statistics,
        )


def open_lowering(run: Run, prune: Prune) -> Lowering:
    """The network's own lowering if it has one, or else the general one of its float graph."""
    record = run.record
    if own := LOWERINGS.get(record.network):
        stored = prune if variant_member(prune, "safetensors") in record.checksums else "none"
        weights = safetensors.numpy.load(run.read(variant_member(stored, "safetensors")))
        lowering = own(record.spec, record.variants[stored].architecture, weights)
        return lowering if stored == prune else cast(Narrowing, lowering).without_zeroed()
    weights = safetensors.numpy.load(run.read(variant_member("none", "safetensors")))
    graph = with_weights(run.read(variant_member("none", "onnx")), weights)
    whole = GeneralLowering.of(record.spec, onnx.load_from_string(graph))
    if prune == "none":
        return whole
    feed = [*example_feeds(record.spec)[0], *whole.masks()]
    return GeneralLowering(
        record.spec, Silencer(whole.model, feed).without_zeroed(feed), whole.dropout
    )


def _recorded(run: Run, prune: Prune) -> Recorded | None:
    if SELF_TEST not in run.record.checksums:
        return None
    stored = np.load(io.BytesIO(run.read(SELF_TEST)))
    # Deleting zeroed channels changes no logit, so that variant has none of its own.
    return stored["inputs"], stored[prune if prune in stored else "none"]
