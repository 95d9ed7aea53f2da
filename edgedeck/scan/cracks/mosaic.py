"""Segments an orthomosaic window by window, and writes its output images as it goes."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.bands import PackedMask, png_writer
from edgedeck.scan.cracks.spot_checks import SpotChecks
from edgedeck.sensors.mosaic import FRINGE, Mosaic
from edgedeck.store.spec import ModelSpec, Tiling
from edgedeck.tasks.segmentation.model import photo_settings
from edgedeck.tasks.segmentation.tiling import Box, Window, common_tiling, window_rows

_OVERVIEW_PIXELS, _OVERVIEW_SIDE = 16_000_000, 16_000
_FACTORS = (1, 2, 4, 8, 16, 32)  # Windows start on multiples of each.
_NOT_SURVEYED = (205, 220, 240)

_RIM = 3  # Resampling and compression leave a dark line about this far into the data.
_BLEND = 16  # No-data is filled with the mean colour within this many pixels.
_REACH = FRINGE + 2 + _RIM + _BLEND


WindowMarks = tuple[NDArray[np.uint8], NDArray[np.uint8] | None]
"""A window's crack marks and, with MC dropout, its uncertainty levels, both (H, W)."""


@dataclass
class MosaicMarks:
    """Holds a mosaic's pixel counts, its full-size marks, and overviews reduced by `factor`."""

    factor: int
    rgb: NDArray[np.uint8]
    small: NDArray[np.uint8]
    """The marks at the size of the overview."""
    levels: NDArray[np.uint8]
    marks: PackedMask = field(default_factory=PackedMask)
    surveyed: int = 0
    cracked: int = 0
    uncertain: int = 0
    blank: int = 0
    """An estimate of the number of surveyed pixels that are pure black or white."""
    brightest: int = 0


def mark_mosaic(
    mosaic: Mosaic,
    spec: ModelSpec,
    mark: Callable[[NDArray[np.uint8]], WindowMarks],
    checks: SpotChecks,
    files: Mapping[str, Path],
    progress: Callable[[float], None],
) -> MosaicMarks:
    """Segment a mosaic, and write its mask and any uncertainty image at full size.

    Args:
        mosaic: The open mosaic.
        spec: The model's specification, which sets the windows and the padding colour.
        mark: Segments the RGB pixels (H, W, 3) of one window.
        checks: Collects the image quality warnings of each window.
        files: The output paths under "mask" and, optionally, "uncertainty".
        progress: Called with the share of the rows that are finished.

    Raises:
        EdgedeckError: If no pixel holds data, or a 16-bit file uses under a quarter of its range.
    """
    marked, (preprocessing, tiling) = _empty_marks(mosaic.shape), photo_settings(spec)
    tiling = common_tiling([tiling, Tiling(stride=_FACTORS[-1], margin=0)])
    with ExitStack() as stack:
        add_mask = stack.enter_context(png_writer(files["mask"], mosaic.shape))
        add_levels = None
        if "uncertainty" in files:
            ramp = overlays.RAMP.tobytes()
            add_levels = stack.enter_context(png_writer(files["uncertainty"], mosaic.shape, ramp))
        # A window is two of the model's tiles across, so that on two cores no pixel is processed
        # more often than it would be in a photo.
        for band in window_rows(mosaic.shape, tiling, tiles_across=2):
            read = ((*read_filled(mosaic, w.outer, preprocessing.grey), w) for w in band)
            parts = [_mark_window(*each, mark, checks, marked) for each in read]
            masks, marks, levels = zip(*parts, strict=True)
            marked.marks.extend(marks)
            add_mask(255 * np.unpackbits(row, count=mosaic.shape[1]) for row in np.hstack(masks))
            if add_levels:
                add_levels(np.concatenate(row) for row in zip(*levels, strict=True))
            progress(band[0].core[0].stop / mosaic.shape[0])
        _check(mosaic, marked)
    return marked


