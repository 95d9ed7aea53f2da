"""Flags inputs unlike the training data, by a Mahalanobis distance for each sensor.

The distance is taken on a few plain features of the input, not on the network's tokens: a network
maps what it has never seen onto what it has, and INT8 would move its tokens.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.core.spans import spans
from edgedeck.runtime.records import Record
from edgedeck.tasks.dataset import Dataset
from edgedeck.tasks.delam.geometry import SENSORS
from edgedeck.tasks.delam.patches import BACKGROUND
from edgedeck.tasks.delam.readings import Readings, Rows
from edgedeck.tasks.delam.splits import pooled
from edgedeck.tasks.delam.traces import GAIN, LEAD_NS, SAMPLES, WINDOW_NS

_FITTED_ON = 16_000
_USUAL = 0.99
_LEAST_SPREAD = 0.1
_QUIET = 0.01 * GAIN  # Less noise than this is no novelty.
# Up to 5.6 ns, which the shortest usual recording still holds.
_TIMES = np.round(np.array([0, 0.3, 1.1, 1.9, 2.9, 4.1, 5.6]) * SAMPLES / WINDOW_NS).astype(int)
_BANDS = np.round(np.array([0, 0.6, 1.3, 2.2, 3.5, 6]) * WINDOW_NS).astype(int)  # From GHz.
_LEAD = round(LEAD_NS * SAMPLES / WINDOW_NS)


class _Usual(Record):
    """Features x are usual while |(x - mean) @ whitening| is within `limit`."""

    mean: list[float]
    whitening: list[list[float]]
    limit: float


class Novelty:
    """Made from the statistics in a bundle."""

    def __init__(self, statistics: dict[str, JsonValue]) -> None:
        records = {name: _Usual.model_validate(fields) for name, fields in statistics.items()}
        self._usual = {
            name: (np.array(usual.mean), np.array(usual.whitening), usual.limit)
            for name, usual in records.items()
        }

    def flags(self, rows: Readings) -> NDArray[np.bool_]:
        """(N,). Anything from a sensor that the training data lacked is novel."""
        novel = np.zeros(len(rows), np.bool_)
        for sensor, name in enumerate(SENSORS):
            present = rows["present"][:, sensor]
            if name not in self._usual:
                novel |= present
            elif present.any():
                mean, whitening, limit = self._usual[name]
                novel[present] |= _distance(_features(rows, sensor), mean, whitening) > limit
        return novel


def statistics(dataset: Dataset) -> dict[str, JsonValue]:
    """Each limit holds 99 % of `train` and of `calibrate`, whose decks the fit hasn't seen."""
    train, calibrate = (pooled(dataset.splits[s], _FITTED_ON)[0] for s in ("train", "calibrate"))
    found: dict[str, JsonValue] = {}
    for sensor, name in enumerate(SENSORS):
        if not train.present[:, sensor].any():
            continue
        sets = [_all_features(rows, sensor) for rows in (train, calibrate)]
        mean = sets[0].mean(axis=0)
        spread = np.cov(sets[0].T, bias=True) + _LEAST_SPREAD**2 * np.eye(len(mean))
        whitening = np.linalg.cholesky(np.linalg.inv(spread))
        limit = max(np.quantile(_distance(s, mean, whitening), _USUAL) for s in sets if len(s))
        usual = _Usual(mean=mean.tolist(), whitening=whitening.tolist(), limit=limit)
        found[name] = usual.model_dump()
    return found


def _distance(features: NDArray[Any], mean: NDArray[Any], whitening: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(np.linalg.norm((features - mean) @ whitening, axis=1))


def _all_features(rows: Rows, sensor: int) -> NDArray[Any]:
    return np.concatenate([_features(rows[span], sensor) for span in spans(len(rows), 1024)])


def _features(rows: Readings, sensor: int) -> NDArray[Any]:
    """Of the rows that have this sensor."""
    present = rows["present"][:, sensor]
    if sensor:
        return _patch_features(rows["patch"][present, ::4].astype(np.float32) - BACKGROUND)
    return _trace_features(rows["trace"][present])


def _trace_features(traces: NDArray[Any]) -> NDArray[Any]:
    """What is left of the direct wave, and the strength by time and by frequency."""
    by_time = np.add.reduceat(traces**2, _TIMES, axis=1)[:, :-1] / np.diff(_TIMES)
    spectrum = np.abs(np.fft.rfft(traces)[:, : _BANDS[-1]] / SAMPLES) ** 2
    by_band = np.add.reduceat(spectrum, _BANDS[:-1], axis=1)
    strengths = np.log(np.hstack([by_time, by_band]) + _QUIET**2) / 2
    return np.column_stack([traces[:, _LEAD] / GAIN, strengths])


def _patch_features(levels: NDArray[Any]) -> NDArray[Any]:
    """The size of the contrast, and of its change over 1 and over 8 pixels."""
    changes = (levels, *(levels[..., by:] - levels[..., :-by] for by in (1, 8)))
    return np.asarray(np.log1p(np.column_stack([np.abs(c).mean(axis=(1, 2)) for c in changes])))
