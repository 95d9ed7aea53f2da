"""Runs ANet's exported graph, and finishes its head on the host."""

from functools import cache, partial

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.models.anet.architecture import INPUT_COLUMNS, INPUT_ORIGIN, STAGES
from edgedeck.models.anet.head import Head, HeadRecord
from edgedeck.runtime.graph import LoadedGraph
from edgedeck.tasks.model import Masks
from edgedeck.tasks.segmentation.mc_dropout import Logits
from edgedeck.tasks.segmentation.model import Photo
from edgedeck.tasks.segmentation.sparse_dropout import SparseMcLogits, Stage


class ANetModel:
    tile_area = 4.7
    """The tile area as a multiple of the default. ANet's activations are a fraction of a
    ResNet's."""

    def __init__(self, loaded: LoadedGraph) -> None:
        record = HeadRecord.model_validate(loaded.graph.head)
        self.spec, self._trunk = loaded.spec, loaded.engines["trunk"]
        self._grey, self._head = record.preprocessing.grey, cache(partial(Head, record))
        self.dropout_rates = self._head(1).dropout_rates

    def preprocess(self, tile: Photo) -> NDArray[np.uint8]:
        return bordered(tile, self._grey)

    def logits(self, tile: Photo, temperature: float = 1, bias: float = 0) -> Logits:
        head = self._head(temperature, bias)
        return head.logits(self._trunk.run(self.preprocess(tile)), head.weights)

    def mc_logits(
        self, tile: Photo, masks: Masks, temperature: float = 1, bias: float = 0
    ) -> SparseMcLogits:
        head = self._head(temperature, bias)
        outputs, weights = self._trunk.run(self.preprocess(tile)), head.dropped(masks)
        changes = head.by_stage(weights - head.weights)
        dropped = [index for index, values in enumerate(changes) if values.any()] or [STAGES - 1]
        stages = [Stage(head.maps(outputs, i), 2 ** (i % STAGES), changes[i]) for i in dropped]
        return SparseMcLogits(
            lambda values: head.logits(outputs, head.weights if values is None else values),
            weights,
            stages,
        )


def bordered(tile: Photo, grey: int) -> NDArray[np.uint8]:
    """Pad an RGB tile (H, W, 3) with grey, and pack it as the input (1, rows, cells, 12)."""
    top, left = INPUT_ORIGIN
    right = 2 * INPUT_COLUMNS - left
    padded = cv2.copyMakeBorder(tile, top, top, left, right, cv2.BORDER_CONSTANT, value=[grey] * 3)
    return np.asarray(padded, np.uint8).reshape(1, len(padded), -1, 3 * INPUT_COLUMNS)
