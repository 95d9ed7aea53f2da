"""From `export`'s options, a profile and a recipe, to what is built, and on what data."""

from dataclasses import dataclass
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.export.builder import Plan
from edgedeck.runtime import cpu
from edgedeck.runtime.profile import SAFE_BITS, Profile, read_profile
from edgedeck.runtime.recipe import Recipe, read_recipe
from edgedeck.runtime.records import Precision, Prune, Runtime
from edgedeck.runtime.run import Run
from edgedeck.tasks.dataset import Dataset, split
from edgedeck.tasks.registry import field_task, train_task


@dataclass(frozen=True)
class Request:
    """The options of `edgedeck export`. None is "as the run or the profile has it"."""

    target: Runtime | None
    precision: Precision | None = None
    prune: Prune | None = None
    recipe: str | None = None
    data: Path | None = None
    out: Path | None = None
    repair: bool = True
    allow_failed: bool = False
    profile: str | None = None


def device(request: Request) -> tuple[Runtime, Precision, Profile | None]:
    if not request.profile:
        if not request.target:
            raise EdgedeckError("Give --target onnx or --target openvino, or a --profile.")
        return request.target, request.precision or "int8", None
    profile = read_profile(request.profile)
    return request.target or profile.runtime, request.precision or profile.precision, profile


def first_plan(run: Run, request: Request, profile: Profile | None) -> Plan:
    record, rules = run.record, field_task(run.record.task).rules
    prune = request.prune or record.prune
    if prune not in record.variants:
        note(f"The {record.task} network has nothing to prune, so --prune {prune} leaves it whole.")
        prune = record.prune
    recipe = _recipe(record.task, request.recipe, profile)
    recipe.weights.check_layers(train_task(record.task).layers)
    if recipe.decision.rule not in rules:
        raise EdgedeckError(
            f"{request.recipe}: decision.rule is {recipe.decision.rule!r}. "
            f"It must be one of {', '.join(rules)}."
        )
    return Plan(prune, recipe)


def _recipe(task: str, name: str | None, profile: Profile | None) -> Recipe:
    """A profile sets the weights' bits. A recipe may ask for fewer."""
    recipe = read_recipe(task)
    if profile:
        bits = min(profile.weight_bits, SAFE_BITS) if cpu.saturates() else profile.weight_bits
        if bits < profile.weight_bits:
            note(f"This CPU has no VNNI and can't check wider weights, so they get {bits} bits.")
        recipe = recipe.model_copy(
            update={"weights": recipe.weights.model_copy(update={"bits": bits})}
        )
    allowed, recipe = recipe.weights.bits, read_recipe(name, recipe) if name else recipe
    if recipe.weights.bits > max(allowed, SAFE_BITS):
        raise EdgedeckError(
            f"{name}: weights.bits = {recipe.weights.bits} goes wrong on x86 without VNNI. "
            "It needs a --profile that allows it, such as x86-vnni, and no such CPU to export on."
        )
    return recipe


def own_dataset(run: Run, request: Request, recipe: Recipe, precision: Precision) -> Dataset | None:
    """The data named, or else the run's own if it is still there. Never a stand-in."""
    task, trained_on = run.record.task, run.record.data
    path = request.data or trained_on.path_here
    if path is not None:
        note(f"Fitting on the calibrate split of {path}.")
        return split(field_task(task).read(path), trained_on)
    if precision == "int8" and recipe.ranges != read_recipe(task).ranges:
        raise EdgedeckError(
            f"{request.recipe}: its [ranges] must be measured, and the run's data isn't here. "
            "Give --data."
        )
    note(
        "The run's data isn't here, so its stored ranges, temperature and thresholds are reused. "
        "Give --data to refit them and to run the gate."
    )
    return None
