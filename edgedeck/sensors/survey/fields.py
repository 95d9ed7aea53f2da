"""Define the field types of hand-written TOML files, such as lengths with units."""

from typing import Annotated, Any

import pydantic
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from edgedeck.core.units import metres
from edgedeck.sensors.survey.outlines import check_corners, check_outline
from edgedeck.sensors.table import as_label

_WIDEST_STRIP_M = 50


def _length(typed: Any, info: pydantic.ValidationInfo) -> float:
    return metres(typed, info.context["bare"] if info.context else 1)


def _crack_width(typed: Any, info: pydantic.ValidationInfo) -> float:
    """Parse a crack width. In a file it needs a unit, since the deck's unit is never meant."""
    return metres(typed, None if info.context else 1)


def _check_strip(width: float) -> float:
    if width > _WIDEST_STRIP_M:
        raise ValueError(f"{width:g} m is past the limit of {_WIDEST_STRIP_M} m. Check its unit")
    return width


def _word(typed: Any) -> Any:
    return as_label(typed) if isinstance(typed, str) else typed


def _real(typed: Any) -> Any:
    if isinstance(typed, bool):
        raise ValueError("must be a number")
    return typed


Length = Annotated[float, BeforeValidator(_length)]
Size = Annotated[float, Field(gt=0), BeforeValidator(_length)]
Strip = Annotated[Size, AfterValidator(_check_strip)]
CrackWidth = Annotated[float, Field(gt=0, lt=0.1), BeforeValidator(_crack_width)]
Real = Annotated[float, BeforeValidator(_real)]
_Points = list[tuple[Length, Length]]
Outline = Annotated[_Points, Field(min_length=3, max_length=2000), AfterValidator(check_outline)]
Corners = Annotated[_Points, Field(min_length=4, max_length=4), AfterValidator(check_corners)]
"""The positions of the upright image's top left, top right, bottom right and bottom left."""
Word = BeforeValidator(_word)


class Table(BaseModel):
    model_config = pydantic.ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True
    )
