"""Scans one photo or orthomosaic: its pictures on disk, and what was found."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import write_file
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.grading import graded
from edgedeck.scan.cracks.measuring import measure
from edgedeck.scan.cracks.mosaic import WindowMarks, mark_mosaic, read_filled
from edgedeck.scan.cracks.result import Crack, PhotoResult
from edgedeck.scan.cracks.spot_checks import SpotChecks
from edgedeck.scan.cracks.wide_cracks import wide_cracks
from edgedeck.scan.inputs import ENDINGS
from edgedeck.sensors.mosaic import Mosaic, mosaic_size, open_mosaic
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.sensors.scales import PixelSize, check_scale
from edgedeck.sensors.survey.record import Settings
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.segmentation.doubt import Doubt
from edgedeck.tasks.segmentation.model import photo_settings
from edgedeck.tasks.segmentation.predictor import Segmenter
from edgedeck.tasks.segmentation.quality import PhotoWarning
from edgedeck.tasks.segmentation.tiling import Box

Previews = dict[str, bytes]

_LIMITS = Settings()
_SAME_SCALE = 0.02
_MUCH_BLANK = 0.02
_MARKING = 0.7  # About the share of a mosaic's time that comes before its measuring.


@dataclass(frozen=True)
class PhotoJob:
    """What to do with one photo. `stem` starts the names of its files under `out`."""

    name: str
    stem: str
    out: Path
    model: Predictor
    mc: int = 0
    seed: int = 0
    limits: Settings = _LIMITS
    progress: Callable[[float], None] = lambda share: None
    """Told the share of a mosaic that is done."""
    first_id: int = 1

    @property
    def segmenter(self) -> Segmenter:
        assert isinstance(self.model, Segmenter)
        return self.model

    @property
    def files(self) -> dict[str, str]:
        return {k: self.stem + end for k, end in ENDINGS.items() if self.mc or k != "uncertainty"}


def scan_photo(path: Path, job: PhotoJob, mm_per_px: float | None) -> tuple[PhotoResult, Previews]:
    """Writes a photo's files. Without `mm_per_px`, a GeoTIFF's own scale is used."""
    size = None if mm_per_px is None else PixelSize.square(check_scale(mm_per_px, job.name))
    if mosaic_size(path):
        with open_mosaic(path) as mosaic:
            return _scan_mosaic(mosaic, size, job)
    return _scan_whole(read_photo(path), size, job)


def _scan_whole(
    rgb: NDArray[np.uint8], size: PixelSize | None, job: PhotoJob
) -> tuple[PhotoResult, Previews]:
    mask, epistemic = _predict(rgb, job, doubt := Doubt())
    wide = wide_cracks(rgb, mask, job.segmenter) if size else None

    write_file(job.out / job.files["mask"], encode(mask.view(np.uint8) * 255, ".png"))
    uncertain = 0
    if epistemic is not None:
        write_file(job.out / job.files["uncertainty"], overlays.uncertainty_png(epistemic))
        uncertain = int(np.count_nonzero(epistemic >= overlays.UNCERTAIN))

    counts = mask.size, int(np.count_nonzero(mask)), uncertain
    result = _counted(job, mask.shape, counts, job.segmenter.check_photo(rgb) or doubt.warnings())
    if size and wide is not None:
        cracks = measure(rgb.__getitem__, mask | wide, mask.shape, size, job.limits)
        result = graded(result, _numbered(cracks, job), size, job.limits)
    overlay = overlays.with_ids(overlays.overlay(rgb, mask, wide), result.cracks)
    write_file(job.out / job.files["overlay"], encode(overlay, ".jpg"))
    return result, overlays.previews(rgb, mask, epistemic, wide, result.cracks)


def _scan_mosaic(
    mosaic: Mosaic, given: PixelSize | None, job: PhotoJob
) -> tuple[PhotoResult, Previews]:
    size, warnings = _mosaic_scale(mosaic, given)
    doubt = Doubt()

    def mark(rgb: NDArray[np.uint8]) -> WindowMarks:
        mask, epistemic = _predict(rgb, job, doubt)
        return WindowMarks(mask, epistemic, wide_cracks(rgb, mask, job.segmenter) if size else None)

    files = {kind: job.out / file for kind, file in job.files.items()}
    first, checks = _MARKING if size else 1, SpotChecks(job.segmenter)
    spec = job.segmenter.spec
    marked = mark_mosaic(mosaic, spec, mark, checks, files, lambda done: job.progress(first * done))
    if marked.blank > _MUCH_BLANK * marked.surveyed:
        advice = (
            f"{min(marked.blank / marked.surveyed, 1):.0%} of it is pure black or white, and "
            "counts as surveyed. If that is empty, export it with an alpha band or a no-data value."
        )
        warnings.append(PhotoWarning(cause="Partly blank", advice=advice))
    warnings += checks.warnings() or doubt.warnings()

    counts = marked.surveyed, marked.cracked, marked.uncertain
    result = _counted(job, mosaic.shape, counts, warnings)
    if size:

        def pixels(box: Box) -> NDArray[np.uint8]:
            job.progress(first + (1 - first) * box[0].start / mosaic.shape[0])
            return read_filled(mosaic, box, photo_settings(spec)[0].grey)[0]

        cracks = measure(pixels, marked.marks, mosaic.shape, size, job.limits)
        result = graded(result, _numbered(cracks, job), size, job.limits)
    overlay = overlays.overlay(marked.rgb, marked.mask, marked.wide)
    write_file(
        files["overlay"], encode(overlays.with_ids(overlay, result.cracks, marked.factor), ".jpg")
    )
    del overlay
    epistemic = marked.levels * np.float32(overlays.FULL_SCALE / 255) if job.mc else None
    return result, overlays.previews(
        marked.rgb, marked.mask, epistemic, marked.wide, result.cracks, marked.factor
    )


def _numbered(cracks: Sequence[Crack], job: PhotoJob) -> list[Crack]:
    return [c.model_copy(update={"id": f"C{n}"}) for n, c in enumerate(cracks, job.first_id)]


def _mosaic_scale(
    mosaic: Mosaic, given: PixelSize | None
) -> tuple[PixelSize | None, list[PhotoWarning]]:
    """The scale to measure by, and any warning. One that the user gave comes first."""
    try:
        own = mosaic.pixel_size()
    except EdgedeckError as cause:
        advice = f"{cause}. Give --mm-per-px, or export it in UTM coordinates."
        return given, [] if given else [PhotoWarning(cause="Not measured", advice=advice)]
    if given and own and abs(given.mm / own.mm - 1) > _SAME_SCALE:
        advice = (
            f"measured at the {given.mm:.4g} mm a pixel that you gave, though the file states "
            f"{own.mm:.4g}. Give it no scale to use its own."
        )
        return given, [PhotoWarning(cause="Two scales", advice=advice)]
    return given or own, []


def _predict(
    rgb: NDArray[np.uint8], job: PhotoJob, doubt: Doubt
) -> tuple[NDArray[np.bool_], NDArray[np.float32] | None]:
    """The mask and `epistemic`, without the probabilities, which take much memory."""
    prediction = job.segmenter.predict(rgb, mc=job.mc, seed=job.seed)
    doubt.add(prediction.probability, prediction.mask)
    return prediction.mask, prediction.epistemic if job.mc else None


def _counted(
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
