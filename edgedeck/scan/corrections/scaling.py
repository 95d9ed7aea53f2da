"""Applies the scale that the inspector measured from a ruler in a photo."""

import math
from collections.abc import Callable
from pathlib import Path

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.corrections.sources import is_as_scanned
from edgedeck.scan.cracks.grading import graded, width_state
from edgedeck.scan.cracks.measuring import measure, with_crack_ids
from edgedeck.scan.cracks.result import Crack, PhotoResult
from edgedeck.scan.findings import Findings
from edgedeck.scan.review_record import Review, Scale
from edgedeck.sensors.mosaic import mosaic_size
from edgedeck.sensors.photo import read_photo
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.survey.record import Settings
from edgedeck.tasks.segmentation.quality import PhotoWarning

_IDS_PER_PHOTO = 1000
_OLD_SCALE_WARNINGS = ("Two scales", "Not measured")
_NO_WIDE_SEARCH = PhotoWarning(
    cause="Scaled after the scan",
    advice="only a scan with a scale measures very wide cracks. Check the whole photo in the "
    "review, or scan again with --mm-per-px; the ruler's scale still applies.",
    hides_defects=True,
)


def with_cracks_measured(
    findings: Findings, review: Review, folder: Path, locate: Callable[[str], Path] | None = None
) -> Findings:
    """Measure the cracks of each photo that had no scale in the scan but has one in the review.

    Each photo has its own block of ids, so they don't depend on the order of scaling.

    Args:
        findings: The scan's findings. They are returned as they are if nothing is to be measured.
        review: The scan's review.
        folder: The scan's folder.
        locate: Gives the path of a mask by its name, if that isn't in the folder yet.

    Raises:
        EdgedeckError: If such a photo is missing, was replaced, or is too large to measure here.
    """
    photos = findings.summary.photos
    wanted = {scale.file for scale in review.scale} - findings.measured.keys()
    measured = {}
    for index, photo in enumerate(photos):
        if photo.mm_per_px or photo.photo not in wanted:
            continue
        path = Path(findings.sources[photo.photo])
        if not (path.is_file() and is_as_scanned(findings, folder, photo.photo, path)):
            raise EdgedeckError(
                f"{path}: was moved or replaced since the scan, so its cracks can't be measured. "
                "Put it back, or remove its [[scale]] from review.toml."
            )
        mask = locate(photo.files["mask"]) if locate else folder / photo.files["mask"]
        cracks = _measure(path, mask, findings.survey.settings)
        last = max((int(c.id[1:]) for each in photos for c in each.cracks), default=0)
        first = (math.ceil(last / _IDS_PER_PHOTO) + index) * _IDS_PER_PHOTO + 1
        measured[photo.photo] = with_crack_ids(cracks, first)
    if not measured:
        return findings
    return findings.model_copy(update={"measured": findings.measured | measured})


def scaled_photo(
    photo: PhotoResult, scale: Scale, findings: Findings, is_checked: bool
) -> PhotoResult:
    """Return a photo with its cracks measured and graded at a ruler's scale."""
    limits, factor = findings.survey.settings, scale.mm_per_px / (photo.mm_per_px or 1)
    cracks = photo.cracks if photo.mm_per_px else findings.measured[photo.photo]
    warnings = [each for each in photo.warnings if each.cause not in _OLD_SCALE_WARNINGS]
    warnings += [] if photo.mm_per_px or is_checked else [_NO_WIDE_SEARCH]
    return graded(
        photo.model_copy(update={"warnings": warnings}),
        [_resized(crack, factor, limits) for crack in cracks],
        PixelSize.square(scale.mm_per_px),
        limits,
    )


def _measure(path: Path, mask: Path, limits: Settings) -> list[Crack]:
    if not mosaic_size(path):
        rgb, marks = read_photo(path), read_photo(mask)[..., 0]
        cracks = measure(rgb.__getitem__, marks, marks.shape, PixelSize.square(1), limits)
        if len(cracks) <= _IDS_PER_PHOTO:
            return cracks
    raise EdgedeckError(f"{path}: is too large to measure in a review. Scan it with --mm-per-px.")


def _resized(crack: Crack, factor: float, limits: Settings) -> Crack:
    mean, largest = (w and round(w * factor, 4) for w in (crack.mean_width_mm, crack.max_width_mm))
    changes = {
        "length_mm": round(crack.length_mm * factor, 3),
        "mean_width_mm": mean,
        "max_width_mm": largest,
        "state": width_state(largest, limits) if largest else None,
    }
    return crack.model_copy(update=changes)
