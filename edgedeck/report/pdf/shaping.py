"""Typesets text that ReportLab can't: right-to-left scripts, joined scripts and fallback fonts.

HarfBuzz chooses and positions the glyphs. They are drawn as outlines, which works for every font
format and avoids embedding the user's fonts. The same text is also written invisibly, so that it
can be searched and copied.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

import uharfbuzz as hb  # type: ignore[import-untyped]
from bidi import get_display  # type: ignore[import-untyped]
from fontTools.pens.basePen import BasePen  # type: ignore[import-untyped]
from fontTools.unicodedata import script  # type: ignore[import-untyped]
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import FILL_NON_ZERO
from reportlab.platypus import Flowable

from edgedeck.report.pdf.fonts import BOLD, FONT, font_for

JOINERS = "\u200c\u200d"
"""The zero-width non-joiner and joiner, which are part of how Persian and Indic names are spelt."""

_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz")
_SIMPLE = frozenset(
    letter
    for code in pdfmetrics.getFont(FONT).face.charToGlyph
    if code <= 0xFFFF
    and code in pdfmetrics.getFont(BOLD).face.charToGlyph
    and unicodedata.bidirectional(letter := chr(code)) not in ("R", "AL", "AN", "NSM", "BN")
) | {"\n"}


def is_simple(words: str) -> bool:
    """Return whether the default font can draw the text left to right, without shaping."""
    return _SIMPLE.issuperset(words)


@dataclass(frozen=True)
class _Glyph:
    """A positioned glyph. Its offsets and its advance are in ems."""

    font: Any
    index: int
    x: float
    y: float
    advance: float


class ShapedParagraph(Flowable):  # type: ignore[misc]
    """A ReportLab flowable for a paragraph in any script.

    A character that no font has is printed as its code point, such as [U+6865]. The attribute
    `lacks_letters` is then set on the canvas, so that the page's footer can explain this.
    """

    def __init__(self, lines: Sequence[str], style: Any) -> None:
        super().__init__()
        self._given, self.style = lines, style
        self._lines: list[tuple[str, str]] = []

    def wrap(self, width: float, _: float) -> tuple[float, float]:
        font, ems = self.style.fontName, width / self.style.fontSize
        self._lines = [
            (line, _direction(given))
            for given in self._given
            for line in _wrapped(given, font, ems)
        ]
        self.width, self.height = width, len(self._lines) * self.style.leading
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Any]:
        self.wrap(width, height)
        lines, count = [line for line, _ in self._lines], int(height // self.style.leading)
        parts = (lines[:count], lines[count:]) if count > 0 else ()
        return [ShapedParagraph(part, self.style) for part in parts if part]

    def draw(self) -> None:
        self.canv.setFillColor(self.style.textColor)
        for number, (line, direction) in enumerate(self._lines):
            base = self.height - self.style.fontSize - number * self.style.leading
            self._draw_line(line, direction, base)

    def _draw_line(self, line: str, direction: str, base: float) -> None:
        canvas, size, x = self.canv, self.style.fontSize, 0.0
        if _printable(line) != line:
            canvas.lacks_letters = True
        path = canvas.beginPath()
        for glyph in _shaped(line, self.style.fontName, direction):
            origin = (x + glyph.x * size, base + glyph.y * size)
            glyph.font.draw_glyph_with_pen(
                glyph.index, _Pen(path, origin, size / glyph.font.face.upem)
            )
            x += glyph.advance * size
        if not line.strip():
            return
        canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)
        # PDF readers expect right-to-left text to be stored in visual order.
        seen = str(get_display(line, base_dir=direction))
        hidden = canvas.beginText(0, base)
        hidden.setTextRenderMode(3)
        hidden.setFont(FONT, size)
        hidden.setHorizScale(100 * x / max(pdfmetrics.stringWidth(seen, FONT, size), 1))
        hidden.textOut(seen)
        canvas.saveState()
        canvas.addLiteral(f"/Span << /ActualText <FEFF{seen.encode('utf-16-be').hex()}> >> BDC")
        canvas.drawText(hidden)
        canvas.addLiteral("EMC")
        canvas.restoreState()


def text_width(words: str, font: str, size: float) -> float:
    """Measure one line of text, in points."""
    if is_simple(words):
        return float(pdfmetrics.stringWidth(words, font, size))
    return size * sum(glyph.advance for glyph in _shaped(words, font, _direction(words)))


class _Pen(BasePen):  # type: ignore[misc]
    """Adds a glyph's outline to a ReportLab path."""

    def __init__(self, path: Any, origin: tuple[float, float], scale: float) -> None:
        super().__init__(None)
        self._path, self._origin, self._scale = path, origin, scale

    def _placed(self, *points: tuple[float, float]) -> list[float]:
        return [round(self._origin[k] + p[k] * self._scale, 2) for p in points for k in (0, 1)]

    def _moveTo(self, point: Any) -> None:
        self._path.moveTo(*self._placed(point))

    def _lineTo(self, point: Any) -> None:
        self._path.lineTo(*self._placed(point))

    def _curveToOne(self, *points: Any) -> None:
        self._path.curveTo(*self._placed(*points))

    def _closePath(self) -> None:
        self._path.close()


