"""An export recipe: the ranges, the layers kept in float, the threshold rule and the margins."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from edgedeck.core.errors import EdgedeckError, schema_errors
from edgedeck.core.limits import MAX_PASSES
from edgedeck.store.settings import StrictTable, built_in, read_settings
from edgedeck.store.spec import ModelSpec

FORMAT_VERSION = 1

_FOLDER = "calibrate"


class RangeRecipe(StrictTable):
    method: Literal["error", "max", "percentile"] = "error"
    percentile: float = Field(default=95, ge=50, le=100)
    samples: int = Field(default=256, ge=1, le=100_000)
    sampling: Literal["balanced", "random"] = "random"

    @property
    def peak_percentile(self) -> float:
        """The percentile of the samples' peaks that becomes the range."""
        return self.percentile if self.method == "percentile" else 100


class WeightRecipe(StrictTable):
    bits: int = Field(default=7, ge=2, le=8)
    keep_float: list[str] = Field(default_factory=list)

    def check_layers(self, layers: Sequence[str]) -> None:
        if unknown := set(self.keep_float) - set(layers):
            raise EdgedeckError(
                f"The recipe's weights.keep_float names {min(unknown)!r}, which isn't a layer. "
                f"The layers are {', '.join(layers)}."
            )


class DecisionRecipe(StrictTable):
    rule: str = "f1"


class GateRecipe(StrictTable):
    """The gate's margins. Their bounds keep each meaningful when it is doubled."""

    f1: float = Field(gt=0, lt=0.5)
    ece: float = Field(gt=0, lt=0.5)
    rank_correlation: float = Field(gt=0.5, lt=1)
    useful: float = Field(gt=0, lt=1)
    passes: int = Field(ge=2, le=MAX_PASSES)
    max_ece: float | None = Field(default=None, gt=0, lt=1)
    min_recall: float | None = Field(default=None, gt=0, lt=1)


class Recipe(StrictTable):
    """The sections of a recipe's TOML file. The files in calibrate/ explain each key."""

    format_version: int = Field(default=FORMAT_VERSION, ge=1)
    ranges: RangeRecipe = RangeRecipe()
    weights: WeightRecipe = WeightRecipe()
    decision: DecisionRecipe = DecisionRecipe()
    gate: GateRecipe | None = None
    """None in a bundle that was exported without a gate. Its task's own margins then hold."""


def default_recipe(spec: ModelSpec) -> Recipe:
    """The task's built-in recipe, under that of the network if it has one."""
    recipe = read_recipe(spec.task)
    return read_recipe(spec.network, recipe) if spec.network in built_in(_FOLDER) else recipe


def read_recipe(name: str, defaults: Recipe | None = None) -> Recipe:
    """A built-in name, or the path of a user's own file. `defaults` fills the keys left out."""
    path, fields = read_settings("recipe", _FOLDER, name, FORMAT_VERSION)
    sections = (defaults or Recipe()).model_dump(exclude={"format_version"}, exclude_none=True)
    for key, section in sections.items():
        if isinstance(given := fields.get(key, {}), dict):
            fields[key] = section | given
    with schema_errors(f"{path}: this recipe can't be used."):
        return Recipe.model_validate(fields)
