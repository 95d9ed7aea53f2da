"""A recipe configures export: activation ranges, weights, threshold rule and gate margins."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from edgedeck.core.errors import EdgedeckError, schema_errors
from edgedeck.core.limits import MAX_PASSES
from edgedeck.store.records import Decision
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
        """The percentile of the per-sample extremes that sets an activation range."""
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
    threshold: float | None = Field(default=None, gt=0, lt=1)
    """A probability that replaces the rule's threshold, for a segmenter of two classes."""
    hysteresis: bool = False
    """Whether a segmenter of two classes judges connected pieces, and not each pixel alone."""

    def applied_to(self, decision: Decision) -> Decision:
        changes: dict[str, object] = {"rule": self.rule, "hysteresis": self.hysteresis}
        if self.threshold:
            changes |= {
                "rule": "fixed",
                "thresholds": decision.thresholds | {"fixed": self.threshold},
            }
        return decision.model_copy(update=changes)


class GateRecipe(StrictTable):
    """These are the gate's margins. They are bounded so that each stays valid when doubled."""

    f1: float = Field(gt=0, lt=0.5)
    ece: float = Field(gt=0, lt=0.5)
    rank_correlation: float = Field(gt=0.5, lt=1)
    useful: float = Field(gt=0, lt=1)
    passes: int = Field(ge=2, le=MAX_PASSES)
    max_ece: float | None = Field(default=None, gt=0, lt=1)
    min_recall: float | None = Field(default=None, gt=0, lt=1)


class Recipe(StrictTable):
    """A recipe holds the sections of a TOML file. The files in calibrate/ explain each key."""

    format_version: int = Field(default=FORMAT_VERSION, ge=1)
    ranges: RangeRecipe = RangeRecipe()
    weights: WeightRecipe = WeightRecipe()
    decision: DecisionRecipe = DecisionRecipe()
    gate: GateRecipe | None = None
    """None in a bundle that was exported without a gate. The task's default margins then apply."""


def default_recipe(spec: ModelSpec) -> Recipe:
    """Return the task's built-in recipe, overridden by the network's recipe if it has one."""
    recipe = read_recipe(spec.task)
    return read_recipe(spec.network, recipe) if spec.network in built_in(_FOLDER) else recipe


def read_recipe(name: str, defaults: Recipe | None = None) -> Recipe:
    """Read a recipe.

    Args:
        name: A built-in name, or the path of a TOML file.
        defaults: The recipe that supplies the keys which the file omits.

    Raises:
        EdgedeckError: If the file is missing or invalid.
    """
    path, fields = read_settings("recipe", _FOLDER, name, FORMAT_VERSION)
    sections = (defaults or Recipe()).model_dump(exclude={"format_version"}, exclude_none=True)
    for key, section in sections.items():
        if isinstance(given := fields.get(key, {}), dict):
            fields[key] = section | given
    with schema_errors(f"{path}: this recipe can't be used."):
        return Recipe.model_validate(fields)
