"""Runs the fusion network's three exported graphs on any number of readings."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.models.fusion.architecture import DROPOUT, WIDTH
from edgedeck.runtime.graph import LoadedGraph
from edgedeck.store.spec import DeckPreprocessing
from edgedeck.tasks.delamination.context import radar_input
from edgedeck.tasks.delamination.model import VIEWS, Outputs, deck_preprocessing, in_each_view
from edgedeck.tasks.delamination.patches import zoomed
from edgedeck.tasks.delamination.readings import SENSORS, Readings
from edgedeck.tasks.model import Masks

# Each part has a fixed batch size, because OpenVINO compiles for one shape. These fit the cache.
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
        plain = [logits[0], *(self._head(tokens, view, _NO_MASKS)[0][0] for view in others)]
        return Outputs(np.stack(plain, axis=1), logits[1:], variance, reliance)

    def _head(
        self, tokens: NDArray[Any], present: NDArray[np.bool_], masks: Masks
    ) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.float32]]:
        """Run the head without dropout, and then under each mask.

        Returns:
            The logits (1 + passes, N, 3). Also, from the pass without dropout, the variance of the
            logits (N, 3) and the mean attention weight on radar (N,).
        """
        gains = np.ones((2, 1 + len(masks), 1, WIDTH), np.float32)
        gains[:, 1:] = masks.reshape(-1, 2, 1, WIDTH).swapaxes(0, 1) / (1 - DROPOUT)
        logits = np.empty((1 + len(masks), len(tokens), len(self.spec.classes)), np.float32)
        variance, reliance = np.empty_like(logits[0]), np.empty(len(tokens), np.float32)
        arrays = (tokens, present.astype("f4"))
        for rows in chunks(len(tokens), _ROWS["head"]):
            inputs = (_padded(array[rows], _ROWS["head"]) for array in arrays)
            outputs = self._engines["head"].run(*inputs, *gains)
            passes, noise, gates = (output[:, : rows.stop - rows.start] for output in outputs)
            logits[:, rows], variance[rows], reliance[rows] = passes, noise[0], gates[0, :, 0]
        return logits, variance, reliance


def encoder_batches(
    readings: Readings, settings: DeckPreprocessing
) -> Iterator[tuple[str, NDArray[np.intp], NDArray[Any]]]:
    """Yield the encoders' inputs in batches of a fixed size.

    Args:
        readings: The N readings, each of which may lack a sensor.
        settings: The model's preprocessing.

    Yields:
        A sensor's name, the indices of some readings that have that sensor, and the encoder's input
        for them. A short batch is padded by repeating its last row.
    """
    for index, sensor in enumerate(SENSORS):
        present = np.flatnonzero(readings["present"][:, index])
        for rows in (present[chunk] for chunk in chunks(len(present), _ROWS[sensor])):
            if sensor == "radar":
                inputs: NDArray[Any] = radar_input(readings[rows], settings)
            else:
                inputs = zoomed(readings["patch"][rows], settings)
            yield sensor, rows, _padded(inputs, _ROWS[sensor])


def _padded(values: NDArray[Any], rows: int) -> NDArray[Any]:
    """Pad a batch to `rows` rows by repeating its last row."""
    return values if len(values) == rows else values.take(range(rows), axis=0, mode="clip")
