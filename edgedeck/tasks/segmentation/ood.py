"""Detects photos that are out of distribution (OOD), from the texture and colour of their patches.

It uses simple, exposure-independent features rather than the network's, because a network maps
unfamiliar inputs onto familiar ones. Decks have several kinds of surface, so the training features
are summarized by many cluster centres.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.store.records import Record
from edgedeck.tasks.dataset import Dataset, Sample
from edgedeck.tasks.segmentation.quality import ACROSS, SIDE, UP, Patches

_KEY = "photos"
_FITTED_ON = 1000
_CENTRES, _PATCHES_A_CENTRE = 32, 32
_IN_DISTRIBUTION = 0.97
_DECIMALS = 3
# A floor on each feature's spread. Training data may vary less, as greyscale photos do in colour.
_MIN_SPREAD = np.array([0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.06, 0.03, 0.15])

_RADIUS = np.hypot(UP, ACROSS)
_HALF_PLANE = np.where(ACROSS == 0, 0.5, 1)  # That column holds each of its frequencies twice.
_OCTAVE = np.digitize(_RADIUS, [0.02, 0.05, 0.1, 0.2, 0.35])
_OCTAVES = (np.arange(1, 5)[:, None] == _OCTAVE) * _HALF_PLANE
_MIDDLE = (_RADIUS >= 0.04) * (_RADIUS < 0.25) * _RADIUS * _HALF_PLANE
_HEADINGS = np.exp(2j * np.arctan2(UP, ACROSS))
_HUES = np.array([[1, 0, -1], [-0.5, 1, -0.5]], np.float32)


class OodDetector(Record):
    """Flags a photo if half of its patches are farther than `limit` from every cluster centre.

    Distances are measured on `features @ whitening`.
    """

    whitening: list[list[float]]
    centres: list[list[float]]
    limit: float

    @classmethod
    def stored_in(cls, statistics: Mapping[str, JsonValue]) -> "OodDetector | None":
        return cls.model_validate(statistics[_KEY]) if _KEY in statistics else None

    def flags(self, patches: Patches) -> bool:
        if not patches.has_texture:
            return False
        points = _features(patches) @ np.array(self.whitening)
        return _distance(points, np.array(self.centres)) > self.limit


def statistics(dataset: Dataset) -> dict[str, JsonValue]:
    """Fit a detector on the train split, and its limit on the select and calibrate splits.

    The result is empty if the photos are too small to measure texture on.
    """
    train = _features_by_photo(dataset.splits["train"])
    held_out = _features_by_photo([*dataset.splits["select"], *dataset.splits["calibrate"]])
    if not train or not held_out:
        return {}
    features = np.vstack(train)
    # Whiten by the covariance within a kind of surface, which a first clustering estimates.
    scales = np.hypot(features.std(axis=0), _MIN_SPREAD)
    centres, nearest = _clusters(features / scales)
    within = np.cov((features - scales * centres[nearest]).T) + np.diag(_MIN_SPREAD**2)
    whitening = np.linalg.cholesky(np.linalg.inv(within)).round(_DECIMALS)
    centres = _clusters(features @ whitening)[0].round(_DECIMALS)

    distances = [_distance(photo @ whitening, centres) for photo in held_out]
    # Widen the limit when there are few photos, since they underestimate the range of distances.
    limit = np.quantile(distances, _IN_DISTRIBUTION) * (1 + 2 / len(distances))
    fields = {"whitening": whitening.tolist(), "centres": centres.tolist(), "limit": max(limit, 1)}
    return {_KEY: OodDetector.model_validate(fields).model_dump()}


def _features_by_photo(samples: Sequence[Sample]) -> list[NDArray[Any]]:
    patches = (Patches.of(s.inputs, s.ignored) for s in samples[:: len(samples) // _FITTED_ON + 1])
    return [_features(each) for each in patches if each.has_texture]


def _features(patches: Patches) -> NDArray[Any]:
    """Compute the features (N, 10) of the patches.

    They are the contrast in four octaves, the directionality of the texture, the skew and tail
    weight of the grey levels, two hue components, and the spread of the hue.
    """
    count, power = len(patches.rgb), patches.power
    grey = patches.grey.reshape(count, -1)
    level = grey.mean(axis=1, keepdims=True) + 1
    contrasts = np.log(np.sqrt(power @ _OCTAVES.T / SIDE**2 + 0.05) / level)
    grain = np.abs(power @ (_MIDDLE * _HEADINGS)) / (power @ _MIDDLE + 1)
    least, low, middle, high, most = np.quantile(grey[:, ::3], [0.05, 0.25, 0.5, 0.75, 0.95], 1)
    skew = (most + least - 2 * middle) / (most - least + 2)
    tails = np.log((most - least + 2) / (high - low + 1))
    hues = _HUES @ patches.rgb[:, ::2, ::2].reshape(count, -1, 3).swapaxes(1, 2) / level[..., None]
    hue_spread = np.log(hues.std(axis=2).mean(axis=1) + 0.01)
    return np.column_stack([contrasts, grain, skew, tails, hues.mean(axis=2), hue_spread])


def _clusters(points: NDArray[Any]) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """Return the k-means centres, and the index of the nearest centre for each point."""
    from scipy.cluster import vq

    count = min(len(points) // _PATCHES_A_CENTRE + 1, _CENTRES)
    centres, _ = vq.kmeans(points, np.random.default_rng(0).choice(points, count, replace=False))
    return centres, vq.vq(points, centres)[0]


def _distance(points: NDArray[Any], centres: NDArray[Any]) -> float:
    """Return the median distance from a point to its nearest centre."""
    return float(np.median(np.linalg.norm(points[:, None] - centres, axis=2).min(axis=1)))
