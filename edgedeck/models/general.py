"""Runs the graphs of the general export, which handles every network that arrives as ONNX.

| Part    | Inputs                     | When it is present                                     |
|---------|----------------------------|--------------------------------------------------------|
| `whole` | The network's inputs       | Unless `trunk` and `head` together are as fast         |
| `trunk` | The network's inputs       | With dropout. It ends at the first dropout layer.      |
| `head`  | The trunk's outputs, masks | With dropout. It is the rest of the network.           |

If the head is linear, the trunk also outputs the logits, and the MC dropout passes are computed on
the host.
"""

import math
from collections.abc import Callable
from functools import cache
from itertools import accumulate, chain, pairwise
from typing import Any, Final, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.engine import Feed
from edgedeck.runtime.graph import LoadedGraph
from edgedeck.store.records import Record
from edgedeck.store.spec import ImageInput, ModelSpec, PhotoPreprocessing
from edgedeck.tasks.images import as_tensor, centred, framed, resized_sides
from edgedeck.tasks.model import Masks, Model
from edgedeck.tasks.segmentation.mc_dropout import Logits, McLogits
from edgedeck.tasks.segmentation.model import Photo, normalize
from edgedeck.tasks.segmentation.sparse_dropout import SQUARE, LinearHead, SparseMcLogits

_Output = TypeVar("_Output")

RGBA_INPUT: Final = "edgedeck_rgba"
"""The name of a graph input that takes raw image bytes, with a fourth channel of 255."""


class DropoutLayer(Record):
    """A dropout layer, expressed as a product with a mask input of shape (passes, *shape)."""

    rate: float
    shape: list[int]

    def draw(self, passes: int, rng: np.random.Generator | None) -> NDArray[np.float32]:
        """Return random masks scaled by 1 / (1 - rate), or masks of ones if `rng` is None."""
        if rng is None:
            return np.ones((passes, *self.shape), np.float32)
        return np.divide(rng.random((passes, *self.shape)) >= self.rate, 1 - self.rate, dtype="f4")


class GeneralHead(Record):
    """The stored settings that say how to run the graphs of a general export."""

    dropout: list[DropoutLayer]
    batches_passes: bool = False
    """Whether the head can run all passes at once."""
    output_rank: int = 0
    single_output: bool = False
    """Whether the network has a single output, which scores the second of two classes."""
    trunk_gives_logits: bool = False
    """Whether the trunk also gives the network's output, after the features for the head."""
    linear: LinearHead | None = None
    preprocessing: PhotoPreprocessing | ImageInput | None = None
    """The preprocessing folded into the first convolution, if the graph takes raw image bytes."""

    def features(self, outputs: list[_Output]) -> list[_Output]:
        """Return those of the trunk's outputs that the head takes."""
        return outputs[: len(outputs) - self.trunk_gives_logits]

    @property
    def sizes(self) -> list[int]:
        return [math.prod(layer.shape) for layer in self.dropout]

    @property
    def rates(self) -> NDArray[np.float64]:
        return np.repeat(np.array([layer.rate for layer in self.dropout]), self.sizes or 0)


def image_settings(spec: ModelSpec) -> ImageInput:
    """Return a network's image preprocessing, in the same form for built-in and user models."""
    if isinstance(settings := spec.preprocessing, PhotoPreprocessing):
        mean, std = [settings.grey / 255] * 3, [settings.spread / 255] * 3
        return ImageInput(mean=mean, std=std, order=settings.order)
    assert isinstance(settings, ImageInput)
    return settings


