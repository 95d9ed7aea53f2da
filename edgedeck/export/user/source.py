"""Turns a user's model into a source for export, with and without its silenced channels."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.core.console import note
from edgedeck.core.errors import CheckFailed, EdgedeckError
from edgedeck.export.general import GeneralLowering
from edgedeck.export.passes.dropout import without_dropout
from edgedeck.export.passes.silence import Silence, measure_responses
from edgedeck.export.passes.widen_floats import WidenFloats
from edgedeck.export.probing import Samples, open_probe
from edgedeck.export.source import FloatNetwork, Source
from edgedeck.export.user.description import ModelToml
from edgedeck.export.user.file import ModelFile, float_graph, from_onnx
from edgedeck.export.user.model import (
    naming,
    open_user_model,
    varied_feeds,
    with_scores_as_output,
)
from edgedeck.models.graphs import passes_applied
from edgedeck.models.layers import parameter_count
from edgedeck.models.self_test import relative_error
from edgedeck.runtime.engine import Feed
from edgedeck.store.recipe import RangeRecipe
from edgedeck.store.records import Prune
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.dataset import Dataset, split_for_export
from edgedeck.tasks.registry import task_for

_THRESHOLDS = (0, 1e-3, 1e-2)
"""The silencing thresholds, as fractions of a tensor's peak. The first removes only constant
channels."""
_WORTHWHILE = (0.99, 0.9, 0.9)
"""For each threshold, the largest fraction of the previous result's parameters that may remain for
it to be worth taking."""
_MAX_ERROR = 0.01
_RESPONSES, _CHECKED = RangeRecipe(samples=128, sampling="balanced"), RangeRecipe(samples=32)


def import_file(
    file: ModelFile, toml: ModelToml, data: Path, silences: bool
) -> tuple[Source, Dataset]:
    """Import a user's float graph, check it against the file, and read and split its data."""
    widened = from_onnx(file.path, WidenFloats()(float_graph(file).clone()).model)
    model = open_user_model(widened, toml, data)
    spec, task = model.spec, task_for(model.spec)
    dataset = split_for_export(task.read(data, labels_needed=False))
    lowering = GeneralLowering(spec)
    with naming(file.path):
        if not model.is_finite:
            raise EdgedeckError("gives NaN or infinity on a plain input. Check its weights.")
        whole = lowering.imported(float_graph(model.file))
        _check_against(with_scores_as_output(file, toml), whole, spec)
        pruned = _silenced(whole, lowering, spec, dataset) if silences else None
    graphs: dict[Prune, ir.Model] = {"none": whole, "trunk": pruned} if pruned else {"none": whole}
    networks = {
        prune: FloatNetwork(lowering, {"whole": graph}, model.plain_decision)
        for prune, graph in graphs.items()
    }
    prunings, provenance = list(networks), dataset.provenance
    source = Source(str(file.path), spec, prunings, prunings[-1], networks.__getitem__, provenance)
    return source, dataset


def _check_against(file: ModelFile, imported: ir.Model, spec: ModelSpec) -> None:
    """Refuse an import that changed the model's function.

    The gate couldn't detect that, since its reference is the imported graph.
    """
    ours, theirs, pairs = open_probe(without_dropout(imported)), file.open()[1], []
    for feed in varied_feeds(spec)[:2]:
        file_feed = (
            np.resize(array, (tensor.shape[0] or 1, *array.shape[1:])).astype(tensor.dtype)
            for array, tensor in zip(feed, file.inputs, strict=True)
        )
        first = ours.run(*feed)[0].ravel()
        pairs.append([first, theirs.run(*file_feed)[0].ravel()[: len(first)].astype(np.float32)])
    actual, expected = np.hstack(pairs)
    tolerance = 0.05 if WidenFloats.name in passes_applied(imported) else 1e-3
    if not (error := relative_error(np.append(actual, 0), np.append(expected, 0))) <= tolerance:
        raise CheckFailed(
            f"the passes {', '.join(passes_applied(imported))} changed its outputs by {error:.1%} "
            "of their spread. Export it in float32, with opset 13 or later."
        )


def _silenced(
    whole: ir.Model, lowering: GeneralLowering, spec: ModelSpec, dataset: Dataset
) -> ir.Model | None:
    """Return the graph at the highest threshold that keeps its outputs on `select`."""

    def samples(split: Any, recipe: RangeRecipe) -> Samples:
        inputs = partial(task_for(spec).calibration_inputs, dataset.splits[split], recipe)
        return Samples(lowering, inputs)

    def error(pruned: ir.Model) -> float:
        """Return the RMS change in the outputs, divided by their standard deviation."""
        ours, theirs, sums = open_probe(pruned), open_probe(whole), np.zeros(4)
        for feed in samples("select", _CHECKED).feeds(whole):
            new, old = (engine.run(*feed)[0].astype(np.float64) for engine in (ours, theirs))
            sums += [old.size, old.sum(), np.sum(old**2), np.sum((new - old) ** 2)]
        mean, square, change = sums[1:] / sums[0]
        return float(np.sqrt(change / max(square - mean**2, 1e-12)))

    calibrate = samples("calibrate", _RESPONSES)
    first, inputs = next(calibrate.feeds(whole)), len(varied_feeds(spec)[0])
    measured = measure_responses(whole, calibrate.feeds(whole))
    # A channel counts as constant only if input unlike the data doesn't activate it either.
    on_noise = measure_responses(
        whole, ([*noisy, *first[inputs:]] for noisy in _noise(first[:inputs]))
    )
    constant = {
        k: np.sort([*extremes, *on_noise[k]], axis=0)[[0, -1]] for k, extremes in measured.items()
    }
    best = whole
    for threshold, share in zip(_THRESHOLDS, _WORTHWHILE, strict=True):
        pruned = Silence(calibrate, measured if threshold else constant, threshold)(whole.clone())
        if parameter_count(pruned.model) <= share * parameter_count(best):
            if not error(pruned.model) <= _MAX_ERROR:
                break
            best = pruned.model
    if best is whole:
        note("No channel is silenced, so nothing is pruned.")
        return None
    note(f"Silencing leaves {parameter_count(best):,} of {parameter_count(whole):,} parameters.")
    return best


def _noise(arrays: Feed) -> Iterator[Feed]:
    """Yield inputs of the same shapes, with noise at several scales and beyond their range."""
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
