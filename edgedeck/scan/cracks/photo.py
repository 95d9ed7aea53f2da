"""Scans one photo or orthomosaic for cracks, and writes its mask and overlay."""

import math
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import write_file
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.bands import write_png
from edgedeck.scan.cracks.grading import graded
from edgedeck.scan.cracks.measuring import measure, with_crack_ids
from edgedeck.scan.cracks.mosaic import WindowMarks, mark_mosaic, read_filled
from edgedeck.scan.cracks.plausibility import (
    CELL,
    STRONG,
    WEAK,
    has_unmarked_line,
    withholding_good,
)
from edgedeck.scan.cracks.result import Crack, PhotoResult
from edgedeck.scan.cracks.spot_checks import SpotChecks
from edgedeck.scan.cracks.wide_cracks import add_wide_cracks
from edgedeck.scan.inputs import ENDINGS
from edgedeck.sensors.mosaic import Mosaic, mosaic_size, open_mosaic
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.sensors.scales import PixelSize, check_scale
from edgedeck.sensors.survey.record import Settings
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.segmentation.evaluation import MIN_PROBABILITY
from edgedeck.tasks.segmentation.expected_f1 import ExpectedF1
from edgedeck.tasks.segmentation.hysteresis import level_limits, response_levels, to_mask
from edgedeck.tasks.segmentation.model import photo_settings
from edgedeck.tasks.segmentation.predictor import Segmenter, Tile
from edgedeck.tasks.segmentation.quality import PhotoWarning
from edgedeck.tasks.segmentation.tiling import Box
from edgedeck.tasks.uncertainty import sigmoid

Previews = dict[str, bytes]

_DEFAULT_LIMITS = Settings()
_SCALE_TOLERANCE = 0.02
_MAX_BLANK_SHARE = 0.02
_MARKING = 0.7  # The approximate share of a mosaic's scan time that is spent before measuring.


@dataclass(frozen=True)
class PhotoJob:
    """Holds the settings for scanning one photo.

    `name` is the photo's name in the report. Its output files are written under `out`, and their
    names start with `stem`. `mc` is the number of MC dropout passes.
    """

    name: str
    stem: str
    out: Path
    model: Predictor
    mc: int = 0
    seed: int = 0
    limits: Settings = _DEFAULT_LIMITS
    progress: Callable[[float], None] = lambda share: None
    """Called with the share of a mosaic that has been scanned, from 0 to 1."""
    take_ids: Callable[[int], int] = lambda count: 1
    """Reserves a given count of consecutive crack numbers, and returns the first."""

    @property
    def segmenter(self) -> Segmenter:
        assert isinstance(self.model, Segmenter)
        return self.model

    @property
    def files(self) -> dict[str, str]:
        return {k: self.stem + end for k, end in ENDINGS.items() if self.mc or k != "uncertainty"}


def scan_photo(path: Path, job: PhotoJob, mm_per_px: float | None) -> tuple[PhotoResult, Previews]:
    """Scan a photo or an orthomosaic for cracks, and write its output images.

    Args:
        path: The image file.
        job: The model, the settings and the output folder.
        mm_per_px: The scale. If it is None, a GeoTIFF's own scale is used. Without any scale, the
            cracks are segmented but not measured.

    Returns:
        The photo's result, and small JPEG previews by kind.
    """
    size = None if mm_per_px is None else PixelSize.square(check_scale(mm_per_px, job.name))
    if mosaic_size(path):
        with open_mosaic(path) as mosaic:
            return _scan_mosaic(mosaic, size, job)
    return _scan_whole(read_photo(path), size, job)


def _scan_whole(
    rgb: NDArray[np.uint8], size: PixelSize | None, job: PhotoJob
) -> tuple[PhotoResult, Previews]:
    """Scan a photo that fits in memory.

    Besides the photo, it holds at most two bytes per pixel. To save memory, the overlay is painted
    on the photo itself.
    """
    rgb, expected_f1, files = np.require(rgb, requirements=["W", "C"]), ExpectedF1(), job.files
    marks, levels, unmarked_line = _predict(rgb, job, expected_f1)
    uncertain = 0 if levels is None else overlays.count_uncertain(levels)
    warnings = job.segmenter.check_photo(rgb) or expected_f1.warnings()
    counts = marks.size, int(np.count_nonzero(marks)), uncertain
    result = _unmeasured_result(job, marks.shape, counts, warnings)
    write_png(job.out / files["mask"], marks)
    if levels is not None:
        write_png(job.out / files["uncertainty"], levels, overlays.RAMP.tobytes())
        levels = overlays.shrunk_marks(levels, overlays.preview_factor(marks.shape))
    add_wide_cracks(rgb, marks, job.segmenter)
    if size:
        cracks = measure(rgb.__getitem__, marks, marks.shape, size, job.limits)
        result = _with_cracks(result, cracks, size, unmarked_line, job)
    previews = overlays.previews(rgb, marks, levels, result.cracks)
    overlay = overlays.with_ids(overlays.tint(rgb, marks), result.cracks)
    write_file(job.out / files["overlay"], encode(overlay, ".jpg"))
    return result, previews