def feed(inputs: NDArray[Any], spec: ModelSpec, rgba: bool = False) -> Feed:
    """Convert one sample into the inputs of the network's graph.

    Args:
        inputs: An RGB image (H, W, 3) in uint8, or a structured array with a field for each input
            tensor.
        spec: The model's description.
        rgba: Whether the graph takes raw RGBA bytes (1, H, W, 4) instead of a preprocessed tensor.

    Returns:
        One array for each graph input. Unless `rgba` is set, the sample is repeated to fill a fixed
        batch size.
    """
    settings = spec.preprocessing
    if rgba:
        picture = framed(inputs, settings) if isinstance(settings, ImageInput) else inputs
        return [cv2.cvtColor(picture, cv2.COLOR_RGB2RGBA)[None]]
    if isinstance(settings, PhotoPreprocessing):
        arrays = [normalize(inputs[None], settings)]
    elif isinstance(settings, ImageInput):
        arrays = [as_tensor(inputs, settings)[None]]
    else:
        arrays = [inputs[name] for name in inputs.dtype.names or ()]
    return [np.ascontiguousarray(a.repeat(spec.batch, 0) if spec.batch > 1 else a) for a in arrays]


def min_probability(single_output: bool) -> float:
    """Return the floor that is applied to a probability before its logarithm is taken.

    Float32 holds a tiny probability well, but not the complement of one near 1. A single output
    needs that complement, so its floor is higher.
    """
    return 1e-7 if single_output else 1e-30


def as_logits(output: NDArray[Any], spec: ModelSpec) -> Logits:
    """Convert a graph's output, with the classes on its first axis, to logits."""
    if spec.output == "logits":
        return np.asarray(output, np.float32)
    floor = min_probability(len(output) == 1)
    logarithm = np.log(np.maximum(output, floor), dtype=np.float32)
    if len(output) == 1:
        logarithm -= np.log(np.maximum(1 - output, floor))
    return np.asarray(logarithm)


class GeneralModel:
    def __init__(self, loaded: LoadedGraph) -> None:
        self.spec, self._engines = loaded.spec, loaded.engines
        self._head = GeneralHead.model_validate(loaded.graph.head)
        self.dropout_rates = self._head.rates
        self._gains = (1 / (1 - self.dropout_rates)).astype(np.float32)
        self._columns = list(pairwise(accumulate(self._head.sizes, initial=0)))
        self._ones = self._mask_inputs(np.ones((1, len(self._gains)), np.float32))

    def preprocess(self, inputs: NDArray[Any]) -> Any:
        return feed(inputs, self.spec, rgba=self._head.preprocessing is not None)

    def _runner(self, inputs: NDArray[Any]) -> Callable[[Feed | None], NDArray[Any]]:
        """Return a function from mask inputs, or None for no dropout, to the network's output.

        The trunk runs at most once, however often the function is called.
        """
        arrays = self.preprocess(inputs)
        features: Feed = []

        def run(masks: Feed | None) -> NDArray[Any]:
            if masks is None and "whole" in self._engines:
                return self._engines["whole"].run(*arrays)[0]
            if not features:
                features.extend(self._head.features(self._engines["trunk"].run(*arrays)))
            return self._engines["head"].run(*features, *(masks or self._ones))[0]

        return run

    def _mask_inputs(self, gains: NDArray[np.float32]) -> Feed:
        return [
            np.ascontiguousarray(gains[:, start:stop]).reshape(-1, *layer.shape)
            for (start, stop), layer in zip(self._columns, self._head.dropout, strict=True)
        ]


