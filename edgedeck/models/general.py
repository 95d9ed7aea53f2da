"""Runs the graphs that the general export writes for a segmentation network."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.graph import LoadedGraph
from edgedeck.store.records import Record
from edgedeck.tasks.model import Masks
from edgedeck.tasks.segmentation.mc_dropout import Logits, McLogits
from edgedeck.tasks.segmentation.model import Photo, normalize, photo_settings


class DropoutLayer(Record):
    """A place in a graph where each channel is multiplied by an input (1, channels, 1, 1)."""

    rate: float
    channels: int


class GeneralHead(Record):
    dropout: list[DropoutLayer]


class GeneralModel:
    """A network with no dropout: the part `trunk` takes normalized images to logits."""

    def __init__(self, loaded: LoadedGraph) -> None:
        self.spec, self._engines = loaded.spec, loaded.engines

    def preprocess(self, tile: Photo) -> NDArray[np.float32]:
        return np.ascontiguousarray(normalize(tile[None], photo_settings(self.spec)[0]))

    def logits(self, tile: Photo, temperature: float = 1) -> Logits:
        return _scaled(self._engines["trunk"].run(self.preprocess(tile)), temperature)


class GeneralDropoutModel(GeneralModel):
    """A network cut at its first dropout: `head` takes the outputs of `trunk`, then the masks."""

    def __init__(self, loaded: LoadedGraph) -> None:
        super().__init__(loaded)
        layers = GeneralHead.model_validate(loaded.graph.head).dropout
        channels = [layer.channels for layer in layers]
        self.dropout_rates = np.repeat([layer.rate for layer in layers], channels)
        self._ends = np.cumsum(channels)[:-1]

    def logits(self, tile: Photo, temperature: float = 1) -> Logits:
        return self.mc_logits(tile, np.empty(0, np.bool_), temperature).logits

    def mc_logits(self, tile: Photo, masks: Masks, temperature: float = 1) -> McLogits:
        features, rates = self._engines["trunk"].run(self.preprocess(tile)), self.dropout_rates

        def head(kept: NDArray[np.bool_] | None) -> Logits:
            gains = np.ones(len(rates)) if kept is None else kept / (1 - rates)
            inputs = np.split(gains.astype(np.float32).reshape(1, -1, 1, 1), self._ends, axis=1)
            return _scaled(self._engines["head"].run(*features, *inputs), temperature)

        return McLogits(head, masks)


def general_model(loaded: LoadedGraph) -> GeneralModel:
    return GeneralDropoutModel(loaded) if "head" in loaded.engines else GeneralModel(loaded)


def _scaled(outputs: list[NDArray[Any]], temperature: float) -> Logits:
    return np.asarray(outputs[0][0] / np.float32(temperature))