def _empty_marks(shape: tuple[int, int]) -> MosaicMarks:
    min_factor = max((shape[0] * shape[1] / _OVERVIEW_PIXELS) ** 0.5, max(shape) / _OVERVIEW_SIDE)
    factor = next((each for each in _FACTORS if each >= min_factor), _FACTORS[-1])
    small = (-(-shape[0] // factor), -(-shape[1] // factor))
    return MosaicMarks(factor, np.zeros((*small, 3), np.uint8), *np.zeros((2, *small), np.uint8))


def _mark_window(
    rgb: NDArray[np.uint8],
    surveyed: NDArray[np.bool_],
    window: Window,
    mark: Callable[[NDArray[np.uint8]], WindowMarks],
    checks: SpotChecks,
    marked: MosaicMarks,
) -> tuple[NDArray[np.uint8], NDArray[np.uint8], NDArray[np.uint8]]:
    """Segment a window, and add it to `checks` and `marked`.

    Returns:
        The model's mask and all marks, both packed to bits, and the uncertainty levels.
    """
    surveyed = surveyed[window.inner]
    marks = levels = np.zeros(surveyed.shape, np.uint8)
    if surveyed.any():
        outer_marks, outer_levels = mark(rgb)
        marks = outer_marks[window.inner] * surveyed
        if outer_levels is not None:
            levels = outer_levels[window.inner] * surveyed
            marked.uncertain += overlays.count_uncertain(levels)
    mask = marks == overlays.CRACK
    rgb = rgb[window.inner]
    checks.add(rgb, surveyed)
    marked.surveyed += int(np.count_nonzero(surveyed))
    marked.cracked += int(np.count_nonzero(mask))
    sampled = rgb[::4, ::4][surveyed[::4, ::4]]
    marked.blank += 16 * int(np.isin(sampled.sum(axis=1), (0, 3 * 255)).sum())
    marked.brightest = max(marked.brightest, int(sampled.max(initial=0)))

    factor = marked.factor
    place = tuple(slice(side.start // factor, -(-side.stop // factor)) for side in window.core)
    marked.rgb[place] = overlays.shrunk_photo(rgb, factor)
    marked.rgb[place][~overlays.shrunk_marks(surveyed, factor)] = _NOT_SURVEYED
    for small, full in ((marked.small, marks), (marked.levels, levels)):
        small[place] = overlays.shrunk_marks(full, factor)
    return np.packbits(mask, axis=1), np.packbits(marks, axis=1), levels


def _check(mosaic: Mosaic, marked: MosaicMarks) -> None:
    if not marked.surveyed:
        raise EdgedeckError(
            f"{mosaic.path}: every pixel is transparent or no-data, so nothing was surveyed. "
            "Export it again, with the deck inside its bounds."
        )
    if mosaic.sixteen_bit and marked.brightest < 64:
        raise EdgedeckError(
            f"{mosaic.path}: a 16-bit file that uses under a quarter of its range, so its white "
            "level is unknown. Export it with 8 bits a channel, or stretched to the full 16."
        )


def read_filled(mosaic: Mosaic, box: Box, grey: int) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """Read part of a mosaic with its no-data pixels filled in.

    A pixel gets the same value whichever box it is read in.

    Args:
        mosaic: The open mosaic.
        box: The rows and columns to read.
        grey: The level that the model pads with.

    Returns:
        The RGB pixels (H, W, 3), and the mask (H, W) of those that hold data.
    """
    window = Window.around(box, _REACH, mosaic.shape)
    rgb, surveyed = mosaic.read(*window.outer)
    if not surveyed.any():
        rgb = np.full_like(rgb, grey)
    elif not surveyed.all():
        rgb = filled(rgb, surveyed, grey)
    return rgb[window.inner], surveyed[window.inner]


def filled(rgb: NDArray[np.uint8], surveyed: NDArray[np.bool_], grey: int) -> NDArray[np.uint8]:
    """Fill no-data areas and their rims with the mean colour nearby, or else with `grey`."""
    empty = (~surveyed).view(np.uint8)
    # Isolated pixels that happen to have the no-data value, as deep in a crack, get no rim.
    areas = cv2.morphologyEx(empty, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    rimmed = cv2.dilate(areas, np.ones((2 * _RIM + 1,) * 2, np.uint8))
    valid = (surveyed & (rimmed == 0)).view(np.uint8)

    def sums(levels: NDArray[np.uint8]) -> NDArray[np.int32]:
        side = 2 * _BLEND + 1
        return np.asarray(cv2.boxFilter(levels, cv2.CV_32S, (side, side), normalize=False), "i4")

    counts = sums(valid)
    edge = np.flatnonzero((counts > 0) & (valid == 0))
    counts = counts.take(edge)
    bands = []
    for band in cv2.split(rgb):
        means = sums(band * valid).take(edge) // counts
        bands.append(np.where(valid, band, np.uint8(grey)))
        bands[-1].put(edge, means)
    return np.asarray(cv2.merge(bands), np.uint8)
