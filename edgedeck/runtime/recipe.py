"""An export recipe: how ranges are found, what stays in float, and which threshold decides."""

import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from edgedeck.core.errors import EdgedeckError, invalid
from edgedeck.core.files import read_text

FORMAT_VERSION = 1


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class RangeRecipe(_Section):
    method: Literal["max", "percentile"] = "max"
    percentile: float = Field(default=95, ge=50, le=100)
    samples: int = Field(default=256, ge=1, le=100_000)


class WeightRecipe(_Section):
    bits: int = Field(default=7, ge=2, le=8)
    keep_float: list[str] = []


class DecisionRecipe(_Section):
    rule: str = "f1"


class Recipe(_Section):
    """The sections of a recipe's TOML file. calibrate/crack.toml explains each key."""

    format_version: int = Field(default=FORMAT_VERSION, ge=1)
    ranges: RangeRecipe = RangeRecipe()
    weights: WeightRecipe = WeightRecipe()
    decision: DecisionRecipe = DecisionRecipe()


def read_recipe(name: str) -> Recipe:
    """A built-in name, or the path of a user's own file."""
    built_in = {path.stem: path for path in Path(str(files("edgedeck.calibrate"))).glob("*.toml")}
    path = built_in.get(name, Path(name))
    if not path.is_file():
        raise EdgedeckError(
            f"{path}: no such recipe. Give a TOML file, or a built-in name: {', '.join(built_in)}."
        )
    try:
        fields = tomllib.loads(read_text(path, limit_mb=1).lower())  # Every name is lower case.
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise EdgedeckError(f"{path}: not valid TOML: {error}.") from error
    version = fields.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise EdgedeckError(
            f"{path}: this recipe has format version {version}, newer than the {FORMAT_VERSION} "
            "that this edgedeck reads. Upgrade edgedeck."
        )
    try:
        return Recipe.model_validate(fields)
    except ValidationError as error:
        raise invalid(f"{path}: this recipe can't be used.", error) from error
