"""The PDF's paragraphs and tables. All text is escaped, so a note can't become markup."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import LongTable, Paragraph

from edgedeck.report.tables import Table

FONT, BOLD = "DejaVuSans", "DejaVuSans-Bold"
GREY = "#59636e"

_spec = find_spec("matplotlib")  # Its fonts have Latin, Greek and Cyrillic letters.
assert _spec and _spec.origin
for _name in (FONT, BOLD):
    _file = Path(_spec.origin).parent / "mpl-data/fonts/ttf" / f"{_name}.ttf"
    pdfmetrics.registerFont(TTFont(_name, _file))

_CELL, _PADDING = 7.5, 4
_SIZES: dict[str, dict[str, Any]] = {
    "title": {"fontName": BOLD, "fontSize": 18, "leading": 23, "spaceAfter": 10},
    "heading": {"fontName": BOLD, "fontSize": 12, "spaceBefore": 14, "keepWithNext": True},
    "caption": {"fontSize": 8, "spaceBefore": 6, "textColor": GREY, "keepWithNext": True},
    "lead": {"fontSize": 10.5, "leading": 15},
    "body": {},
    "warning": {"textColor": "#9a5b00"},
    "cell": {"fontSize": _CELL, "leading": 9.5, "spaceAfter": 0},
}
_BODY = {"fontName": FONT, "fontSize": 9, "leading": 13, "spaceAfter": 5}
_STYLES = {name: ParagraphStyle(name, **_BODY | own) for name, own in _SIZES.items()}


def plain(words: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in words)


def paragraph(words: str, style: str = "body") -> Any:
    return Paragraph("<br/>".join(escape(plain(e)) for e in words.splitlines()), _STYLES[style])


def table(content: Table, width: float) -> Any:
    """A table as wide as the page. Its header, unless that is blank, repeats on each."""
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
        return paragraph(words, "cell") if wraps else plain(words)

    rows = [[cell(*each) for each in enumerate(row)] for row in content.rows]
    size, headed = _CELL * min(width / fixed, 1), any(content.header)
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
    longest = sorted(column, key=len)[-3:]
    return float(max(pdfmetrics.stringWidth(e, FONT, _CELL) for e in longest) + 2 * _PADDING + 2)
