"""Detects readings that are out of distribution (OOD), by a Mahalanobis distance for each sensor.

The distance uses a few simple features of the input rather than the network's tokens. A network
maps unfamiliar inputs onto familiar ones, and INT8 quantization would shift its tokens.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.core.arrays import chunks
from edgedeck.store.records import Record
from edgedeck.store.spec import DeckPreprocessing
from edgedeck.tasks.dataset import Dataset
from edgedeck.tasks.delamination.patches import BACKGROUND
from edgedeck.tasks.delamination.readings import SENSORS, Readings, pooled

_MAX_ROWS = 16_000
_IN_DISTRIBUTION = 0.99
_MIN_SPREAD = 0.1
# A noise floor, relative to the direct wave, so that quieter traces stay in distribution.
_NOISE_FLOOR = 0.01
# These times all fit within the shortest common recording.
_TIMES_NS = np.array([0, 0.3, 1.1, 1.9, 2.9, 4.1, 5.6])
_BANDS_GHZ = np.array([0, 0.6, 1.3, 2.2, 3.5, 6])


class _Gaussian(Record):
    """A fitted Gaussian. Features x are in distribution if |(x - mean) @ whitening| <= limit."""

    mean: list[float]
    whitening: list[list[float]]
    limit: float


class OodDetector:
    """Flags OOD readings, using the statistics stored in a bundle."""

    def __init__(self, statistics: Mapping[str, JsonValue], settings: DeckPreprocessing) -> None:
        records = {name: _Gaussian.model_validate(fields) for name, fields in statistics.items()}
        self._settings = settings
        self._fitted = {
            name: (np.array(gaussian.mean), np.array(gaussian.whitening), gaussian.limit)
            for name, gaussian in records.items()
        }

    def flags(self, rows: Readings) -> NDArray[np.bool_]:
        """Return a mask (N,) of the OOD rows, including any with a sensor unseen in training."""
        flagged = np.zeros(len(rows), np.bool_)
        for sensor, name in enumerate(SENSORS):
            present = rows["present"][:, sensor]
            if name not in self._fitted:
                flagged |= present
            elif present.any():
                mean, whitening, limit = self._fitted[name]
                features = _features(rows, sensor, self._settings)
                flagged[present] |= _distance(features, mean, whitening) > limit
        return flagged


def statistics(dataset: Dataset, settings: DeckPreprocessing) -> dict[str, JsonValue]:
    """Fit a Gaussian to each sensor's features on the train split.

    The distance limit covers at least 99% of both the train split and the held-out calibrate split.
    """
    train, calibrate = (pooled(dataset.splits[s], _MAX_ROWS)[0] for s in ("train", "calibrate"))
    fitted: dict[str, JsonValue] = {}
    for sensor, name in enumerate(SENSORS):
        if not train.present[:, sensor].any():
            continue
        sets = [
            np.concatenate([_features(rows[c], sensor, settings) for c in chunks(len(rows), 1024)])
            for rows in (train, calibrate)
        ]
        mean = sets[0].mean(axis=0)
        covariance = np.cov(sets[0].T, bias=True) + _MIN_SPREAD**2 * np.eye(len(mean))
        whitening = np.linalg.cholesky(np.linalg.inv(covariance))
        distances = [_distance(values, mean, whitening) for values in sets if len(values)]
        limit = max(np.quantile(values, _IN_DISTRIBUTION) for values in distances)
        gaussian = _Gaussian(mean=mean.tolist(), whitening=whitening.tolist(), limit=limit)
        fitted[name] = gaussian.model_dump()
    return fitted


def _distance(features: NDArray[Any], mean: NDArray[Any], whitening: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(np.linalg.norm((features - mean) @ whitening, axis=1))


def _features(rows: Readings, sensor: int, settings: DeckPreprocessing) -> NDArray[Any]:
    """Return the features of the rows that have this sensor."""
    present = rows["present"][:, sensor]
    if sensor:
        return _patch_features(rows["patch"][present, ::4].astype(np.float32) - BACKGROUND)
    features = _trace_features(rows["trace"][present], settings)
    if not settings.context:
        return features
    # Preprocessing removes the direct wave from each trace, but the typical trace keeps it. It
    # characterizes the antenna, so a soil survey's stands out.
    return np.hstack([features, _strengths(_by_band(rows["typical"][present], settings), settings)])


def _trace_features(traces: NDArray[Any], settings: DeckPreprocessing) -> NDArray[Any]:
    """Return the residual direct wave, and the log amplitude by time and by frequency band."""
    samples, window_ns, gain = settings.samples, settings.window_ns, settings.gain
    times = np.round(_TIMES_NS * samples / window_ns).astype(int)
    by_time = np.add.reduceat(traces**2, times, axis=1)[:, :-1] / np.diff(times)
    strengths = _strengths(np.hstack([by_time, _by_band(traces, settings)]), settings)
    direct = traces[:, round(settings.lead_ns * samples / window_ns)]
    return np.column_stack([direct / gain, strengths])


def _by_band(traces: NDArray[Any], settings: DeckPreprocessing) -> NDArray[Any]:
    bands = np.round(_BANDS_GHZ * settings.window_ns).astype(int)
    spectrum = np.abs(np.fft.rfft(traces)[:, : bands[-1]] / traces.shape[1]) ** 2
    return np.add.reduceat(spectrum, bands[:-1], axis=1)


def _strengths(powers: NDArray[Any], settings: DeckPreprocessing) -> NDArray[Any]:
    """Convert powers to log amplitudes, after adding the noise floor."""
    return np.asarray(np.log(powers + (_NOISE_FLOOR * settings.gain) ** 2) / 2)


def _patch_features(levels: NDArray[Any]) -> NDArray[Any]:
    """Return the log mean magnitude of the contrast and of its differences over 1 and 8 pixels."""
    changes = (levels, *(levels[..., by:] - levels[..., :-by] for by in (1, 8)))
    return np.asarray(np.log1p(np.column_stack([np.abs(c).mean(axis=(1, 2)) for c in changes])))