def _wrapped(words: str, font: str, ems: float) -> Iterator[str]:
    """Break text into lines: at spaces, or between letters where a word is longer than a line."""
    line, used = "", 0.0
    for word in re.findall(r"[^ ]+ *", words):
        for piece in [word] if text_width(word.rstrip(), font, 1) <= ems else _clusters(word):
            if line and used + text_width(piece.rstrip(), font, 1) > ems:
                yield line.rstrip()
                line, used = "", 0
            line, used = line + piece, used + text_width(piece, font, 1)
    yield line.rstrip()


def _clusters(words: str) -> list[str]:
    """Split text into base characters, each with its combining marks and joiners."""
    clusters: list[str] = []
    for letter in words:
        if clusters and (unicodedata.category(letter)[0] == "M" or letter in JOINERS):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _direction(words: str) -> str:
    """Return "R" if the text is mostly right-to-left, and otherwise "L".

    Going by the majority keeps an English sentence left-to-right when it has an Arabic name in it.
    """
    kinds = list(map(unicodedata.bidirectional, words))
    return "R" if kinds.count("R") + kinds.count("AL") > kinds.count("L") else "L"


def _visible(letters: str) -> str:
    """Remove the joiners and variation selectors, which need no glyph."""
    return re.sub(f"[{JOINERS}\ufe00-\ufe0f\U000e0100-\U000e01ef]", "", letters)


@lru_cache(maxsize=4096)
def _printable(words: str) -> str:
    """Replace each cluster that no font can draw with its code points, such as [U+6865]."""
    return "".join(
        cluster
        if font_for(_visible(cluster), FONT)
        else "".join(f"[U+{ord(c):04X}]" for c in cluster)
        for cluster in _clusters(words)
    )


@lru_cache(maxsize=4096)
def _shaped(words: str, preferred: str, direction: str) -> list[_Glyph]:
    """Shape one line of text, and return its glyphs from left to right."""
    words = _printable(words)
    runs = list(_runs(words, preferred, direction))
    # Put the runs in visual order, by rule L2 of the Unicode bidirectional algorithm.
    for level in range(max((run[0] for run in runs), default=0), 0, -1):
        stretches = groupby(runs, key=lambda run: run[0] >= level)
        runs = [run for reverse, group in stretches for run in list(group)[:: -1 if reverse else 1]]
    glyphs = []
    for level, font, start, length in runs:
        buffer = hb.Buffer()
        # Pass the whole line as context, so that letters join across the ends of the run.
        buffer.add_codepoints(list(map(ord, words)), start, length)
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = "und"  # Otherwise the system locale would affect the choice of glyphs.
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            sizes = (place.x_offset, place.y_offset, place.x_advance)
            glyphs.append(_Glyph(font, info.codepoint, *(e / font.face.upem for e in sizes)))
    return glyphs


def _runs(words: str, preferred: str, direction: str) -> Iterator[tuple[int, Any, int, int]]:
    """Split text into runs of one embedding level, script and font, in reading order.

    Yields:
        Each run's level, font, start and length.
    """
    # python-bidi exposes the levels only in its debug output, which has one per UTF-8 byte.
    report = str(get_display(words, base_dir=direction, debug=True)) if words else ""
    levels = list(map(int, re.findall(r"Level\(\s*(\d+)", report.rpartition("levels:")[2])))
    keyed, start = [], 0
    for cluster in _clusters(words):
        name = script(cluster[0])
        keyed.append(((levels[start], "" if name in _NO_SCRIPT else name), cluster))
        start += len(cluster.encode())
    start = 0
    for (level, _), group in groupby(keyed, key=lambda each: each[0]):
        clusters = [cluster for _, cluster in group]
        whole = "".join(clusters)
        for run in [whole] if font_for(_visible(whole), preferred) else clusters:
            font = font_for(_visible(run), preferred) or font_for(_visible(run), FONT)
            yield level, font, start, len(run)
            start += len(run)
