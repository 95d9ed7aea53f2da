"""This module parses typed lengths and defines the display units. Internal values are SI."""

import math
import re
import unicodedata
from dataclasses import dataclass
from typing import Final, Literal

from edgedeck.core.errors import EdgedeckError

FOOT: Final = 0.3048
INCH: Final = 0.0254
LONGEST_M: Final = 100_000

UNIT_WORDS: Final = {
    **dict.fromkeys(("m", "metre", "metres", "meter", "meters"), 1.0),
    **dict.fromkeys(("ft", "foot", "feet"), FOOT),
    **dict.fromkeys(("in", "inch", "inches"), INCH),
    "cm": 0.01,
    "mm": 0.001,
}
"""The size of each unit in metres."""

_METRES = {
    **UNIT_WORDS,
    **dict.fromkeys(("'", "\u2032", "\u2019"), FOOT),
    **dict.fromkeys(('"', "\u2032\u2032", "\u201d", "''"), INCH),
}
_NUMBER = r"((?:\d+(?:\s+|\s*-\s*))?\d+\s*/\s*\d+|\d+(?:[.,]\d*)?|[.,]\d+)"
# A space is inserted here, or Unicode normalization would join the numerator of a typeset fraction
# to the whole number before it.
_TYPESET_FRACTION = re.compile(
    r"(?<=[0-9])(?=[\u00b2\u00b3\u00b9\u00bc-\u00be\u2074-\u2079\u2150-\u215f])"
)
_LENGTH = re.compile(
    rf"([-+]?)\s*{_NUMBER}\s*([^\d\s.,/-]*)\.?(?:\s*-?\s*{_NUMBER}\s*([^\d\s.,/]+)\.?)?"
)
_LONGEST_TEXT = 50
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")


class MissingUnit(EdgedeckError):
    """A length was typed as a number without a unit."""


def unit_size(name: str) -> float:
    """Return the size of a named unit in metres, or raise `EdgedeckError` if it is unknown."""
    if (size := _METRES.get(name.strip().casefold())) is None:
        raise EdgedeckError(f"{name!r} isn't a unit of length. Use m, cm, mm, ft or in.")
    return size


def metres(typed: object, bare: float | None = None) -> float:
    """Parse a length such as "2ft", "0,6 m" or "5 ft 6 1/2 in".

    Args:
        typed: The length, as text or as a number.
        bare: The size in metres of the unit to assume for a number that has none.

    Returns:
        The length in metres. It may be negative.

    Raises:
        MissingUnit: If there is no unit and `bare` isn't given.
        EdgedeckError: If the text isn't a length, is ambiguous or exceeds `LONGEST_M`.
    """
    if isinstance(typed, int | float) and not isinstance(typed, bool):
        terms, sign = [(float(min(abs(typed), 1e300)), "")], math.copysign(1, typed > 0 or -1)
    else:
        text = unicodedata.normalize("NFKC", _TYPESET_FRACTION.sub(" ", str(typed)))
        text = text.replace("\u2212", "-").replace("\u2044", "/").strip()
        match = _LENGTH.fullmatch(text) if len(text) <= _LONGEST_TEXT else None
        if not match or (match[4] and not match[3]):
            raise EdgedeckError(f"{typed!r} isn't a length. Type it as 2 ft, 1/16 in or 0.6 m.")
        sign, pairs = -1 if match[1] == "-" else 1, (match.group(2, 3), match.group(4, 5))
        terms = [(_number(number, typed), unit) for number, unit in pairs if number]
    if not (sizes := [unit_size(unit) if unit else bare or 0 for _, unit in terms])[0]:
        raise MissingUnit(f"{typed} has no unit. Type it as {typed} ft or {typed} m.")
    if len(terms) == 2 and sizes != [FOOT, INCH]:
        raise EdgedeckError(f"{typed!r} isn't one length. Type it as 2 ft, 5 ft 6 in or 0.6 m.")
    length = sum(number * size for (number, _), size in zip(terms, sizes, strict=True))
    if not length <= LONGEST_M:
        raise EdgedeckError(f"{typed} is past the limit of {LONGEST_M // 1000} km.")
    return round(sign * length, 9) + 0.0


def _number(text: str, typed: object) -> float:
    if "/" in text:
        *whole, numerator, denominator = map(int, re.findall(r"\d+", text))
        if numerator >= denominator:  # "11/2" is more likely 1 1/2 than 5.5.
            raise EdgedeckError(
                f"{typed!r} has a fraction that isn't below 1. Put a space after the whole "
                "number, as in 1 1/2 in."
            )
        return sum(whole) + numerator / denominator
    if _THOUSANDS.fullmatch(text):
        raise EdgedeckError(
            f"{typed!r} could mean {text.replace(',', '')} or {text.replace(',', '.')}. "
            "Type one of those."
        )
    return float(text.replace(",", "."))


@dataclass(frozen=True)
class Unit:
    """A display unit has a symbol, a `key` that ends column names, and a `size` in m or m²."""

    symbol: str
    key: str
    size: float


@dataclass(frozen=True)
class System:
    """A unit system sets the display units for lengths, areas and small dimensions."""

    length: Unit
    area: Unit
    small: Unit
    """The unit for concrete cover and crack widths."""


SystemName = Literal["si", "us"]
SYSTEMS: Final[dict[SystemName, System]] = {
    "si": System(Unit("m", "m", 1), Unit("m²", "m2", 1), Unit("mm", "mm", 0.001)),
    "us": System(Unit("ft", "ft", FOOT), Unit("ft²", "ft2", FOOT**2), Unit("in", "in", INCH)),
}


def system_of(typed: str) -> SystemName:
    """Return "us" if a typed length or unit name uses feet or inches, and otherwise "si"."""
    words = re.findall(r"[^\d\s.,+-]+", unicodedata.normalize("NFKC", typed).casefold())
    return "us" if any(_METRES.get(word) in (FOOT, INCH) for word in words) else "si"
