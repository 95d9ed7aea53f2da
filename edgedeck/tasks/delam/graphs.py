"""Runs the three exported graphs on any number of rows."""

import threading
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.spans import spans
from edgedeck.runtime.engine import Engine
from edgedeck.tasks.delam.geometry import DROPOUT, SENSORS, WIDTH
from edgedeck.tasks.delam.labels import CLASSES
from edgedeck.tasks.delam.patches import zoomed
from edgedeck.tasks.delam.readings import Readings

# Each part always gets this many rows: OpenVINO compiles for one shape, and these fit the cache.
_ROWS = {"radar": 16, "thermal": 8, "head": 32}


class Graphs:
    """The two encoders, which run once, and the head, which runs under each dropout mask."""

    def __init__(self, engines: Mapping[str, Engine]) -> None:
        self._engines = engines
        self._lock = threading.Lock()  # An engine's outputs last only until its next run.

    def tokens(self, rows: Readings) -> NDArray[np.float32]:
        """(N, sensors, WIDTH), zero for a missing sensor."""
        tokens = np.zeros((len(rows), len(SENSORS), WIDTH), np.float32)
        for sensor, name in enumerate(SENSORS):
            present = np.flatnonzero(rows["present"][:, sensor])
            for span in spans(len(present), _ROWS[name]):
                chosen = present[span]
                inputs = zoomed(rows["patch"][chosen]) if sensor else rows["trace"][chosen]
                with self._lock:
                    (output,) = self._engines[name].run(_filled(inputs, _ROWS[name]))
                    tokens[chosen, sensor] = output[: len(chosen)]
        return tokens

    def head(
        self, tokens: NDArray[Any], present: NDArray[np.bool_], masks: NDArray[Any]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.float32]]:
        """Logits (passes, N, 3), then the first pass's variance (N, 3) and reliance (N,)."""
        logits = np.empty((masks.shape[1], len(tokens), len(CLASSES)), np.float32)
        variance, reliance = np.empty_like(logits[0]), np.empty(len(tokens), np.float32)
        for span in spans(len(tokens), _ROWS["head"]):
            inputs = (tokens[span], present[span].astype(np.float32))
            with self._lock:
                outputs = self._engines["head"].run(
                    *(_filled(values, _ROWS["head"]) for values in inputs), *masks
                )
                passes, noise, gates = (output[:, : len(inputs[0])] for output in outputs)
                logits[:, span], variance[span], reliance[span] = passes, noise[0], gates[0, :, 0]
        return logits, variance, reliance


def dropout_masks(mc: int, seed: int) -> NDArray[np.float32]:
    """(2 layers, 1 + mc, 1, WIDTH); the first pass drops nothing. All samples share them."""
    masks = np.ones((2, 1 + mc, 1, WIDTH), np.float32)
    if mc:
        kept = np.random.default_rng(seed).random((mc, 2, 1, WIDTH)) >= DROPOUT
        masks[:, 1:] = kept.swapaxes(0, 1) / (1 - DROPOUT)
    return masks


def _filled(values: NDArray[Any], rows: int) -> NDArray[Any]:
    if len(values) == rows:
        return values
    return values.take(range(rows), axis=0, mode="clip")
