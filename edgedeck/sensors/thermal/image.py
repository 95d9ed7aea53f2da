"""Convert the raw values of a thermal image to Celsius, and refuse an ambiguous unit."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError

Unit = Literal["c", "k", "f"]

ZERO_CELSIUS = 273.15

_MAKERS = (
    "flir", "fluke", "testo", "seek", "infiray", "infisense", "iray", "hikmicro", "guide",
    "infratec", "optris", "workswell", "topdon", "thermal", "teax", "jenoptik", "infrared",
)  # fmt: skip
_XMP_MARKS = (b">LWIR<", b'"LWIR"', b"InfraredCamera", b"TlinearGain")

NAMES: dict[Unit, str] = {"c": "Celsius", "k": "kelvin", "f": "Fahrenheit"}

_UNIT = re.compile(
    r"(?:[°o]|deg(?:rees?)?\.?)?[ _]?(c|k|f|celsius|centigrade|kelvins?|fahrenheit)", re.IGNORECASE
)
_GIVE_UNIT = "Give `unit` (c, k or f) in survey.toml, or --unit to inspect."
_GIVE_SCALE = (
    "Give `scale` and `unit` in survey.toml, or --scale and --unit to inspect: many FLIR cores "
    "count 0.04 or 0.01 kelvin, which is `--scale 0.04 --unit k`."
)
# The plausible ranges in Celsius of a scene's median and of a single pixel.
_SCENE, _PIXEL = (-80, 150), (-150, 3000)
_FREEZING_F, _HOT_DECK_C = 32, 50


@dataclass(frozen=True)
class RawImage:
    """A thermal image's values as the file stores them, before conversion to Celsius."""

    values: NDArray[np.float32]  # Upright, (H, W), with NaN for no data.
    format: str
    unit: Unit | None = None  # The unit, if the file states it.
    scale: tuple[float, float] | None = None  # The scale and offset that the file states.
    counts: bool = False  # Whether the values mean nothing without a scale.
    doubt: str | None = None  # The reason why the unit must not be inferred, if any.
    warnings: list[str] = field(default_factory=list)
    doubtful: bool = False  # Whether a warning means that its contrasts may be wrong.


def false_colour(path: Path) -> EdgedeckError:
    return EdgedeckError(
        f"{path}: a false-colour picture or a photo holds no temperatures. Give the camera's own "
        "radiometric JPEG, or export the temperatures as TIFF or CSV from its software."
    )


def is_ir_camera(make_and_model: str, xmp: bytes) -> bool:
    by_maker = any(word.startswith(_MAKERS) for word in make_and_model.lower().split())
    return by_maker or any(mark in xmp for mark in _XMP_MARKS)


def named_unit(text: str) -> Unit | None:
    """Return the unit that the whole text names, such as "°F", "degC" or "Kelvin", or None."""
    match = _UNIT.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return next(unit for unit in NAMES if match[1].lower()[0] == unit) if match else None


