"""The PDF's photos, and its radargrams in strips."""

import io
import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from PIL import Image as Picture
from reportlab.lib.utils import ImageReader
from reportlab.platypus import Flowable, Image, KeepTogether, Table

from edgedeck.report.deck.frame import PICK_COLOURS, ticks
from edgedeck.report.pdf.text import FONT, paragraph
from edgedeck.report.wording import STATE_NAMES, Numbers
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import LineResult, Picks
from edgedeck.scan.result import Pictured

_TALLEST = 175
_STRIP_M, _MOST_STRIPS = 15, 20
_LEFT, _BELOW, _HIGH = 26, 14, 75


def photos(gallery: Sequence[Pictured], numbers: Numbers, width: float) -> Iterator[Any]:
    """Each photo beside its marks."""
    system = numbers.system
    for photo, previews in gallery:
        caption = photo.photo
        if isinstance(photo, PhotoResult) and photo.crack_length_mm is not None:
            length = numbers.length(photo.crack_length_mm / 1000)
            caption += f": {STATE_NAMES[photo.state]}, {length} {system.length.symbol} of cracks"
            if photo.widest_mm:
                caption += f", up to {numbers.width(photo.widest_mm)} {system.small.symbol} wide"
        shown = [previews[kind] for kind in ("photo", "overlay") if kind in previews]
        pictures = [Image(io.BytesIO(e), width / 2 - 12, _TALLEST, "proportional") for e in shown]
        yield KeepTogether([paragraph(caption, "caption"), Table([pictures], hAlign="LEFT")])


def radargram(
    line: LineResult, picks: Picks, suspect_db: float, numbers: Numbers, width: float
) -> Iterator[Any]:
    """A line by rising station, in strips short enough to show each bar."""
    whole, unit = Picture.open(io.BytesIO(picks.radargram)), numbers.system.length
    count = min(math.ceil((line.to_m - line.from_m) / _STRIP_M), _MOST_STRIPS, whole.width)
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
    def __init__(
        self, jpeg: Any, ends: Any, picks: Picks, suspect_db: float, unit_m: float, width: float
    ) -> None:
        super().__init__()
        self._jpeg, self._ends, self._picks = jpeg, ends, picks
        self._suspect_db, self._unit_m = suspect_db, unit_m
        self.width, self.height = width, _HIGH + _BELOW

    def draw(self) -> None:
        canvas, picks, (first, last) = self.canv, self._picks, self._ends

        def x(station: Any) -> Any:
            return np.interp(station, self._ends, (_LEFT, self.width))

        def y(time_ns: Any) -> Any:
            return np.interp(time_ns, picks.times_ns, (self.height, _BELOW))

        self._jpeg.seek(0)
        canvas.drawImage(ImageReader(self._jpeg), _LEFT, _BELOW, self.width - _LEFT, _HIGH)
        canvas.setFont(FONT, 6.5)
        for tick in ticks(self._ends / self._unit_m, (last - first) / self._unit_m / 12):
            canvas.drawCentredString(x(tick * self._unit_m), 4, f"{tick:g}")
        for tick in ticks(picks.times_ns, np.ptp(picks.times_ns) / 4):
            canvas.drawRightString(_LEFT - 3, y(tick) - 2, f"{tick:g} ns")
        own, weak = (
            (picks.station_m >= first) & (picks.station_m < last),
            picks.level_db < -self._suspect_db,
        )
        canvas.setLineCap(1)
        canvas.setLineWidth(2.6)
        for kind, chosen in (("sound", own & ~weak), ("weak", own & weak)):
            dots = np.column_stack([x(picks.station_m[chosen]), y(picks.time_ns[chosen])]).round(1)
            canvas.setStrokeColor(PICK_COLOURS[kind])
            canvas.lines(np.hstack([dots, dots + 0.01]).tolist())
