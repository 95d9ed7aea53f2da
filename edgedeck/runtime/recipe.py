"""An export recipe: the ranges, the layers kept in float, the threshold rule and the margins."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from edgedeck.core.errors import EdgedeckError, invalid
from edgedeck.core.files import read_toml
from edgedeck.core.limits import MAX_PASSES

FORMAT_VERSION = 1


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)


class RangeRecipe(_Section):
    method: Literal["max", "percentile"] = "max"
    percentile: float = Field(default=95, ge=50, le=100)
    samples: int = Field(default=256, ge=1, le=100_000)
    sampling: Literal["balanced", "random"] = "random"

    @property
    def peak_percentile(self) -> float:
        """The percentile of the samples' peaks that becomes the range."""
        return self.percentile if self.method == "percentile" else 100


class WeightRecipe(_Section):
    bits: int = Field(default=7, ge=2, le=8)
    keep_float: list[str] = []

    def check_layers(self, layers: Sequence[str]) -> None:
        if unknown := set(self.keep_float) - set(layers):
            raise EdgedeckError(
                f"The recipe's weights.keep_float names {min(unknown)!r}, which isn't a layer. "
                f"The layers are {', '.join(layers)}."
            )


class DecisionRecipe(_Section):
    rule: str = "f1"


class GateRecipe(_Section):
    """The bounds keep a margin meaningful when it is doubled."""

    f1: float = Field(gt=0, lt=0.5)
    ece: float = Field(gt=0, lt=0.5)
    rank_correlation: float = Field(gt=0.5, lt=1)
    useful: float = Field(gt=0, lt=1)
    passes: int = Field(ge=2, le=MAX_PASSES)


class Recipe(_Section):
    """The sections of a recipe's TOML file. The files in calibrate/ explain each key."""

    format_version: int = Field(default=FORMAT_VERSION, ge=1)
    ranges: RangeRecipe = RangeRecipe()
    weights: WeightRecipe = WeightRecipe()
    decision: DecisionRecipe = DecisionRecipe()
    gate: GateRecipe | None = None
    """None in a bundle that was exported without a gate. Its task's own margins then hold."""


def read_recipe(name: str, defaults: Recipe | None = None) -> Recipe:
    """A built-in name, or the path of a user's own file. `defaults` fills the keys left out."""
    built_in = {path.stem: path for path in Path(str(files("edgedeck.calibrate"))).glob("*.toml")}
    path = built_in.get(name, Path(name))
    if not path.is_file():
        raise EdgedeckError(
            f"{path}: no such recipe. Give a TOML file, or a built-in name: {', '.join(built_in)}."
        )
    fields = read_toml(path, lower_case=True)  # Every name is lower case.
    version = fields.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise EdgedeckError(
            f"{path}: this recipe has format version {version}, newer than the {FORMAT_VERSION} "
            "that this edgedeck reads. Upgrade edgedeck."
        )
    for key, section in (
        (defaults or Recipe()).model_dump(exclude={"format_version"}, exclude_none=True).items()
    ):
        if isinstance(given := fields.get(key, {}), dict):
            fields[key] = section | given
    try:
        return Recipe.model_validate(fields)
    except ValidationError as error:
        raise invalid(f"{path}: this recipe can't be used.", error) from error
