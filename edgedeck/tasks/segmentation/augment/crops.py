"""Cuts random crops from labelled photos, and joins four of them into a mosaic.

Small crops add variety to a batch. Joining them keeps the deep layers from seeing padding
everywhere, which never happens in a large photo, and it shows straight edges that aren't cracks.
Some images are a single crop, because only a long stretch of a line distinguishes a crack from a
formwork mark.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.segmentation.augment.canvas import IGNORED, SIDE, Field
from edgedeck.tasks.segmentation.augment.fields import Rng, between, blurred

_ON_CRACK = 0.5
_RESAMPLED = 0.5
_NEAR_ZOOMS, _FAR_ZOOMS = (0.78, 1.28), (0.45, 3.5)
_SINGLE_CROP = 0.35
_RIM = np.ones((3, 3), np.uint8)
_MAX_CRACK_POINTS = 256
_REDRAWS = 50


class Crops:
    """Samples crops from photos, in proportion to each photo's non-ignored area times its weight.

    Crack-free photos and approximate masks are cheap to obtain, so each of those two kinds is
    capped at the total area of the cracked photos with exact masks.
    """

    def __init__(self, samples: Sequence[Sample]) -> None:
        self._samples = samples
        self._anchors = [_crack_points(sample.labels[:]) for sample in samples]
        areas = np.array([_counted_pixels(sample) for sample in samples], np.float64)
        cracked = np.array([len(anchors) > 0 for anchors in self._anchors])
        approximate = np.array([sample.approximate for sample in samples])
        exact, shares = cracked & ~approximate, areas * [sample.weight for sample in samples]
        for kind in (exact, cracked & approximate, ~cracked):
            if kind.any():
                most = areas[exact].sum() or np.inf
                shares[kind] *= min(areas[kind].sum(), most) / shares[kind].sum()
        self.area = shares.sum()
        self._bounds = shares.cumsum()

    def mosaic(self, rng: Rng, *, zoomed: bool = False) -> tuple[NDArray[np.uint8], Field]:
        """Return an image (SIDE, SIDE, 3), and each pixel's crack fraction or `IGNORED`."""
        pixels, truth = np.empty((SIDE, SIDE, 3), np.uint8), np.empty((SIDE, SIDE), np.float32)
        cuts = rng.integers(SIDE // 4, 3 * SIDE // 4, 2)
        halves = [(slice(0, cut), slice(cut, SIDE)) for cut in cuts]
        for box in [np.s_[:, :]] if rng.random() < _SINGLE_CROP else product(*halves):
            size = np.array(truth[box].shape[::-1])
            crop, truth[box] = self._crop(rng, size, *_random_turn(rng, zoomed))
            pixels[box] = _relight(crop, rng)
        return pixels, truth

    def texture(self, rng: Rng, zoom: float) -> Field:
        """Return the log contrast of the rougher of two crops, without their cracks."""
        details: list[Field] = []
        for _ in range(2):
            turn, size = _random_turn(rng, zoomed=True)[0], np.array([SIDE, SIDE])
            crop, truth = self._crop(rng, size, turn, zoom, on_crack=0)
            grey = np.log(crop[..., 1] + np.float32(10))
            detail = grey - cv2.blur(grey, (int(15 * zoom),) * 2)
            near = cv2.dilate((truth != 0).view(np.uint8), _RIM, iterations=int(3 * zoom))
            details.append(np.where(near, np.roll(detail * (near == 0), SIDE // 2, (0, 1)), detail))
        return max(details, key=lambda detail: float(np.median(np.abs(detail[::4, ::4]))))

    def _crop(
        self,
        rng: Rng,
        size: NDArray[np.int64],
        turn: NDArray[np.float64],
        zoom: float,
        on_crack: float = _ON_CRACK,
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        index = int(np.searchsorted(self._bounds, rng.random() * self._bounds[-1]))
        sample, anchors = self._samples[index], self._anchors[index]
        extent = np.array(sample.labels.shape[::-1])
        turn = turn / zoom
        half = np.minimum(np.abs(turn) @ size, extent) / 2
        if len(anchors) and rng.random() < on_crack:
            centre = rng.choice(anchors) + rng.uniform(-0.8, 0.8, 2) * half
        else:
            centre = _random_point(sample, extent, rng)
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
        _ignore_edges(truth, zoom)
        # The mask's width is unreliable, so ignore its border and learn widths from exact masks.
        if sample.approximate:
            crack = (truth >= 0.5).view(np.uint8)
            truth[cv2.dilate(crack, _RIM, iterations=round(1 + zoom)) > crack] = IGNORED
        if sample.ignored is not None:
            truth[warp(sample.ignored[window].astype(np.float32), cv2.INTER_LINEAR) > 0] = IGNORED
        # Cubic interpolation keeps more texture, but OpenCV 5 computes it wrongly beyond the first
        # border reflection of a small photo.
        near = (np.abs(turn) @ size < 2.5 * extent).all()
        sharpest = cv2.INTER_CUBIC if near else cv2.INTER_LINEAR
        source = sample.inputs[window]
        return warp(blurred(source, 0.35 / zoom) if zoom < 0.7 else source, sharpest), truth


def _counted_pixels(sample: Sample) -> int:
    ignored = 0 if sample.ignored is None else np.count_nonzero(sample.ignored[:])
    return int(sample.labels.size - ignored)


def _random_point(sample: Sample, extent: NDArray[np.int64], rng: Rng) -> NDArray[np.float64]:
    """Draw a random (x, y) point, avoiding ignored pixels.

    Otherwise most crops would be wasted on a photo in which only a strip is labelled.
    """
    for _ in range(_REDRAWS):
        point = rng.uniform(0, extent)
        x, y = point.astype(int)
        if sample.ignored is None or not sample.ignored[y : y + 1, x : x + 1].any():
            break
    return np.asarray(point)


def _crack_points(mask: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Return up to a few hundred (x, y) points spread over the cracks."""
    places = np.flatnonzero(mask)
    rows, columns = np.divmod(places[:: len(places) // _MAX_CRACK_POINTS + 1], mask.shape[1])
    return np.column_stack([columns, rows])


def _random_turn(rng: Rng, zoomed: bool) -> tuple[NDArray[np.float64], float]:
    """Draw a random rotation and flip, as a 2 x 2 matrix, and a zoom factor.

    It is either a multiple of 90 degrees without zoom, which preserves the finest texture, or any
    angle with a zoom.
    """
    angle, zoom = int(rng.integers(4)) * np.pi / 2, 1.0
    if zoomed or rng.random() < _RESAMPLED:
        angle = rng.uniform(0, 2 * np.pi)
        zoom = between(rng, *(_FAR_ZOOMS if zoomed else _NEAR_ZOOMS))
    rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    return np.asarray(rotation * [rng.choice([-1, 1]), 1]), zoom


def _ignore_edges(truth: Field, zoom: float) -> None:
    """Mark the edges of a strongly zoomed crack as ignored.

    Masks are often a pixel too wide, and zooming would teach the network that error.
    """
    crack = (truth >= 0.5).view(np.uint8)
    if zoom > 1.5:
        depth = cv2.distanceTransform(crack, cv2.DIST_L2, 5)
        middle = cv2.dilate(depth, np.ones((5, 5), np.uint8)) - 1
        truth[(truth > 0) & (depth < np.minimum(zoom, middle))] = IGNORED
    elif zoom < 0.7:
        beside = cv2.dilate(crack, cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))) > crack
        truth[beside] = IGNORED


def _relight(crop: NDArray[Any], rng: Rng) -> NDArray[Any]:
    """Apply a random gamma, exposure and colour cast."""
    gamma = np.exp(rng.uniform(-0.3, 0.3))
    gain = np.exp(rng.uniform(-0.2, 0.15) + rng.normal(0, 0.025, 3))
    levels = np.linspace(0, 1, 256)[:, None, None] ** gamma * gain
    return cv2.LUT(crop, np.round(255 * levels.clip(0, 1)).astype(np.uint8))
