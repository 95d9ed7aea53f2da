"""Marks the cracks of an orthomosaic window by window, and writes its pictures as it goes."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.report import pictures
from edgedeck.report.png_rows import png_rows
from edgedeck.scan.cracks.no_data import read_filled
from edgedeck.scan.cracks.spot_checks import SpotChecks
from edgedeck.scan.cracks.windows import MARGIN, PackedMask, Window, bands
from edgedeck.sensors.mosaic import Mosaic

_OVERVIEW_PIXELS, _OVERVIEW_SIDE = 16_000_000, 16_000
_FACTORS = (1, 2, 4, 8, 16, 32)  # Windows start on multiples of each.
_NOT_SURVEYED = (205, 220, 240)


@dataclass(frozen=True)
class Marks:
    """What the model makes of some pixels, each (H, W)."""

    mask: NDArray[np.bool_]
    doubt: NDArray[np.float32] | None
    wide: NDArray[np.bool_] | None


@dataclass
class Marked:
    """A mosaic's counts, its marks for measuring, and pictures of it reduced by `factor`."""

    factor: int
    rgb: NDArray[np.uint8]
    mask: NDArray[np.bool_]
    wide: NDArray[np.bool_]
    levels: NDArray[np.uint8]
    marks: PackedMask = field(default_factory=PackedMask)
    surveyed: int = 0
    cracked: int = 0
    uncertain: int = 0
    blank: int = 0
    """Surveyed pixels that are pure black or white."""
    brightest: int = 0


def mark_mosaic(
    mosaic: Mosaic,
    mark: Callable[[NDArray[np.uint8]], Marks],
    checks: SpotChecks,
    files: Mapping[str, Path],
    progress: Callable[[float], None],
) -> Marked:
    """Writes the mask, and the uncertainty if `files` names it, at full size."""
    marked = _unmarked(mosaic.shape)
    with ExitStack() as stack:
        add_mask = stack.enter_context(png_rows(files["mask"], mosaic.shape))
        add_levels = None
        if "uncertainty" in files:
            ramp = pictures.RAMP.tobytes()
            add_levels = stack.enter_context(png_rows(files["uncertainty"], mosaic.shape, ramp))
        for band in bands(mosaic.shape, MARGIN):
            parts = [_mark(mosaic, window, mark, checks, marked) for window in band]
            masks, marks, levels = zip(*parts, strict=True)
            marked.marks.extend(marks)
            add_mask(255 * np.unpackbits(row, count=mosaic.shape[1]) for row in np.hstack(masks))
            if add_levels:
                add_levels(np.concatenate(row) for row in zip(*levels, strict=True))
            progress(band[0].own[0].stop / mosaic.shape[0])
        _check(mosaic, marked)
    return marked


def _unmarked(shape: tuple[int, int]) -> Marked:
    least = max((shape[0] * shape[1] / _OVERVIEW_PIXELS) ** 0.5, max(shape) / _OVERVIEW_SIDE)
    factor = next((each for each in _FACTORS if each >= least), _FACTORS[-1])
    small = (-(-shape[0] // factor), -(-shape[1] // factor))
    mask, wide = np.zeros((2, *small), np.bool_)
    return Marked(factor, np.zeros((*small, 3), np.uint8), mask, wide, np.zeros(small, np.uint8))


def _mark(
    mosaic: Mosaic,
    window: Window,
    mark: Callable[[NDArray[np.uint8]], Marks],
    checks: SpotChecks,
    marked: Marked,
) -> tuple[NDArray[np.uint8], NDArray[np.uint8], NDArray[np.uint8]]:
    """Adds a window to `checks` and `marked`. Gives its packed mask and marks, and its levels."""
    rgb, surveyed = read_filled(mosaic, window.outer)
    surveyed = surveyed[window.inner]
    mask = wide = np.zeros(surveyed.shape, np.bool_)
    levels = np.zeros(surveyed.shape, np.uint8)
    if surveyed.any():
        found = mark(rgb)
        mask = found.mask[window.inner] & surveyed
        if found.wide is not None:
            wide = found.wide[window.inner] & surveyed
        if found.doubt is not None:
            doubt = found.doubt[window.inner] * surveyed
            marked.uncertain += int(np.count_nonzero(doubt >= pictures.UNCERTAIN))
            levels = pictures.levels(doubt)
    rgb = rgb[window.inner]
    checks.add(rgb, surveyed)
    marked.surveyed += int(np.count_nonzero(surveyed))
    marked.cracked += int(np.count_nonzero(mask))
    some = rgb[::4, ::4][surveyed[::4, ::4]]
    marked.blank += 16 * int(np.isin(some.sum(axis=1), (0, 3 * 255)).sum())
    marked.brightest = max(marked.brightest, int(some.max(initial=0)))

    factor = marked.factor
    place = tuple(slice(side.start // factor, -(-side.stop // factor)) for side in window.own)
    marked.rgb[place] = pictures.shrunk_photo(rgb, factor)
    marked.rgb[place][~pictures.shrunk_marks(surveyed, factor)] = _NOT_SURVEYED
    layers: Any = ((marked.mask, mask), (marked.wide, wide), (marked.levels, levels))
    for small, full in layers:
        small[place] = pictures.shrunk_marks(full, factor)
    return np.packbits(mask, axis=1), np.packbits(mask | wide, axis=1), levels


def _check(mosaic: Mosaic, marked: Marked) -> None:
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
