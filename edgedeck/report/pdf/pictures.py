"""Lays out the PDF's photos, sensor maps and radargrams. Widths and heights are in points."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image as Picture
from reportlab.lib.utils import ImageReader
from reportlab.platypus import Flowable, Image, KeepTogether, Table

from edgedeck.core.errors import EdgedeckError
from edgedeck.report.deck.frame import PICK_COLOURS, ticks
from edgedeck.report.pdf.fonts import FONT
from edgedeck.report.pdf.text import paragraph
from edgedeck.report.wording import STATE_NAMES, Numbers
from edgedeck.scan.classes.result import ClassifiedPhoto
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import DeckResult, LineResult, Picks
from edgedeck.scan.input_files import InputFile
from edgedeck.scan.result import Pictured, ScanResult
from edgedeck.sensors.mosaic import mosaic_size
from edgedeck.sensors.photo import read_photo

_PHOTO_HEIGHT, _MAP_HEIGHT = 175, 560
_POINTS_PER_PIXEL = 0.45  # A limit on a map's pixel size, so that a small map isn't enlarged.
_WORST_FIRST = (3, 2, None, 1)  # An ungraded photo may be worse than a good one.
_STRIP_M, _MAX_STRIPS = 15, 20
_LEFT, _BELOW, _STRIP_HEIGHT = 26, 14, 75  # The first two are the margins for the axes' labels.


def worst_first(photos: Sequence[PhotoResult]) -> list[PhotoResult]:
    """Sort photos by their state, then by their widest crack, and then by how much is cracked."""
    return sorted(
        photos,
        key=lambda photo: (
            _WORST_FIRST.index(photo.state),
            -(photo.widest_mm or 0),
            -(photo.crack_length_mm or 0),
            -photo.crack_share,
        ),
    )


def worst_photos(result: ScanResult, count: int) -> list[Pictured]:
    """Return the `count` worst photos, each with its previews.

    The scan stores previews only for the photos with the most marks, so the others are drawn here
    from the original files. A photo whose previews can't be drawn gets an empty dictionary.
    """
    scan = result.summary
    if not scan.photos:
        return result.gallery[:count]
    stored = {photo.photo: previews for photo, previews in result.gallery}
    files = {file.name: file for file in scan.inputs}
    return [
        (photo, stored.get(photo.photo) or _previews(photo, files.get(photo.photo)))
        for photo in worst_first(scan.photos)[:count]
    ]


def _previews(photo: PhotoResult, file: InputFile | None) -> dict[str, bytes]:
    """Draw previews of a photo with its cracks, provided that its file hasn't changed."""
    if file and file.is_unchanged() and not mosaic_size(path := Path(file.path)):
        with suppress(EdgedeckError, OSError):
            factor = overlays.preview_factor((photo.height, photo.width))
            rgb = overlays.shrunk_photo(read_photo(path), factor)
            paths = [np.divide(e, factor).astype(np.int32) for c in photo.cracks for e in c.paths]
            marks = np.zeros(rgb.shape[:2], np.uint8)
            cv2.polylines(marks, paths, False, (overlays.CRACK,), 3)
            if photo.mm_per_px or not photo.crack_pixels:  # Without a scale, no crack is traced.
                return overlays.previews(rgb, marks, None, photo.cracks, factor)
    return {}


def sensor_maps(deck: DeckResult, numbers: Numbers, width: float) -> Iterator[list[Any]]:
    """Yield a caption and an image for each of the attenuation, cover and thermal maps."""
    # Imported here, so that a report of photos alone doesn't load matplotlib.
    from edgedeck.report.deck import plots

    for title, png in plots.layer_maps(deck, numbers.system, plots.SENSOR_MAPS):
        widest = min(width, Picture.open(io.BytesIO(png)).width * _POINTS_PER_PIXEL)
        picture = Image(io.BytesIO(png), widest, _MAP_HEIGHT, "proportional", hAlign="LEFT")
        yield [paragraph(title, "caption"), picture]


