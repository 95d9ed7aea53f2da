"""Runs the fusion network's three exported graphs on any number of readings."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.models.fusion.architecture import DROPOUT, WIDTH
from edgedeck.runtime.graph import LoadedGraph
from edgedeck.store.spec import DeckPreprocessing
from edgedeck.tasks.classification.context import radar_input
from edgedeck.tasks.classification.model import VIEWS, Outputs, deck_preprocessing, in_each_view
from edgedeck.tasks.classification.patches import zoomed
from edgedeck.tasks.classification.readings import SENSORS, Readings
from edgedeck.tasks.model import Masks

# Each part always gets this many rows: OpenVINO compiles for one shape, and these fit the cache.
_ROWS = {"radar": 16, "thermal": 8, "head": 32}
_NO_MASKS = np.empty((0, 2 * WIDTH), np.bool_)


class FusionModel:
    """The two encoders, which run once, and the head, which runs under each dropout mask."""

    def __init__(self, loaded: LoadedGraph) -> None:
        self.spec, self._engines = loaded.spec, loaded.engines
        self.dropout_rates = np.full(2 * WIDTH, DROPOUT)

    def logits(self, readings: Readings) -> NDArray[np.float32]:
        return self.mc_logits(readings, _NO_MASKS, len(VIEWS)).logits

    def mc_logits(self, readings: Readings, masks: Masks, views: int = 1) -> Outputs:
        tokens = np.zeros((len(readings), len(SENSORS), WIDTH), np.float32)
        for sensor, rows, batch in encoder_batches(readings, deck_preprocessing(self.spec)):
            tokens[rows, SENSORS.index(sensor)] = self._engines[sensor].run(batch)[0][: len(rows)]
        logits, variance, reliance = self._head(tokens, readings["present"], masks)
        others = in_each_view(readings["present"])[1:views] if views > 1 else []
        plain = [logits[0], *(self._head(tokens, each, _NO_MASKS)[0][0] for each in others)]
        return Outputs(np.stack(plain, axis=1), logits[1:], variance, reliance)

    def _head(
        self, tokens: NDArray[Any], present: NDArray[np.bool_], masks: Masks
    ) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.float32]]:
        """Logits (1 + passes, N, 3), the first without dropout; its variance and its reliance."""
        gains = np.ones((2, 1 + len(masks), 1, WIDTH), np.float32)
        gains[:, 1:] = masks.reshape(-1, 2, 1, WIDTH).swapaxes(0, 1) / (1 - DROPOUT)
        logits = np.empty((1 + len(masks), len(tokens), len(self.spec.classes)), np.float32)
        variance, reliance = np.empty_like(logits[0]), np.empty(len(tokens), np.float32)
        for rows in chunks(len(tokens), _ROWS["head"]):
            inputs = (_filled(each[rows], _ROWS["head"]) for each in (tokens, present.astype("f4")))
            outputs = self._engines["head"].run(*inputs, *gains)
            passes, noise, gates = (output[:, : rows.stop - rows.start] for output in outputs)
            logits[:, rows], variance[rows], reliance[rows] = passes, noise[0], gates[0, :, 0]
        return logits, variance, reliance


def encoder_batches(
    readings: Readings, settings: DeckPreprocessing
) -> Iterator[tuple[str, NDArray[np.intp], NDArray[Any]]]:
    """Each sensor's name, some rows that have it, and its encoder's input for those."""
    for index, sensor in enumerate(SENSORS):
        present = np.flatnonzero(readings["present"][:, index])
        for rows in (present[chunk] for chunk in chunks(len(present), _ROWS[sensor])):
            if sensor == "radar":
                inputs: NDArray[Any] = radar_input(readings[rows], settings)
            else:
                inputs = zoomed(readings["patch"][rows], settings)
            yield sensor, rows, _filled(inputs, _ROWS[sensor])


def _filled(values: NDArray[Any], rows: int) -> NDArray[Any]:
    return values if len(values) == rows else values.take(range(rows), axis=0, mode="clip")
