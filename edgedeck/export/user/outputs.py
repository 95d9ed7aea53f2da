"""Works out what a user's graph outputs, from its last operators and from running it."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.export.user.file import ModelFile
from edgedeck.models.general import class_maps
from edgedeck.store.spec import ModelSpec

Kind = Literal["logits", "probabilities"]

_DETECTORS = "Detectors aren't supported: edgedeck takes classifiers and segmenters."
_SQUASHING = ("Softmax", "Sigmoid", "HardSigmoid")
_DECIDING = ("ArgMax", "Greater", "GreaterOrEqual", "GreaterEqual", "Less", "Round")
# These pass on the kind of their first input, and those of the second set that of all their inputs.
_PASSING = (
    *("Identity", "Cast", "Clip", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose"),
    *("Resize", "Slice", "Gather", "ReduceMean", "ReduceMax", "QuantizeLinear", "FakeQuantize"),
    "DequantizeLinear",
)
_COMBINING = ("Add", "Sub", "Mul", "Div", "Concat", "Max", "Min", "Mean", "Sum")
_ROUNDING = 0.02  # A quantized Softmax sums to one only roughly.


def last_operators(file: ModelFile) -> set[str]:
    """Return the operators that make the output, behind any that only convert or combine it."""
    operators, pending, seen = set(), [file.outputs[0].name], set()
    while pending:
        if (name := pending.pop()) in seen or name not in file.operations:
            continue
        seen.add(name)
        kind, inputs = file.operations[name]
        kind = kind.removeprefix("QLinear")
        if kind in _PASSING or kind in _COMBINING:
            pending += inputs[: 1 if kind in _PASSING else None]
        else:
            operators.add(kind)
    return operators


def check_operators(file: ModelFile) -> None:
    """Refuse a graph whose operators show that it gives no scores for classes."""
    if any("NonMaxSuppression" in kind for kind, _ in file.operations.values()):
        raise EdgedeckError(f"gives boxes, since it holds a NonMaxSuppression. {_DETECTORS}")
    if (last := last_operators(file)) and last <= set(_DECIDING):
        raise EdgedeckError(
            f"ends in {min(last)}, so it gives decisions and no scores. Export it again without "
            "that step."
        )


def check_shape(output: NDArray[Any], spec: ModelSpec, sides: Sequence[int] = ()) -> None:
    """Refuse an output that doesn't suit the task, the classes or a picture of these `sides`."""
    shape, segments = output.shape, spec.task == "segmentation"
    if output.dtype.kind != "f":
        raise EdgedeckError(f"its output is {output.dtype}. It must be logits or probabilities.")
    has_maps = output.ndim in (3, 4) and max(shape[2:]) > 1
    if has_maps and sides:
        scales = np.divide(class_maps(output, spec).shape[1:], sides)
        if output.ndim == 3 and not 2 / 3 < scales[0] / scales[1] < 3 / 2:
            raise EdgedeckError(
                f"its output of shape {shape} hasn't the proportions of its input, and looks like "
                f"a table of boxes. {_DETECTORS}"
            )
    if segments != has_maps or (shape[:1] or (1,))[0] not in (spec.batch, output.size):
        raise EdgedeckError(f'its output of shape {shape} doesn\'t suit task = "{spec.task}".')
    count = len(class_maps(output, spec)) if segments else output.size // spec.batch
    if max(count, 2) != len(spec.classes):
        raise EdgedeckError(
            f"its output has {count} scores for each sample or pixel, and classes names "
            f"{len(spec.classes)}."
        )


def output_kind(
    file: ModelFile, outputs: Sequence[NDArray[Any]], spec: ModelSpec, stated: Kind | None
) -> Kind:
    """Decide whether a graph gives logits or probabilities.

    Args:
        file: The graph.
        outputs: What it gave on a few varied inputs.
        spec: Its description so far.
        stated: The `output` key of its model.toml.

    Raises:
        EdgedeckError: If the graph, its outputs and its description conflict or are ambiguous.
    """
    rows = (class_maps(o, spec) if spec.tiling else o.reshape(spec.batch, -1).T for o in outputs)
    scores = np.hstack([each.reshape(len(each), -1) for each in rows]).astype(np.float32)
    last = last_operators(file)
    in_graph = bool(last) and last <= set(_SQUASHING)
    in_range = scores.min() >= -1e-3 and scores.max() <= 1.001
    slack = _ROUNDING + len(scores) / 512 * file.is_quantized
    add_up = len(scores) == 1 or np.abs(scores.sum(axis=0) - 1).max() <= slack
    if in_range and not add_up and (stated == "probabilities" or in_graph) and last != {"Softmax"}:
        raise EdgedeckError(
            "gives probabilities that don't add up to one, as a multi-label model does. Those "
            "aren't supported: the classes must exclude each other. Export one class at a time."
        )
    if stated == "probabilities" and not in_range:
        raise EdgedeckError('its output lies outside 0 to 1, so output must be "logits".')
    if in_graph and in_range and add_up:
        if stated == "logits":
            raise EdgedeckError(f'it ends in {min(last)}, so output must be "probabilities".')
        return "probabilities"
    if stated or not (in_graph or in_range) or not np.isfinite(scores).all():
        return stated or "logits"
    evidence = (
        f"it ends in {min(last)}, but its outputs aren't probabilities that add up to one"
        if in_graph
        else "it doesn't end in Softmax or Sigmoid, but its outputs all lie from 0 to 1"
    )
    raise EdgedeckError(f'{evidence}. Give output = "logits" or "probabilities" in its model.toml.')