class GeneralSegmentationModel(GeneralModel):
    @property
    def tile_area(self) -> float:
        """The tile area as a multiple of the default. A user's network may need far more memory."""
        return 1 if self.spec.is_users else 2

    def logits(self, tile: Photo, temperature: float = 1, bias: float = 0) -> Logits:
        return self._maps(self._runner(tile)(None), tile, temperature, bias)

    def mc_logits(
        self, tile: Photo, masks: Masks, temperature: float = 1, bias: float = 0
    ) -> McLogits:
        if self._head.trunk_gives_logits:
            return self._mc_from_trunk(tile, masks, temperature, bias)
        run = self._runner(tile)

        def head(kept: NDArray[np.bool_] | None) -> Logits:
            output = run(None if kept is None else self._mask_inputs(kept[None] * self._gains))
            return self._maps(output, tile, temperature, bias)

        return McLogits(head, masks)

    def _mc_from_trunk(
        self, tile: Photo, masks: Masks, temperature: float, bias: float
    ) -> McLogits:
        """Run a trunk that outputs the logits, and compute each pass's change to them lazily."""
        *features, output = self._engines["trunk"].run(*self.preprocess(tile))
        logits = self._maps(output, tile, temperature, bias)

        def in_float(gains: Feed) -> Logits:
            return self._maps(self._engines["head"].run(*features, *gains)[0], tile, temperature, 0)

        offset = cache(lambda: logits - in_float(self._ones))

        def head(kept: NDArray[np.bool_] | None) -> Logits:
            if kept is None:
                return logits
            return offset() + in_float(self._mask_inputs(kept[None] * self._gains))

        linear, cells = self._head.linear, features[0][0]
        sides = np.multiply(cells.shape[:2], linear.scale if linear else 0)
        if not linear or tuple(sides) != tile.shape[:2] or (sides % SQUARE).any() or not len(masks):
            return McLogits(head, masks)
        changes = (masks * self._gains - 1)[:, linear.units] / temperature
        return SparseMcLogits(head, masks, [linear.stage(cells, changes)])

    def _maps(self, output: NDArray[Any], tile: Photo, temperature: float, bias: float) -> Logits:
        """Return logits at the tile's size: (H, W) for two classes, otherwise (classes, H, W)."""
        logits = as_logits(class_maps(output, self.spec), self.spec)
        if len(logits) == 2:
            logits = logits[1:] - logits[:1]
        settings = self.spec.preprocessing
        if isinstance(settings, ImageInput) and settings.letterbox and settings.size:
            window = centred(resized_sides(tile.shape, settings), settings.size)
            logits = _at_size(logits, settings.size)[:, *window]
        logits = _at_size(logits, tile.shape[:2]) / np.float32(temperature)
        return np.add(logits[0], bias, out=logits[0]) if len(logits) == 1 else logits


class GeneralClassificationModel(GeneralModel):
    def logits(self, sample: NDArray[Any]) -> Logits:
        return np.asarray(self.mc_logits(sample, np.empty((0, len(self._gains)), np.bool_))[0])

    def mc_logits(self, sample: NDArray[Any], masks: Masks) -> Logits:
        run = self._runner(sample)
        if len(masks) and self._head.batches_passes:
            gains = np.ones((1 + len(masks), len(self._gains)), np.float32)
            np.multiply(masks, self._gains, out=gains[1:])
            rows = run(self._mask_inputs(gains)).reshape(len(gains), -1)
        else:
            mask_feeds = (self._mask_inputs(kept[None] * self._gains) for kept in masks)
            outputs = (
                run(mask_feed).reshape(self.spec.batch, -1)
                for mask_feed in chain([None], mask_feeds)
            )
            rows = np.array([output[0].copy() for output in outputs])
        logits = as_logits(rows.T, self.spec).T
        return np.hstack([np.zeros_like(logits), logits]) if logits.shape[1] == 1 else logits


def _at_size(maps: Logits, sides: tuple[int, ...]) -> Logits:
    if maps.shape[1:] == sides:
        return maps
    return np.stack([cv2.resize(plane, sides[::-1]) for plane in maps])


def class_maps(output: NDArray[Any], spec: ModelSpec) -> NDArray[Any]:
    """Return a segmenter's output for the first image of the batch, as (channels, H, W)."""
    if output.ndim == 3:
        return output[:1]
    return np.asarray(output[0].transpose(2, 0, 1) if is_channels_last(spec) else output[0])


def is_channels_last(spec: ModelSpec) -> bool:
    return isinstance(spec.preprocessing, ImageInput) and spec.preprocessing.layout == "NHWC"


def general_model(loaded: LoadedGraph) -> Model:
    return (GeneralSegmentationModel if loaded.spec.tiling else GeneralClassificationModel)(loaded)