def _scan_mosaic(
    mosaic: Mosaic, given: PixelSize | None, job: PhotoJob
) -> tuple[PhotoResult, Previews]:
    size, warnings = _mosaic_scale(mosaic, given)
    expected_f1, unmarked_lines = ExpectedF1(), []

    def mark(rgb: NDArray[np.uint8]) -> WindowMarks:
        marks, levels, unmarked_line = _predict(rgb, job, expected_f1)
        unmarked_lines.append(unmarked_line)
        add_wide_cracks(rgb, marks, job.segmenter)
        return marks, levels

    files = {kind: job.out / file for kind, file in job.files.items()}
    marking, checks = _MARKING if size else 1, SpotChecks(job.segmenter)
    spec = job.segmenter.spec
    marked = mark_mosaic(
        mosaic, spec, mark, checks, files, lambda done: job.progress(marking * done)
    )
    if marked.blank > _MAX_BLANK_SHARE * marked.surveyed:
        advice = (
            f"{min(marked.blank / marked.surveyed, 1):.0%} of it is pure black or white, and "
            "counts as surveyed. If that is empty, export it with an alpha band or a no-data value."
        )
        warnings.append(PhotoWarning(cause="Partly blank", advice=advice))
    warnings += checks.warnings() or expected_f1.warnings()

    counts = marked.surveyed, marked.cracked, marked.uncertain
    result = _unmeasured_result(job, mosaic.shape, counts, warnings)
    if size:

        def pixels(box: Box) -> NDArray[np.uint8]:
            job.progress(marking + (1 - marking) * box[0].start / mosaic.shape[0])
            return read_filled(mosaic, box, photo_settings(spec)[0].grey)[0]

        cracks = measure(pixels, marked.marks, mosaic.shape, size, job.limits)
        result = _with_cracks(result, cracks, size, any(unmarked_lines), job)
    factor = overlays.preview_factor(marked.small.shape)
    levels = overlays.shrunk_marks(marked.levels, factor) if job.mc else None
    previews = overlays.previews(marked.rgb, marked.small, levels, result.cracks, marked.factor)
    overlay = overlays.tint(marked.rgb, marked.small)
    overlays.with_ids(overlay, result.cracks, marked.factor)
    write_file(files["overlay"], encode(overlay, ".jpg"))
    return result, previews


def _with_cracks(
    result: PhotoResult, cracks: list[Crack], size: PixelSize, unmarked_line: bool, job: PhotoJob
) -> PhotoResult:
    """Give the measured cracks their ids, add them to the result, and grade the photo."""
    cracks = with_crack_ids(cracks, job.take_ids(len(cracks)))
    return withholding_good(graded(result, cracks, size, job.limits), unmarked_line)


def _mosaic_scale(
    mosaic: Mosaic, given: PixelSize | None
) -> tuple[PixelSize | None, list[PhotoWarning]]:
    """Return the scale to measure with, and any warning. The user's scale overrides the file's."""
    try:
        stated = mosaic.pixel_size()
    except EdgedeckError as cause:
        advice = f"{cause}. Give --mm-per-px, or export it in UTM coordinates."
        return given, [] if given else [PhotoWarning(cause="Not measured", advice=advice)]
    if given and stated and abs(given.mm / stated.mm - 1) > _SCALE_TOLERANCE:
        advice = (
            f"measured at the {given.mm:.4g} mm a pixel that you gave, though the file states "
            f"{stated.mm:.4g}. Give it no scale to use its own."
        )
        return given, [PhotoWarning(cause="Two scales", advice=advice)]
    return given or stated, []


def _predict(
    rgb: NDArray[np.uint8], job: PhotoJob, expected_f1: ExpectedF1
) -> tuple[NDArray[np.uint8], NDArray[np.uint8] | None, bool]:
    """Run the model, and compute the sigmoid only where the logits are high enough to matter.

    Returns:
        The crack marks (H, W); with MC dropout, the uncertainty levels (H, W); and whether the
        model responds weakly along a line that it didn't mark.
    """
    marks = np.zeros(rgb.shape[:2], np.uint8)
    levels = np.zeros(marks.shape, np.uint8) if job.mc else None
    responses = np.zeros([-(-side // CELL) for side in rgb.shape[:2]], np.uint8)
    decision, lock = job.segmenter.decision, threading.Lock()
    weak = min(decision.threshold, MIN_PROBABILITY) / 2
    lowest = min(weak, level_limits(decision)[0] / 2)

    def keep(tile: Tile) -> None:
        likely = np.flatnonzero(tile.logits >= math.log(lowest / (1 - lowest)))
        places = np.divmod(likely, tile.logits.shape[1])
        probability = tile.logits[places]
        if len(probability):
            sigmoid(probability[None], probability[None])
        marks[tile.core][places] = response_levels(probability, decision)
        is_likely = probability >= decision.threshold
        strengths = np.where(is_likely, STRONG, WEAK * (probability >= weak)).astype(np.uint8)
        cells = [(each + side.start) // CELL for each, side in zip(places, tile.core, strict=True)]
        with lock:
            np.maximum.at(responses, tuple(cells), strengths)
            expected_f1.add(probability, is_likely, tile.logits.size)
        if levels is not None and tile.epistemic is not None:
            levels[tile.core] = overlays.levels(tile.epistemic)

    job.segmenter.for_each_tile(rgb, job.mc, job.seed, keep)
    marked = overlays.shrunk_marks(to_mask(marks, decision), CELL)
    marks *= overlays.CRACK
    return marks, levels, has_unmarked_line(responses, marked)


def _unmeasured_result(
    job: PhotoJob, shape: tuple[int, ...], counts: Sequence[int], warnings: list[PhotoWarning]
) -> PhotoResult:
    surveyed, cracked, uncertain = counts
    return PhotoResult(
        photo=job.name,
        width=shape[1],
        height=shape[0],
        crack_pixels=cracked,
        crack_share=cracked / surveyed,
        uncertain_share=uncertain / surveyed if job.mc else None,
        files=job.files,
        surveyed_pixels=surveyed,
        warnings=warnings,
    )
