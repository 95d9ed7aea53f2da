"""Training batches: fresh random crops, four to a mosaic.

Small crops give a batch variety. Joining them keeps the deep stages from seeing padding
everywhere, which they never do in a large photo, and shows straight edges that aren't cracks.
"""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.dataset import Sample

_MOSAICS = 2
_SIDE = 256
_ON_CRACK = 0.5
_RESAMPLED = 0.5
_ANCHORS = 256
_REDRAWS = 50

IGNORED = -1
"""The truth of a pixel that the loss must leave out."""


class Crops:
    """Draws batches from labelled photos; the generator passed in decides everything."""

    def __init__(self, samples: Sequence[Sample]) -> None:
        self._samples = samples
        self._anchors = [_crack_points(sample.labels[:]) for sample in samples]
        areas = np.array([_counted_pixels(sample) for sample in samples], np.float64)
        self._shares = areas / areas.sum()
        # An epoch shows as many pixels as the photos hold, within bounds that suit checkpoints.
        self.steps_per_epoch = int(np.clip(areas.sum() // (_MOSAICS * _SIDE**2), 8, 1000))

    def draw(self, rng: np.random.Generator) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
        """Pixels (N, 256, 256, 3), and each pixel's share of crack or IGNORED (N, 256, 256)."""
        pixels = np.empty((_MOSAICS, _SIDE, _SIDE, 3), np.uint8)
        truth = np.empty((_MOSAICS, _SIDE, _SIDE), np.float32)
        for mosaic in range(_MOSAICS):
            row, column = rng.integers(_SIDE // 4, 3 * _SIDE // 4, 2)
            for rows in (slice(0, row), slice(row, _SIDE)):
                for columns in (slice(0, column), slice(column, _SIDE)):
                    cell = (mosaic, rows, columns)
                    crop, truth[cell] = self._crop(rng, np.array(truth[cell].shape[::-1]))
                    pixels[cell] = _relight(crop, rng)
        return pixels, truth

    def _crop(
        self, rng: np.random.Generator, size: NDArray[np.int64]
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        index = rng.choice(len(self._samples), p=self._shares)
        sample, anchors = self._samples[index], self._anchors[index]
        extent = np.array(sample.labels.shape[::-1])
        turn = _random_turn(rng)
        half = np.minimum(np.abs(turn) @ size, extent) / 2
        if len(anchors) and rng.random() < _ON_CRACK:
            centre = rng.choice(anchors) + rng.uniform(-0.8, 0.8, 2) * half
        else:
            centre = _anywhere(sample, extent, rng)
        centre = np.clip(centre, half, extent - half)

        left, top = corner = np.maximum(centre - half - 3, 0).astype(int)
        right, bottom = (centre + half + 3).astype(int)
        window = (slice(top, bottom), slice(left, right))
        to_source = np.column_stack([turn, np.round(centre - corner - 0.5 - turn @ (size - 1) / 2)])

        def warp(source: NDArray[Any], interpolation: int) -> NDArray[Any]:
            flags = interpolation | cv2.WARP_INVERSE_MAP
            return cv2.warpAffine(
                source, to_source, size.tolist(), flags=flags, borderMode=cv2.BORDER_REFLECT
            )

        truth = warp(sample.labels[window].astype(np.float32), cv2.INTER_LINEAR)
        if sample.ignored is not None:
            truth[warp(sample.ignored[window].astype(np.float32), cv2.INTER_LINEAR) > 0] = IGNORED
        # Cubic keeps more texture, but OpenCV 5 gets it wrong past a small photo's first mirror.
        sharpest = cv2.INTER_CUBIC if extent.min() >= _SIDE // 2 else cv2.INTER_LINEAR
        return warp(sample.inputs[window], sharpest), truth


def _counted_pixels(sample: Sample) -> int:
    ignored = 0 if sample.ignored is None else np.count_nonzero(sample.ignored[:])
    return int(sample.labels.size - ignored)


def _anywhere(
    sample: Sample, extent: NDArray[np.int64], rng: np.random.Generator
) -> NDArray[np.float64]:
    """An (x, y) point. Where only a strip of a photo is labelled, most crops would be wasted."""
    for _ in range(_REDRAWS):
        point = rng.uniform(0, extent)
        x, y = point.astype(int)
        if sample.ignored is None or not sample.ignored[y : y + 1, x : x + 1].any():
            break
    return np.asarray(point)


def _crack_points(mask: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Up to a few hundred (x, y) points spread over the cracks."""
    places = np.flatnonzero(mask)
    rows, columns = np.divmod(places[:: len(places) // _ANCHORS + 1], mask.shape[1])
    return np.column_stack([columns, rows])


def _random_turn(rng: np.random.Generator) -> NDArray[np.float64]:
    """A flip and a quarter turn, which keep the finest texture, or else any angle and scale."""
    angle, scale = int(rng.integers(4)) * np.pi / 2, 1.0
    if rng.random() < _RESAMPLED:
        angle, scale = rng.uniform(0, 2 * np.pi), np.exp(rng.uniform(-0.25, 0.25))
    rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    return np.asarray(scale * rotation * [rng.choice([-1, 1]), 1])


def _relight(crop: NDArray[Any], rng: np.random.Generator) -> NDArray[Any]:
    """Random gamma, exposure and colour cast."""
    gamma = np.exp(rng.uniform(-0.3, 0.3))
    gain = np.exp(rng.uniform(-0.2, 0.15) + rng.normal(0, 0.025, 3))
    levels = np.linspace(0, 1, 256)[:, None, None] ** gamma * gain
    return cv2.LUT(crop, np.round(255 * levels.clip(0, 1)).astype(np.uint8))
