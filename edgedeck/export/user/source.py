"""A user's model as a source for export: whole, and without the channels that are silenced."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.export import graphs
from edgedeck.export.general import GeneralLowering
from edgedeck.export.silence import Silencer
from edgedeck.export.source import Source
from edgedeck.export.user.file import float_graph
from edgedeck.export.user.model import UserModel, naming
from edgedeck.models.general import Feed, feed
from edgedeck.models.lowering import open_probe
from edgedeck.store.recipe import RangeRecipe
from edgedeck.store.records import Prune
from edgedeck.store.run import Variant
from edgedeck.tasks.dataset import Dataset
from edgedeck.tasks.registry import task_for

_THRESHOLDS = (0, 1e-3, 1e-2)
"""Shares of a tensor's peak. The first takes only what is constant."""
_WORTHWHILE = (0.99, 0.9, 0.9)
"""The most of the parameters that each may leave, of those that the one before left."""
_MAX_ERROR = 0.01
_RESPONSES, _CHECKED = RangeRecipe(samples=128, sampling="balanced"), RangeRecipe(samples=32)


def source_of(model: UserModel, dataset: Dataset, silences: bool) -> Source:
    with naming(model.file.path):
        if not model.is_finite:
            raise EdgedeckError("gives NaN or infinity on a plain input. Check its weights.")
        whole = GeneralLowering.of(model.spec, float_graph(model.file))
        pruned = _silenced(model, whole, dataset) if silences else None
    lowerings: dict[Prune, GeneralLowering] = {"none": whole}
    lowerings |= {"trunk": pruned} if pruned else {}
    variants = {
        prune: Variant(
            architecture={},
            parameters=graphs.parameter_count(lowering.model),
            ranges={},
            decision=model.plain_decision,
            select={},
        )
        for prune, lowering in lowerings.items()
    }
    return Source(
        name=str(model.file.path),
        spec=model.spec,
        variants=variants,
        prune="trunk" if pruned else "none",
        lowering=lowerings.__getitem__,
        recorded=lambda prune: None,
        data=dataset.provenance,
    )


def _silenced(model: UserModel, whole: GeneralLowering, dataset: Dataset) -> GeneralLowering | None:
    """The graph at the highest threshold that leaves its outputs on `select` as they were."""
    spec, task = model.spec, task_for(model.spec)

    def feeds(split: Any, recipe: RangeRecipe) -> Iterator[Feed]:
        inputs = task.calibration_inputs(dataset.splits[split], recipe)
        return ([*feed(each, spec), *whole.masks()] for each in inputs)

    def error(pruned: Any) -> float:
        """The outputs' root mean square change, as a share of their spread."""
        ours, theirs, sums = open_probe(pruned), open_probe(whole.model), np.zeros(4)
        for each in feeds("select", _CHECKED):
            new, old = (engine.run(*each)[0].astype(np.float64) for engine in (ours, theirs))
            sums += [old.size, old.sum(), np.sum(old**2), np.sum((new - old) ** 2)]
        mean, square, change = sums[1:] / sums[0]
        return float(np.sqrt(change / max(square - mean**2, 1e-12)))

    first = next(feeds("calibrate", _CHECKED))
    silencer = Silencer(whole.model, first)
    measured = silencer.responses(feeds("calibrate", _RESPONSES))
    # A channel counts as constant only if input unlike the data doesn't wake it either.
    constant = silencer.responses(
        ([*noisy, *whole.masks()] for noisy in _noise(first[: len(model.file.inputs)])), measured
    )
    best, before = whole.model, graphs.parameter_count(whole.model)
    for threshold, share in zip(_THRESHOLDS, _WORTHWHILE, strict=True):
        pruned = silencer.silenced(constant if threshold == _THRESHOLDS[0] else measured, threshold)
        if graphs.parameter_count(pruned) <= share * graphs.parameter_count(best):
            if not error(pruned) <= _MAX_ERROR:
                break
            best = pruned
    if best is whole.model:
        note("No channel is silenced, so nothing is pruned.")
        return None
    note(f"Silencing leaves {graphs.parameter_count(best):,} of {before:,} parameters.")
    return GeneralLowering(spec, best, whole.dropout)


def _noise(arrays: Feed) -> Iterator[Feed]:
    """Inputs of the same shapes: noise of several grains, over more than the values' range."""
    rng = np.random.default_rng(0)

    def noisy(values: NDArray[Any], grain: int) -> NDArray[Any]:
        if values.dtype.kind != "f":
            return rng.permuted(values)
        drawn = rng.normal(0, np.abs(values).max() + 1, values.shape)
        for axis in (
            axis for axis, side in enumerate(values.shape) if side > 3 and values.ndim > 2
        ):
            drawn = drawn.take(np.arange(values.shape[axis]) // grain, axis)
        return drawn.astype(values.dtype)

    for grain in 6 * (1, 2, 4, 8, 16, 64):
        yield [noisy(each, grain) for each in arrays]
