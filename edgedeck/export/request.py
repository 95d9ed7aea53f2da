"""Turns the options of `export`, a profile and a recipe into a plan and a dataset."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.export.builder import Plan
from edgedeck.export.source import Source
from edgedeck.runtime import cpu
from edgedeck.store.profile import SAFE_BITS, Profile, read_profile
from edgedeck.store.recipe import Recipe, default_recipe, read_recipe
from edgedeck.store.records import Precision, Prune, Runtime
from edgedeck.tasks.dataset import Dataset, split_for_export
from edgedeck.tasks.registry import task_for

_MAX_SPEEDUP = 100


@dataclass(frozen=True)
class Request:
    """The options of `edgedeck export`. One that is None is taken from the run or the profile."""

    target: Runtime | None
    precision: Precision | None = None
    prune: Prune | None = None
    recipe: str | None = None
    data: Path | None = None
    out: Path | None = None
    repair: bool = True
    allow_failed: bool = False
    profile: str | None = None
    slim: bool = False
    require_data: bool = False
    threads: int | None = None
    speedup: float | Literal["auto"] | None = None


def read_speedup(given: object) -> float | Literal["auto"] | None:
    """Parse a speedup such as 2, "1,5", "2x" or "auto". A speedup of 1 gives None."""
    if given is None:
        return None
    if (text := str(given).strip().lower()) == "auto":
        return "auto"
    with suppress(ValueError):
        if 1 <= (number := float(text.removesuffix("x").replace(",", "."))) <= _MAX_SPEEDUP:
            return number if number > 1 else None
    raise EdgedeckError(
        f"speedup must be auto, or a number from 1 to {_MAX_SPEEDUP}, not {given!r}."
    )


def device(request: Request) -> tuple[Runtime, Precision, Profile | None]:
    if not request.profile:
        if not request.target:
            raise EdgedeckError("Give --target onnx or --target openvino, or a --profile.")
        return request.target, request.precision or "int8", None
    profile = read_profile(request.profile)
    return request.target or profile.runtime, request.precision or profile.precision, profile


def first_plan(source: Source, request: Request, profile: Profile | None) -> Plan:
    if request.speedup and request.prune == "none":
        raise EdgedeckError("--speedup works by pruning, so it can't go with --prune none.")
    prune, rules = request.prune or source.prune, task_for(source.spec).rules
    if prune not in source.prunings:
        note(f"This network has no silenced channels, so --prune {prune} leaves it whole.")
        prune = "none"
    recipe = _recipe(default_recipe(source.spec), request.recipe, profile)
    recipe.weights.check_layers(source.network(prune).layers)
    if recipe.decision.rule not in rules:
        raise EdgedeckError(
            f"{request.recipe}: decision.rule is {recipe.decision.rule!r}. "
            f"It must be one of {', '.join(rules)}."
        )
    is_binary_segmenter = source.spec.tiling and len(source.spec.classes) == 2
    for key in ("threshold", "hysteresis"):
        if getattr(recipe.decision, key) and not is_binary_segmenter:
            raise EdgedeckError(
                f"{request.recipe}: decision.{key} is only for a segmenter of two classes."
            )
    return Plan(prune, recipe)


def _recipe(recipe: Recipe, name: str | None, profile: Profile | None) -> Recipe:
    """Apply the profile's weight bits to the default recipe, and then the user's recipe."""
    if profile:
        bits = min(profile.weight_bits, SAFE_BITS) if cpu.saturates() else profile.weight_bits
        if bits < profile.weight_bits:
            note(f"This CPU has no VNNI and can't check wider weights, so they get {bits} bits.")
        weights = recipe.weights.model_copy(update={"bits": bits})
        recipe = recipe.model_copy(update={"weights": weights})
    allowed, recipe = recipe.weights.bits, read_recipe(name, recipe) if name else recipe
    if recipe.weights.bits > max(allowed, SAFE_BITS):
        raise EdgedeckError(
            f"{name}: weights.bits = {recipe.weights.bits} overflows on x86 without VNNI. "
            "It needs a --profile that allows it, such as x86-vnni, and no such CPU to export on."
        )
    return recipe


def read_dataset(
    source: Source, request: Request, plan: Plan, precision: Precision
) -> Dataset | None:
    """Read the requested data, or else the run's own data if it still exists.

    Simulated data is never substituted. Without data the result is None, and the export reuses what
    the run stored.

    Raises:
        EdgedeckError: If there is no data, and the export needs some.
    """
    path = request.data or source.data.path_here
    if path is not None:
        note(f"Fitting on the calibrate split of {path}.")
        return split_for_export(task_for(source.spec).read(path, labels_needed=False), source.data)
    if request.speedup:
        raise EdgedeckError(
            f"{source.name}: its data isn't here, and --speedup needs some. Give --data."
        )
    if request.require_data:
        raise EdgedeckError(f"{source.name}: its data isn't here, and --require-data needs some.")
    if precision == "int8" and not source.network(plan.prune).ranges:
        raise EdgedeckError(f"{source.name}: has no INT8 ranges, and no data here. Give --data.")
    stored = default_recipe(source.spec).ranges
    if precision == "int8" and plan.recipe.ranges not in (
        stored,
        stored.model_copy(update={"method": "max"}),
    ):
        raise EdgedeckError(
            f"{request.recipe}: its [ranges] must be measured, and the run's data isn't here. "
            "Give --data."
        )
    note(
        "The run's data isn't here, so its stored ranges, temperature and thresholds are reused. "
        "Give --data to refit them and to run the gate."
    )
    return None
