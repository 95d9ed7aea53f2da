"""Marks the cracks of an orthomosaic window by window, and writes its pictures as it goes."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.no_data import read_filled
from edgedeck.scan.cracks.packed_mask import PackedMask
from edgedeck.scan.cracks.png_writer import png_writer
from edgedeck.scan.cracks.spot_checks import SpotChecks
from edgedeck.sensors.mosaic import Mosaic
from edgedeck.store.spec import ModelSpec, Tiling
from edgedeck.tasks.segmentation.model import photo_settings
from edgedeck.tasks.segmentation.tiling import Window, common_tiling, window_rows

_OVERVIEW_PIXELS, _OVERVIEW_SIDE = 16_000_000, 16_000
_FACTORS = (1, 2, 4, 8, 16, 32)  # Windows start on multiples of each.
_NOT_SURVEYED = (205, 220, 240)


@dataclass(frozen=True)
class WindowMarks:
    """What the model makes of some pixels, each (H, W)."""

    mask: NDArray[np.bool_]
    epistemic: NDArray[np.float32] | None
    wide: NDArray[np.bool_] | None


@dataclass
class MosaicMarks:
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
    spec: ModelSpec,
    mark: Callable[[NDArray[np.uint8]], WindowMarks],
    checks: SpotChecks,
    files: Mapping[str, Path],
    progress: Callable[[float], None],
) -> MosaicMarks:
    """Writes the mask, and the uncertainty if `files` names it, at full size."""
    marked, (preprocessing, tiling) = _unmarked(mosaic.shape), photo_settings(spec)
    tiling = common_tiling([tiling, Tiling(stride=_FACTORS[-1], margin=0)])
    with ExitStack() as stack:
        add_mask = stack.enter_context(png_writer(files["mask"], mosaic.shape))
        add_levels = None
        if "uncertainty" in files:
            ramp = overlays.RAMP.tobytes()
            add_levels = stack.enter_context(png_writer(files["uncertainty"], mosaic.shape, ramp))
        # Two of the model's own tiles: no pixel runs more often than in a photo, on two cores.
        for band in window_rows(mosaic.shape, tiling, tiles_across=2):
            read = (read_filled(mosaic, window.outer, preprocessing.grey) for window in band)
            parts = [
                _mark(*each, w, mark, checks, marked) for each, w in zip(read, band, strict=True)
            ]
            masks, marks, levels = zip(*parts, strict=True)
            marked.marks.extend(marks)
            add_mask(255 * np.unpackbits(row, count=mosaic.shape[1]) for row in np.hstack(masks))
            if add_levels:
                add_levels(np.concatenate(row) for row in zip(*levels, strict=True))
            progress(band[0].own[0].stop / mosaic.shape[0])
        _check(mosaic, marked)
    return marked


def _unmarked(shape: tuple[int, int]) -> MosaicMarks:
    least = max((shape[0] * shape[1] / _OVERVIEW_PIXELS) ** 0.5, max(shape) / _OVERVIEW_SIDE)
    factor = next((each for each in _FACTORS if each >= least), _FACTORS[-1])
    small = (-(-shape[0] // factor), -(-shape[1] // factor))
    mask, wide = np.zeros((2, *small), np.bool_)
    return MosaicMarks(
        factor, np.zeros((*small, 3), np.uint8), mask, wide, np.zeros(small, np.uint8)
    )


def _mark(
    rgb: NDArray[np.uint8],
    surveyed: NDArray[np.bool_],
    window: Window,
    mark: Callable[[NDArray[np.uint8]], WindowMarks],
    checks: SpotChecks,
    marked: MosaicMarks,
) -> tuple[NDArray[np.uint8], NDArray[np.uint8], NDArray[np.uint8]]:
    """Adds a window to `checks` and `marked`. Gives its packed mask and marks, and its levels."""
    surveyed = surveyed[window.inner]
    mask = wide = np.zeros(surveyed.shape, np.bool_)
    levels = np.zeros(surveyed.shape, np.uint8)
    if surveyed.any():
        found = mark(rgb)
        mask = found.mask[window.inner] & surveyed
        if found.wide is not None:
            wide = found.wide[window.inner] & surveyed
        if found.epistemic is not None:
            epistemic = found.epistemic[window.inner] * surveyed
            marked.uncertain += int(np.count_nonzero(epistemic >= overlays.UNCERTAIN))
            levels = overlays.levels(epistemic)
    rgb = rgb[window.inner]
    checks.add(rgb, surveyed)
    marked.surveyed += int(np.count_nonzero(surveyed))
    marked.cracked += int(np.count_nonzero(mask))
    some = rgb[::4, ::4][surveyed[::4, ::4]]
    marked.blank += 16 * int(np.isin(some.sum(axis=1), (0, 3 * 255)).sum())
    marked.brightest = max(marked.brightest, int(some.max(initial=0)))

    factor = marked.factor
    place = tuple(slice(side.start // factor, -(-side.stop // factor)) for side in window.own)
    marked.rgb[place] = overlays.shrunk_photo(rgb, factor)
    marked.rgb[place][~overlays.shrunk_marks(surveyed, factor)] = _NOT_SURVEYED
    layers: Any = ((marked.mask, mask), (marked.wide, wide), (marked.levels, levels))
    for small, full in layers:
        small[place] = overlays.shrunk_marks(full, factor)
    return np.packbits(mask, axis=1), np.packbits(mask | wide, axis=1), levels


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