def photos(gallery: Sequence[Pictured], numbers: Numbers, width: float) -> Iterator[Any]:
    """Yield flowables that show each photo beside its overlay, under a caption."""
    system = numbers.system
    for photo, previews in gallery:
        caption = photo.photo
        if isinstance(photo, PhotoResult) and photo.crack_length_mm is not None:
            length = numbers.length(photo.crack_length_mm / 1000)
            caption += f": {STATE_NAMES[photo.state]} for cracking, "
            caption += f"{length} {system.length.symbol} of cracks"
            if photo.widest_mm:
                caption += f", up to {numbers.width(photo.widest_mm)} {system.small.symbol} wide"
        elif isinstance(photo, ClassifiedPhoto) and photo.label:
            caption += f": {photo.label}"
        if causes := ", ".join(warning.cause.lower() for warning in photo.warnings):
            caption += f". Warnings: {causes}"
        if not previews:
            yield paragraph(f"{caption}. For its picture, see {photo.files['overlay']}.", "cell")
            continue
        shown = [io.BytesIO(previews[kind]) for kind in ("photo", "overlay") if kind in previews]
        pictures = [Image(jpeg, width / 2 - 12, _PHOTO_HEIGHT, "proportional") for jpeg in shown]
        yield KeepTogether([paragraph(caption, "caption"), Table([pictures], hAlign="LEFT")])


def radargram(
    line: LineResult, picks: Picks, suspect_db: float, numbers: Numbers, width: float
) -> Iterator[Any]:
    """Lay out a radargram in strips that are short enough to show each bar.

    Args:
        line: The line's position. Stations are drawn increasing to the right.
        picks: The line's radargram and its picked bars.
        suspect_db: The attenuation, as a positive number of dB, beyond which a bar is drawn as
            weak.
        numbers: The formatter for the report's units.
        width: The available width, in points.

    Yields:
        A flowable for each strip, with its caption.
    """
    whole, unit = Picture.open(io.BytesIO(picks.radargram)), numbers.system.length
    count = min(math.ceil((line.to_m - line.from_m) / _STRIP_M), _MAX_STRIPS, whole.width)
    half = (line.to_m - line.from_m) / (line.traces - 1) / 2
    columns = np.linspace(0, whole.width, count + 1).round()
    ends = np.interp(columns, (0, whole.width), (line.from_m - half, line.to_m + half))
    for index in range(count):
        part = whole.crop((columns[index], 0, columns[index + 1], whole.height))
        part.save(jpeg := io.BytesIO(), "JPEG", quality=80)
        caption = f"{line.file}, at offset {numbers.length(line.offset_m)} {unit.symbol}"
        caption += f": part {index + 1} of {count}" * (count > 1)
        strip = _Strip(jpeg, ends[index : index + 2], picks, suspect_db, unit.size, width)
        yield KeepTogether([paragraph(caption, "caption"), strip])


class _Strip(Flowable):  # type: ignore[misc]
    """One section of a radargram, with its axes and a dot for each picked bar."""

    def __init__(
        self, jpeg: Any, ends: Any, picks: Picks, suspect_db: float, unit_m: float, width: float
    ) -> None:
        super().__init__()
        self._jpeg, self._ends, self._picks = jpeg, ends, picks
        self._suspect_db, self._unit_m = suspect_db, unit_m
        self.width, self.height = width, _STRIP_HEIGHT + _BELOW

    def draw(self) -> None:
        canvas, picks, (first, last) = self.canv, self._picks, self._ends

        def x(station: Any) -> Any:
            return np.interp(station, self._ends, (_LEFT, self.width))

        def y(time_ns: Any) -> Any:
            return np.interp(time_ns, picks.times_ns, (self.height, _BELOW))

        self._jpeg.seek(0)
        canvas.drawImage(ImageReader(self._jpeg), _LEFT, _BELOW, self.width - _LEFT, _STRIP_HEIGHT)
        canvas.setFont(FONT, 6.5)
        for tick in ticks(self._ends / self._unit_m, (last - first) / self._unit_m / 12):
            canvas.drawCentredString(x(tick * self._unit_m), 4, f"{tick:g}")
        for tick in ticks(picks.times_ns, np.ptp(picks.times_ns) / 4):
            canvas.drawRightString(_LEFT - 3, y(tick) - 2, f"{tick:g} ns")
        in_strip = (picks.station_m >= first) & (picks.station_m < last)
        weak = picks.level_db < -self._suspect_db
        canvas.setLineCap(1)
        canvas.setLineWidth(2.6)
        for kind, chosen in (("sound", in_strip & ~weak), ("weak", in_strip & weak)):
            dots = np.column_stack([x(picks.station_m[chosen]), y(picks.time_ns[chosen])]).round(1)
            canvas.setStrokeColor(PICK_COLOURS[kind])
            canvas.lines(np.hstack([dots, dots + 0.01]).tolist())
