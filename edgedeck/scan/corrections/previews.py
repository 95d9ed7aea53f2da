"""The report's pictures of photos, drawn again where a review changed their cracks."""

from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
import simplejpeg
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.findings import Findings
from edgedeck.scan.result import PICTURED, Pictured, Summary
from edgedeck.sensors.mosaic import mosaic_size
from edgedeck.sensors.photo import read_photo


def reviewed_gallery(findings: Findings, summary: Summary) -> list[Pictured]:
    """The most marked photos, and then those that a crack was drawn on."""
    photos = {photo.photo: photo for photo in summary.all_photos}
    changed = {e.file for e in summary.review.corrections if e.action == "rejected"}
    drawn = [p.photo for p in summary.photos if any(crack.id[0] == "D" for crack in p.cracks)]
    gallery = []
    for name in dict.fromkeys([*findings.previews, *drawn[:PICTURED]]):
        photo, previews = photos[name], findings.previews.get(name, {})
        if isinstance(photo, PhotoResult) and photo.mm_per_px and name in {*changed, *drawn}:
            with suppress(EdgedeckError):
                rgb = _small(previews, Path(findings.sources[name]))
                previews = _redrawn(rgb, photo) | {
                    k: v for k, v in previews.items() if k != "overlay"
                }
        gallery += [(photo, previews)] if previews else []
    return gallery


def _small(previews: dict[str, bytes], source: Path) -> NDArray[np.uint8]:
    if previews:
        return np.asarray(simplejpeg.decode_jpeg(previews["photo"]))
    if mosaic_size(source):
        raise EdgedeckError(f"{source}: is too large to read again for a preview.")
    rgb = read_photo(source)
    return overlays.shrunk_photo(rgb, overlays.preview_factor(rgb.shape))


def _redrawn(rgb: NDArray[np.uint8], photo: PhotoResult) -> dict[str, bytes]:
    factor, marks = photo.width / rgb.shape[1], np.zeros(rgb.shape[:2], np.uint8)
    paths = [np.divide(path, factor).astype(np.int32) for c in photo.cracks for path in c.paths]
    cv2.polylines(marks, paths, False, (overlays.CRACK,), 3)
    return overlays.previews(rgb, marks, None, photo.cracks, round(factor))
