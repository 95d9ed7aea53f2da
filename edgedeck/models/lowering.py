"""What `export` asks of a network's weights: ONNX graphs, and the ranges of their activations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

import numpy as np
import onnx
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.runtime.engine import Engine, open_engine
from edgedeck.runtime.installed import usable_runtime
from edgedeck.store.recipe import RangeRecipe, WeightRecipe
from edgedeck.store.records import Ranges, Runtime
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.task import Task

Weights = Mapping[str, NDArray[Any]]
"""A network's state, by torch's names."""
Peaks = Mapping[str, NDArray[Any]]
"""By layer, (inputs, channels): the largest activations."""

BY_CHANNEL = 2**30 + 2
"""The `seed` by which a Dropout node is marked as dropping whole channels."""

_BATCH_NORM_EPSILON = 1e-5


class Quantization(NamedTuple):
    ranges: Ranges
    recipe: WeightRecipe
    runtime: Runtime = "onnx"
    """The one that the graph should run fastest in."""


class Lowered(NamedTuple):
    """A graph's parts, and all else that its model needs in order to run them."""

    parts: dict[str, onnx.ModelProto]
    head: dict[str, JsonValue]


class Lowering(Protocol):
    """Turns one set of weights into graphs, with no torch."""

    name: str
    """Which model runs the graphs: a key of `loading.MODELS`."""
    layers: list[str]
    """Those that a recipe may keep in float."""

    def lower(self, int8: Quantization | None = None) -> Lowered: ...

    def peaks(self, inputs: Iterable[Any]) -> Iterator[Peaks]:
        """The float network's peaks on each of the inputs."""


@runtime_checkable
class Narrowing(Lowering, Protocol):
    """The lowering of a network whose `silenced` channels are zeros in its stored weights."""

    parameters: int

    def without_zeroed(self) -> "Narrowing":
        """The same function, with those channels deleted."""

    def narrowed(self, ranges: Ranges) -> Ranges:
        """The whole network's ranges, for the channels that are left."""


def measure_ranges(
    lowering: Lowering, task: Task, samples: Sequence[Sample], recipe: RangeRecipe
) -> Ranges:
    """Calibrates a range for each channel. Only peaks are kept, so memory stays level."""
    peaks = defaultdict(list)
    for found in lowering.peaks(task.calibration_inputs(samples, recipe)):
        for name, values in found.items():
            peaks[name].append(np.array(values, np.float64))
    return {
        name: np.percentile(np.concatenate(values), recipe.peak_percentile, axis=0).tolist()
        for name, values in peaks.items()
    }


def open_probe(graph: onnx.ModelProto) -> Engine:
    """Opens a float graph whose outputs are its activations."""
    return open_engine(usable_runtime("onnx"), graph.SerializeToString())


def fold_batch_norm(weights: Weights, layer: str) -> tuple[NDArray[Any], NDArray[Any]]:
    """The kernel and bias, in float64, of a layer's `conv` and `norm` as one convolution."""
    scale, shift, mean, variance = (
        weights[f"{layer}.norm.{name}"].astype(np.float64)
        for name in ("weight", "bias", "running_mean", "running_var")
    )
    gain = scale / np.sqrt(variance + _BATCH_NORM_EPSILON)
    kernel, bias = weights[f"{layer}.conv.weight"], weights.get(f"{layer}.conv.bias", 0)
    return kernel * gain[:, None, None, None], shift + (bias - mean) * gain
