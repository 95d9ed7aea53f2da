"""Loads a scanned photo with its cracks, and recovers its pixels as they were when scanned."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.result import Crack, PhotoResult
from edgedeck.scan.findings import Findings
from edgedeck.scan.result import ScanResult
from edgedeck.sensors.photo import pixel_count, read_photo
from edgedeck.sensors.survey.outlines import Point

MAX_PIXELS, _MAX_SIDE = 65_000_000, 32_000  # OpenCV can't warp a longer side.

# Every photo of a coarse scale gets this warning until a crack is found in it, so counting it would
# hide each first crack. Registration refuses a pair in which only one photo is coarse.
_COARSE = "Too coarse"
_JPEG_ERROR = 20  # The most that compression moves the mean of nine pixels, in grey levels.
_AMBER = 60  # The amber tint raises red minus blue by about twice this.
_JPEG_BLOCK, _BESIDE = np.ones((17, 17), np.uint8), np.ones((3, 3), np.uint8)

Pixels = NDArray[np.uint8]


class NotComparableError(Exception):
    """Raised when two photos can't be compared. The message is a sentence that says why."""


class TooLargeError(NotComparableError):
    def __init__(self) -> None:
        super().__init__(
            f"It is too large to align: the limit is {MAX_PIXELS // 10**6} megapixels for a photo, "
            "and 16 for a mosaic. Give it corners in both surveys to compare it on the plan."
        )


@dataclass(frozen=True, eq=False)
class ScannedPhoto:
    """Holds one photo of a scan, both as reviewed and as the model found it."""

    result: PhotoResult
    unreviewed: PhotoResult
    folder: Path
    """The scan's folder."""
    source: Path
    """Where the photo was when it was scanned."""
    corners: list[Point] | None

    @property
    def name(self) -> str:
        return self.result.photo

    @property
    def rejected(self) -> list[Crack]:
        kept = {crack.id for crack in self.result.cracks}
        return [crack for crack in self.unreviewed.cracks if crack.id not in kept]

    @property
    def doubts(self) -> list[str]:
        """The reasons that the photo may hide cracks which another at its scale would show."""
        causes = (each.cause for each in self.result.warnings if each.hides_defects)
        return [cause for cause in causes if cause != _COARSE]

    def read(self) -> Pixels:
        """Return the photo as RGB (H, W, 3).

        A year later, the file has often been moved, or replaced by a newer photo. So it is used
        only if it agrees with the scan's own overlay, from which the photo is otherwise recovered.

        Raises:
            NotComparableError: If the scan's folder has no full-size overlay and mask.
        """
        shape = (self.result.height, self.result.width)
        if shape[0] * shape[1] > MAX_PIXELS or max(shape) > _MAX_SIDE:
            raise TooLargeError
        overlay = self._picture("overlay")
        if overlay.shape[:2] != shape:  # A large mosaic's overlay is reduced.
            raise TooLargeError
        marked = self._picture("mask")[..., 0] > 0
        labels = overlays.with_ids(np.full(overlay.shape, 128, np.uint8), self.unreviewed.cracks)
        labelled = (labels[..., 0] != 128).view(np.uint8)
        with suppress(EdgedeckError, OSError):
            if pixel_count(self.source) == marked.size:
                rgb = read_photo(self.source)
                if rgb.shape == overlay.shape and _agree(rgb, overlay, labelled | marked):
                    return rgb
        levels = grey(overlay)
        tint = grey(overlays.tint(np.zeros((1, 1, 3), np.uint8), np.full((1, 1), overlays.CRACK)))
        levels[marked] = (2 * (levels[marked].astype(int) - tint.item())).clip(0, 255)
        restored = cv2.inpaint(levels, cv2.dilate(labelled, _BESIDE), 3, cv2.INPAINT_TELEA)
        return np.asarray(cv2.cvtColor(restored, cv2.COLOR_GRAY2RGB), np.uint8)

    def _picture(self, kind: str) -> Pixels:
        try:
            return read_photo(self.folder / self.result.files[kind])
        except (EdgedeckError, OSError) as error:
            raise NotComparableError(f"The scan's {kind} can't be read. {error}") from error


def scanned_photos(folder: Path, findings: Findings, scan: ScanResult) -> list[ScannedPhoto]:
    placed = findings.deck.photos if findings.deck else {}
    unreviewed = {photo.photo: photo for photo in scan.found}
    return [
        ScannedPhoto(
            photo,
            unreviewed[photo.photo],
            folder,
            Path(findings.sources[photo.photo]),
            placed[photo.photo].corners if photo.photo in placed else None,
        )
        for photo in scan.summary.photos
    ]


def grey(rgb: Pixels) -> Pixels:
    return np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), np.uint8)


def _agree(rgb: Pixels, overlay: Pixels, drawn_on: Pixels) -> bool:
    """Tell whether an overlay shows this photo, wherever nothing was drawn on it."""
    # Wide cracks are tinted amber, and are not in the mask.
    tinted, original = (cv2.subtract(each[..., 0], each[..., 2]) for each in (overlay, rgb))
    amber = cv2.subtract(tinted, original)
    drawn_on = np.asarray(cv2.dilate(drawn_on | (amber > _AMBER), _JPEG_BLOCK))
    difference = cv2.absdiff(*(cv2.blur(grey(each), (3, 3)) for each in (rgb, overlay)))
    return bool(difference[drawn_on == 0].max(initial=0) <= _JPEG_ERROR)
