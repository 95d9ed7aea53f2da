"""Finds a font for any character: matplotlib's DejaVu Sans, or else an installed font."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz as hb  # type: ignore[import-untyped]
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

FONT, BOLD = "DejaVuSans", "DejaVuSans-Bold"

_PLAIN_FAMILY = re.compile(r"(?i)sans|gothic|hei|msyh|pingfang|segoe|arial|nirmala|malgun")
_OTHER_STYLE = re.compile(r"(?i)bold|italic|oblique|light|thin|black|medium|condensed|mono")
# These fonts list characters that they only draw as boxes or symbols, or can't join together.
_PLACEHOLDERS = re.compile(r"(?i)last.?resort|blank|dings|unifont")


@cache
def _bundled_file(name: str) -> Path:
    """Return the path of a font that ships with matplotlib, without importing matplotlib."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return Path(spec.origin).parent / "mpl-data/fonts/ttf" / f"{name}.ttf"


for _name in (FONT, BOLD):
    pdfmetrics.registerFont(TTFont(_name, _bundled_file(_name)))


def font_for(letters: str, preferred: str) -> Any:
    """Find a font that has a glyph for every one of the given characters.

    Args:
        letters: The characters to draw.
        preferred: The font to try before the installed ones: `FONT` or `BOLD`.

    Returns:
        A HarfBuzz font, or None if no single font has all of the characters.
    """
    fonts = (
        font for font in _fonts(preferred) if all(font.get_nominal_glyph(ord(c)) for c in letters)
    )
    return next(fonts, None)


@cache
def system_font_files() -> list[Path]:
    """List the installed fonts, with regular sans-serif ones first."""
    from matplotlib.font_manager import findSystemFonts

    files = (path for path in map(Path, findSystemFonts()) if not _PLACEHOLDERS.search(path.name))
    return sorted(
        files,
        key=lambda f: (bool(_OTHER_STYLE.search(f.name)), not _PLAIN_FAMILY.search(f.name), f),
    )


def _fonts(preferred: str) -> Iterator[Any]:
    yield _opened(_bundled_file(preferred))
    yield from filter(None, map(_opened, system_font_files()))


@cache
def _opened(path: Path) -> Any:
    """Open a font. Return None if it is unreadable, has no outlines or has colour glyphs."""
    with suppress(OSError, hb.HarfBuzzError):
        face = hb.Face(hb.Blob.from_file_path(path))
        tables = set(face.table_tags)
        if tables & {"glyf", "CFF ", "CFF2"} and not tables & {"COLR", "CBDT", "sbix", "SVG "}:
            return hb.Font(face)
    return None
