"""From the numbers in a thermal file to Celsius, with no guess where two answers are likely."""

import math
import re
import unicodedata
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.thermal.plane import ZERO_CELSIUS, Plane, Unit

NAMES: dict[Unit, str] = {"c": "Celsius", "k": "kelvin", "f": "Fahrenheit"}

_UNIT = re.compile(
    r"(?:[°o]|deg(?:rees?)?\.?)?[ _]?(c|k|f|celsius|centigrade|kelvins?|fahrenheit)", re.IGNORECASE
)
_GIVE_UNIT = "Give `unit` (c, k or f) in survey.toml, or --unit to inspect."
_GIVE_SCALE = (
    "Give `scale` and `unit` in survey.toml, or --scale and --unit to inspect: many FLIR cores "
    "count 0.04 or 0.01 kelvin, which is `--scale 0.04 --unit k`."
)
# What a whole scene may be, and what one pixel may be, in Celsius.
_SCENE, _PIXEL = (-80, 150), (-150, 3000)
_FREEZING_F, _HOT_DECK_C = 32, 50


def named_unit(text: str) -> Unit | None:
    """The unit that all of the text names, such as "°F", "degC" or "Kelvin"."""
    found = _UNIT.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return next(unit for unit in NAMES if found[1].lower()[0] == unit) if found else None


def check_settings(path: Path, unit: Unit | None, scale: float | None, offset: float) -> None:
    if unit is not None and unit not in NAMES:
        raise EdgedeckError(f"{path}: the unit must be c, k or f, not {unit!r}.")
    if scale is not None and not 0 < scale < math.inf:
        raise EdgedeckError(f"{path}: the scale must be above 0, such as 0.04, not {scale}.")
    if not math.isfinite(offset):
        raise EdgedeckError(f"{path}: the offset must be a number, not {offset}.")


def to_celsius(
    path: Path, plane: Plane, unit: Unit | None, scale: float | None, offset: float
) -> tuple[Unit, list[str]]:
    """Converts the plane's values in place. Gives the unit that they were in, and warnings."""
    values, warnings = plane.values, list(plane.warnings)
    _blank_fill(values, plane.counts, warnings)
    if scale is None and plane.scale:
        scale, offset = plane.scale[0], plane.scale[1] + offset
    elif scale is not None and plane.scale and not np.allclose((scale, offset), plane.scale):
        warnings.append(
            f"It states a scale of {plane.scale[0]:g} and an offset of {plane.scale[1]:g}; "
            f"{scale:g} and {offset:g} are used, as given."
        )
    if scale is None and plane.counts:
        raise EdgedeckError(f"{path}: holds whole counts, and no scale for them. {_GIVE_SCALE}")
    values *= 1 if scale is None else scale
    values += offset

    if unit and plane.unit and unit != plane.unit:
        raise EdgedeckError(
            f"{path}: says that it is in {NAMES[plane.unit]}, but the unit given is "
            f"{NAMES[unit]}. Give none for this file."
        )
    unit = unit or plane.unit or _inferred(path, plane, warnings)
    values -= {"c": 0, "k": ZERO_CELSIUS, "f": _FREEZING_F}[unit]
    values /= 1.8 if unit == "f" else 1
    if not _SCENE[0] <= (typical := float(np.median(_sample(path, values)))) <= _SCENE[1]:
        raise EdgedeckError(
            f"{path}: read as {NAMES[unit]}, it is typically {typical:.4g} C, which no deck is. "
            "Check `scale` and `unit` in survey.toml, or --scale and --unit to inspect."
        )
    blank_impossible(values, warnings)
    return unit, warnings


def blank_impossible(celsius: NDArray[np.float32], warnings: list[str]) -> None:
    impossible = celsius < _PIXEL[0]
    impossible |= celsius > _PIXEL[1]
    if count := np.count_nonzero(impossible):
        celsius[impossible] = np.nan
        warnings.append(f"Pixels with no possible temperature, taken as no data: {count:,}.")


def _blank_fill(values: NDArray[np.float32], counts: bool, warnings: list[str]) -> None:
    """Mosaics are often filled out with a value that the file doesn't declare."""
    fill = values < -1e30
    fill |= values > 1e30
    for marker in (-9999, -10000, -32767, -32768, 65535):
        fill |= values == marker
    # Zero is a temperature too, but then other pixels come near it.
    zeros, near = np.count_nonzero(values == 0), 50 if counts else 2
    near_zero = np.count_nonzero(values < near) - np.count_nonzero(values <= -near)
    if zeros == near_zero > 0.01 * values.size:
        fill |= values == 0
    if count := np.count_nonzero(fill):
        values[fill] = np.nan
        warnings.append(f"Pixels that hold a filler, taken as no data: {count:,}.")


def _sample(path: Path, values: NDArray[np.float32]) -> NDArray[np.float32]:
    for step in (1 + values.size // 1_000_000, 1):
        some = values.ravel()[::step]
        if (known := some[np.isfinite(some)]).size:
            return known
    raise EdgedeckError(f"{path}: every pixel is no-data. Export it again.")


def _inferred(path: Path, plane: Plane, warnings: list[str]) -> Unit:
    sample = _sample(path, plane.values)
    typical = float(np.median(sample))
    if _SCENE[0] <= typical - ZERO_CELSIUS <= _SCENE[1]:
        return "k"
    if not _SCENE[0] <= typical <= _SCENE[1]:
        raise EdgedeckError(
            f"{path}: its values are typically {typical:.5g}, so they aren't degrees. {_GIVE_SCALE}"
        )
    if plane.doubt:
        raise EdgedeckError(f"{path}: {plane.doubt}. {_GIVE_UNIT}")
    if sample.min() >= 0 and sample.max() <= 1:
        raise EdgedeckError(
            f"{path}: its values all lie from 0 to 1, like a picture's levels and unlike "
            f"temperatures. If they are temperatures: {_GIVE_UNIT}"
        )
    if typical > _HOT_DECK_C:
        raise EdgedeckError(
            f"{path}: states no unit, and its typical {typical:.1f} could be Celsius or "
            f"Fahrenheit. {_GIVE_UNIT}"
        )
    if typical > _FREEZING_F:
        warnings.append(
            f"It states no unit, and its typical {typical:.1f} is taken as Celsius. If it is "
            "Fahrenheit, give `unit` in survey.toml, or --unit to inspect."
        )
    return "c"
