"""Redraws the report's photo previews where a review has changed what they show."""

from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
import simplejpeg
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.corrections.photos import defects_on
from edgedeck.scan.corrections.sources import is_as_scanned
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.findings import Findings
from edgedeck.scan.result import PICTURED, Pictured, Summary
from edgedeck.scan.review_record import Review
from edgedeck.sensors.mosaic import mosaic_size
from edgedeck.sensors.photo import encode, read_photo

_DEFECT_COLOUR, _LABEL_SIZE = (11, 92, 173), 0.45


def reviewed_gallery(findings: Findings, summary: Summary, review: Review) -> list[Pictured]:
    """Return previews of the most marked photos, and then of those that the inspector drew on."""
    photos = {photo.photo: photo for photo in summary.all_photos}
    corrections = [each for each in summary.review.corrections if each.file in photos]
    changed = {each.file for each in corrections if each.action in ("rejected", "scaled")}
    drawn = list(dict.fromkeys(each.file for each in corrections if each.id.startswith("D")))
    gallery = []
    for name in dict.fromkeys([*findings.previews, *drawn[:PICTURED]]):
        photo, previews = photos[name], findings.previews.get(name, {})
        if isinstance(photo, PhotoResult) and photo.mm_per_px and name in {*changed, *drawn}:
            with suppress(EdgedeckError, OSError):
                rgb = _preview_pixels(findings, Path(summary.out), name)
                unchanged = {kind: jpeg for kind, jpeg in previews.items() if kind != "overlay"}
                previews = _redrawn(rgb, photo, review) | unchanged
        gallery += [(photo, previews)] if previews else []
    return gallery


def _preview_pixels(findings: Findings, folder: Path, name: str) -> NDArray[np.uint8]:
    if previews := findings.previews.get(name):
        return np.asarray(simplejpeg.decode_jpeg(previews["photo"]))
    source = Path(findings.sources[name])
    if mosaic_size(source) or not is_as_scanned(findings, folder, name, source):
        raise EdgedeckError(f"{source}: is too large for a preview, or was replaced.")
    rgb = read_photo(source)
    return overlays.shrunk_photo(rgb, overlays.preview_factor(rgb.shape))


def _redrawn(rgb: NDArray[np.uint8], photo: PhotoResult, review: Review) -> dict[str, bytes]:
    factor, marks = photo.width / rgb.shape[1], np.zeros(rgb.shape[:2], np.uint8)
    paths = [np.divide(path, factor).astype(np.int32) for c in photo.cracks for path in c.paths]
    cv2.polylines(marks, paths, False, (overlays.CRACK,), 3)
    outlined = rgb.copy()
    for defect in defects_on(photo, review):
        outline = np.divide(defect.pixels, factor).astype(np.int32)
        cv2.polylines(outlined, [outline], True, _DEFECT_COLOUR, 2, cv2.LINE_AA)
        label, font = f"{defect.id} {defect.kind}", cv2.FONT_HERSHEY_SIMPLEX
        (wide, tall), _ = cv2.getTextSize(label, font, _LABEL_SIZE, 1)
        left, base = np.maximum(outline.min(axis=0) - (0, 5), (2, tall + 2)).tolist()
        cv2.rectangle(
            outlined, (left - 2, base - tall - 2), (left + wide + 2, base + 3), (255,) * 3, -1
        )
        cv2.putText(
            outlined, label, (left, base), font, _LABEL_SIZE, _DEFECT_COLOUR, 1, cv2.LINE_AA
        )
    overlay = overlays.previews(outlined, marks, None, photo.cracks, round(factor))["overlay"]
    return {"photo": encode(rgb, ".jpg"), "overlay": overlay}
