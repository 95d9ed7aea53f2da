"""Builds the PDF's paragraphs and tables. All text is escaped, so a note can't become markup."""

import unicodedata
from collections.abc import Sequence
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import LongTable, Paragraph

from edgedeck.report.pdf.fonts import BOLD, FONT
from edgedeck.report.pdf.shaping import JOINERS, ShapedParagraph, is_simple, text_width
from edgedeck.report.tables import Table

GREY = "#59636e"

_CELL_FONT_SIZE, _PADDING = 7.5, 4
_OVERRIDES: dict[str, dict[str, Any]] = {
    "title": {"fontName": BOLD, "fontSize": 18, "leading": 23, "spaceAfter": 10},
    "heading": {"fontName": BOLD, "fontSize": 12, "spaceBefore": 14, "keepWithNext": True},
    "caption": {"fontSize": 8, "spaceBefore": 6, "textColor": GREY, "keepWithNext": True},
    "lead": {"fontSize": 10.5, "leading": 15},
    "body": {},
    "warning": {"textColor": "#9a5b00"},
    "alarm": {"fontName": BOLD, "textColor": "#c62828"},
    "footer": {"fontSize": 7, "leading": 8.5, "textColor": GREY},
    "cell": {"fontSize": _CELL_FONT_SIZE, "leading": 9.5, "spaceAfter": 0},
}
_BODY = {"fontName": FONT, "fontSize": 9, "leading": 13, "spaceAfter": 5}
_STYLES = {
    name: ParagraphStyle(name, **_BODY | overrides) for name, overrides in _OVERRIDES.items()
}


def plain(words: str) -> str:
    """Normalize text to NFC, drop invisible formatting, and turn control characters into spaces.

    Joiners are kept. An undecodable byte of a file name becomes the Unicode replacement character.
    """
    if words.isascii() and words.isprintable():
        return words
    replacements = {"Cc": " ", "Zl": " ", "Zp": " ", "Cf": "", "Cs": "\ufffd"}
    return "".join(
        letter if letter in JOINERS else replacements.get(unicodedata.category(letter), letter)
        for letter in unicodedata.normalize("NFC", words)
    )


def paragraph(words: str, style: str = "body") -> Any:
    """Return a paragraph flowable in a named style, shaped by HarfBuzz if the text needs it."""
    lines = list(map(plain, words.splitlines()))
    if all(map(is_simple, lines)):
        return Paragraph("<br/>".join(map(escape, lines)), _STYLES[style])
    return ShapedParagraph(lines, _STYLES[style])


def table(content: Table, width: float) -> Any:
    """Lay out a table `width` points wide. Its header, unless blank, repeats on each page."""
    columns = list(zip(content.header, *content.rows, strict=True))
    needs = [_width(column) for column in columns]
    wrapping = [index for index, kind in enumerate(content.kinds) if kind == "t"]
    fixed = sum(need for index, need in enumerate(needs) if index not in wrapping)
    wanted = sum(min(needs[index], width / 2) for index in wrapping)
    widths = [need * width / fixed for need in needs] if not wrapping else needs.copy()
    for index in wrapping:
        widths[index] = max(width - fixed, width / 4) * min(needs[index], width / 2) / wanted

    def cell(index: int, words: str) -> Any:
        wraps = index in wrapping and (_width([words]) > widths[index] or "\n" in words)
        return paragraph(words, "cell") if wraps or not is_simple(plain(words)) else plain(words)

    rows = [[cell(*each) for each in enumerate(row)] for row in content.rows]
    size, headed = _CELL_FONT_SIZE * min(width / fixed, 1), any(content.header)
    style = [
        ("FONT", (0, 0), (-1, -1), FONT, size, 9.5),
        ("FONT", (0, 0), (-1, 0) if headed else (0, -1), BOLD, size * 0.9, 9.5),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LINEBELOW", (0, 0), (-1, -1), 0.3, "#d5d9de"),
        *((side, (0, 0), (-1, -1), _PADDING) for side in ("LEFTPADDING", "RIGHTPADDING")),
        *(("ALIGN", (i, 0), (i, -1), "RIGHT") for i, k in enumerate(content.kinds) if k == "n"),
    ]
    cells = [content.header] * headed + rows
    return LongTable(cells, widths, style=style, repeatRows=int(headed), splitInRow=1, spaceAfter=6)


def _width(column: Sequence[str]) -> float:
    """Estimate the width that a column needs, in points, from its three longest cells."""
    longest = sorted(column, key=len)[-3:]
    return max(text_width(plain(e), FONT, _CELL_FONT_SIZE) for e in longest) + 2 * _PADDING + 2