def to_celsius(
    path: Path, raw: RawImage, unit: Unit | None, scale: float | None, offset: float
) -> Unit:
    """Convert `raw.values` to Celsius in place, with NaN for fill values and impossible ones.

    Args:
        path: The image's file, for error messages.
        raw: The image as it was read. New warnings are appended to `raw.warnings`.
        unit: The unit after scaling. By default it is taken from the file, or else inferred.
        scale: The factor to multiply the values by. It overrides the file's scale and offset.
        offset: The amount to add after scaling.

    Returns:
        The unit that the values were read in.

    Raises:
        EdgedeckError: If the unit or scale is missing or ambiguous, the unit contradicts the file,
            or the temperatures are implausible.
    """
    values = raw.values
    _blank_fill(raw)
    if scale is None and raw.scale:
        scale, offset = raw.scale[0], raw.scale[1] + offset
    elif scale is not None and raw.scale and not np.allclose((scale, offset), raw.scale):
        raw.warnings.append(
            f"It states a scale of {raw.scale[0]:g} and an offset of {raw.scale[1]:g}; "
            f"{scale:g} and {offset:g} are used, as given."
        )
    if scale is None and raw.counts:
        raise EdgedeckError(f"{path}: holds raw counts, and no scale for them. {_GIVE_SCALE}")
    values *= 1 if scale is None else scale
    values += offset

    if unit and raw.unit and unit != raw.unit:
        raise EdgedeckError(
            f"{path}: says that it is in {NAMES[raw.unit]}, but the unit given is "
            f"{NAMES[unit]}. Don't give a unit for this file."
        )
    unit = unit or raw.unit or _infer_unit(path, raw, scaled=scale is not None)
    values -= {"c": 0, "k": ZERO_CELSIUS, "f": _FREEZING_F}[unit]
    values /= 1.8 if unit == "f" else 1
    if not _SCENE[0] <= (typical := float(np.median(_sample(path, values)))) <= _SCENE[1]:
        raise EdgedeckError(
            f"{path}: read as {NAMES[unit]}, its median is {typical:.4g} C, which is implausible. "
            "Check `scale` and `unit` in survey.toml, or --scale and --unit to inspect."
        )
    blank_impossible(raw)
    return unit


def blank_impossible(raw: RawImage) -> None:
    """Replace impossible temperatures with NaN. The values must already be in Celsius."""
    impossible = raw.values < _PIXEL[0]
    impossible |= raw.values > _PIXEL[1]
    if count := np.count_nonzero(impossible):
        raw.values[impossible] = np.nan
        raw.warnings.append(f"Pixels with no possible temperature, taken as no data: {count:,}.")


def _blank_fill(raw: RawImage) -> None:
    """Replace a mosaic's fill values with NaN. Files often don't declare them as no-data."""
    values = raw.values
    fill = values < -1e30
    fill |= values > 1e30
    for marker in (-9999, -10000, -32767, -32768, 65535):
        fill |= values == marker
    # Zero can be a real temperature, but then other pixels have values near it.
    zeros, near = np.count_nonzero(values == 0), 50 if raw.counts else 2
    near_zero = np.count_nonzero(values < near) - np.count_nonzero(values <= -near)
    if zeros == near_zero > 0.01 * values.size:
        fill |= values == 0
    if count := np.count_nonzero(fill):
        values[fill] = np.nan
        raw.warnings.append(f"Pixels that hold a fill value, taken as no data: {count:,}.")


def _sample(path: Path, values: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return up to about a million of the finite values, as a flat array."""
    for step in (1 + values.size // 1_000_000, 1):
        subsample = values.ravel()[::step]
        if (finite := subsample[np.isfinite(subsample)]).size:
            return finite
    raise EdgedeckError(f"{path}: every pixel is no-data. Export it again.")


def _infer_unit(path: Path, raw: RawImage, scaled: bool) -> Unit:
    sample = _sample(path, raw.values)
    typical = float(np.median(sample))
    is_whole = not scaled and (sample == sample.round()).all()
    if is_whole and abs(typical) <= _SCENE[1] + ZERO_CELSIUS:
        raise EdgedeckError(
            f"{path}: holds whole numbers around {typical:.0f} and states no unit, so they could "
            "be degrees or tenths of one. Give `unit` (c, k or f) in survey.toml, and for tenths "
            "`scale = 0.1`; or --unit and --scale to inspect."
        )
    if _SCENE[0] <= typical - ZERO_CELSIUS <= _SCENE[1]:
        return "k"
    if not _SCENE[0] <= typical <= _SCENE[1]:
        raise EdgedeckError(
            f"{path}: its values are typically {typical:.5g}, so they aren't degrees. {_GIVE_SCALE}"
        )
    if raw.doubt:
        raise EdgedeckError(f"{path}: {raw.doubt}. {_GIVE_UNIT}")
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
        raw.warnings.append(
            f"It states no unit, and its typical {typical:.1f} is taken as Celsius. If it is "
            "Fahrenheit, give `unit` in survey.toml, or --unit to inspect."
        )
    return "c"
