"""Runs the gate on stored bundles, for `edgedeck validate`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_threads
from edgedeck.models.loading import load_predictor
from edgedeck.runtime.graph import open_graph, preferred_runtime
from edgedeck.runtime.installed import usable_runtime
from edgedeck.store.bundle import Bundle
from edgedeck.store.failed_validation import record_failure
from edgedeck.store.profile import SAFE_BITS
from edgedeck.store.recipe import GateRecipe, Recipe, default_recipe, read_recipe
from edgedeck.store.records import Runtime, only_simulated
from edgedeck.store.spec import ImageInput, ModelSpec
from edgedeck.store.verdict import Check, GateRecord, Reference, worst
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.registry import task_for
from edgedeck.validate import gate, held_out
from edgedeck.validate.messages import sentence
from edgedeck.validate.refit import refit_gain
from edgedeck.validate.result import GateResult
from edgedeck.validate.sanity import chance_warning

_MAY_SATURATE = (
    "It has 8-bit weights, whose sums may saturate on x86 CPUs without VNNI. This verdict holds "
    "only for CPUs like this one, so validate it on the device too."
)


@dataclass(frozen=True)
class Request:
    """The options of `edgedeck validate`. An option that is None takes the bundle's default."""

    data: Path | None = None
    recipe: str | None = None
    runtime: Runtime | None = None
    threads: int | None = None
    record: bool = False
    require_data: bool = False


def validate_all(
    bundles: Sequence[Bundle], request: Request, in_use: Bundle | None
) -> list[GateResult]:
    """Run the gate on several bundles.

    Args:
        bundles: The bundles to validate.
        request: The command's options.
        in_use: A bundle to compare with instead of the float graphs. If it is given, only the
            bundles of its task are validated.

    Returns:
        A result for each bundle that was validated.

    Raises:
        EdgedeckError: If the options don't suit the bundles, or there is no usable test data.
    """
    check_threads(request.threads)
    if in_use:
        names = " or ".join(bundle.argument for bundle in bundles)
        bundles = [bundle for bundle in bundles if bundle.record.task == in_use.record.task]
        if not bundles:
            raise EdgedeckError(
                f"{in_use.name}: is a {in_use.record.task} bundle, and {names} isn't. "
                "Name two bundles of one task."
            )
    if len(bundles) > 1 and (request.data or request.recipe):
        names = " or ".join(bundle.argument for bundle in bundles)
        raise EdgedeckError(
            f"--data and --recipe apply to one task only. Name the bundle: {names}."
        )
    for bundle in bundles:
        _check_comparable(bundle, in_use)
        if request.record:
            _check_recordable(bundle, request, in_use)
    return [validate(bundle, request, in_use) for bundle in bundles]


def validate(bundle: Bundle, request: Request, in_use: Bundle | None = None) -> GateResult:
    """Run the gate on one bundle, against its float graphs or against `in_use`.

    With `request.record` the verdict is written into the bundle. Without it, a failure is noted
    with `record_failure`.
    """
    record, task = bundle.record, task_for(bundle.record.spec)
    runtime = request.runtime or usable_runtime(preferred_runtime(bundle))
    margins = _margins(bundle, request.recipe)
    note(f"Validating {bundle.name}{f' against {in_use.name}' if in_use else ''} in {runtime}.")
    bundles = [bundle, in_use] if in_use else [bundle]
    if in_use and in_use.record.preprocessing != record.preprocessing:
        task = task_for(_unresized(record.spec))
    labelled = held_out.read_data(task, request.data, bundle, request.require_data)
    data = held_out.find(task, labelled, bundles)

    load = partial(load_predictor, runtime=runtime, threads=request.threads)
    roles = [] if in_use else gate.float_references(record.graphs)
    references: dict[Reference, Predictor] = {role: load(bundle, role=role) for role in roles}
    if in_use:  # A bare model file uses its own runtime, unless one was requested.
        reference_runtime = (
            in_use.record.runtime if in_use.file and not request.runtime else runtime
        )
        references["against"] = load(in_use, runtime=reference_runtime)
    deployed = load(bundle)
    outcome, _, diagnostics = gate.judge(task, deployed, references, data, margins, runtime)
    outcome = outcome.model_copy(update={"against": in_use.name if in_use else None})
    if not (request.data or record.data.path_here or only_simulated(record.origins)):
        outcome = _without_real_data(outcome, record.task)
    if bundle.file and record.recipe.weights.bits > SAFE_BITS:
        outcome = outcome.model_copy(update={"warnings": [*outcome.warnings, _MAY_SATURATE]})
    scored = [sample for sample in data.samples if sample.labelled]
    if bundle.file and diagnostics and scored:
        outcome = outcome.model_copy(update={"refit": refit_gain(task, deployed, labelled, scored)})
    if (original := bundles[-1]).file and diagnostics and scored:
        graph = original.record.graphs["deployed"]
        loaded = open_graph(original.record.spec, graph, original.read, original.record.runtime)
        if warning := chance_warning(loaded, scored):
            outcome = outcome.model_copy(update={"warnings": [warning, *outcome.warnings]})
    if request.record:
        members = {member: bundle.read(member) for member in record.checksums}
        record = record.model_copy(update={"verdict": outcome.verdict, "gate": outcome})
        Bundle.write(bundle.path, record, members)
    if outcome.verdict == "fail" and not request.record:
        record_failure(bundle, sentence(outcome, record))
    return GateResult(bundle.name, record, outcome, diagnostics)


def _without_real_data(found: GateRecord, task: str) -> GateRecord:
    """Add a check that keeps a model trained on real data from passing on simulated data."""
    reason = "simulated data can't vouch for a model that was trained on real data. Give --data"
    check = Check(
        task=task, name="real_data", reference="floor", verdict="inconclusive", reason=reason
    )
    verdict = worst([found.verdict, check.verdict])
    return found.model_copy(update={"checks": [*found.checks, check], "verdict": verdict})


def _margins(bundle: Bundle, name: str | None) -> GateRecipe:
    recipe: Recipe = bundle.record.recipe
    recipe = recipe if recipe.gate else default_recipe(bundle.record)
    margins = (read_recipe(name, defaults=recipe) if name else recipe).gate
    assert margins
    return margins


def _unresized(spec: ModelSpec) -> ModelSpec:
    """Return the spec without its input size, to read data for two models of different sizes."""
    if not isinstance(settings := spec.preprocessing, ImageInput):
        return spec
    return spec.model_copy(update={"preprocessing": settings.model_copy(update={"size": None})})


def _check_comparable(bundle: Bundle, in_use: Bundle | None) -> None:
    if in_use and in_use.record.classes != bundle.record.classes:
        raise EdgedeckError(f"{bundle.name} and {in_use.name} don't have the same classes.")
    if not (in_use or bundle.file or "pruned" in bundle.record.graphs):
        raise EdgedeckError(
            f"{bundle.name}: was exported with --slim, and holds no float graph to compare "
            "with. Give --against."
        )


def _check_recordable(bundle: Bundle, request: Request, in_use: Bundle | None) -> None:
    if bundle.file:
        raise EdgedeckError(f"{bundle.name}: is a file, and --record needs a bundle to write to.")
    if in_use or not request.data:
        raise EdgedeckError(
            "--record stores the verdict against float on your data. Give --data, and no --against."
        )
    if bundle.is_built_in:
        raise EdgedeckError(
            f"--record can't change the {bundle.name} bundle. Export your own, or name a "
            f"copy of {bundle.copy_of or bundle.path}."
        )
