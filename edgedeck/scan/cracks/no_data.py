"""Paints over a mosaic's no-data, so that its edge doesn't look like a crack."""

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.sensors.mosaic import FRINGE, Mosaic
from edgedeck.tasks.segmentation.tiling import Box, Window

_RIM = 3  # Resampling and compression leave a dark line about this far into the data.
_BLEND = 16
_REACH = FRINGE + 2 + _RIM + _BLEND


def read_filled(mosaic: Mosaic, box: Box, grey: int) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """Reads filled RGB, and where it was surveyed. A pixel comes out the same in any box."""
    window = Window.around(box, _REACH, mosaic.shape)
    rgb, surveyed = mosaic.read(*window.outer)
    if not surveyed.any():
        rgb = np.full_like(rgb, grey)
    elif not surveyed.all():
        rgb = filled(rgb, surveyed, grey)
    return rgb[window.inner], surveyed[window.inner]


def filled(rgb: NDArray[np.uint8], surveyed: NDArray[np.bool_], grey: int) -> NDArray[np.uint8]:
    """Gives no-data and its rim the mean colour nearby, or else the grey that a model pads with."""
    empty = (~surveyed).view(np.uint8)
    # Stray pixels that happen to have the no-data value, as in a crack's depths, have no rim.
    areas = cv2.morphologyEx(empty, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    rimmed = cv2.dilate(areas, np.ones((2 * _RIM + 1,) * 2, np.uint8))
    sound = (surveyed & (rimmed == 0)).view(np.uint8)

    def sums(levels: NDArray[np.uint8]) -> NDArray[np.int32]:
        side = 2 * _BLEND + 1
        return np.asarray(cv2.boxFilter(levels, cv2.CV_32S, (side, side), normalize=False), "i4")

    counts = sums(sound)
    edge = np.flatnonzero((counts > 0) & (sound == 0))
    counts = counts.take(edge)
    bands = []
    for band in cv2.split(rgb):
        means = sums(band * sound).take(edge) // counts
        bands.append(np.where(sound, band, np.uint8(grey)))
        bands[-1].put(edge, means)
    return np.asarray(cv2.merge(bands), np.uint8)
