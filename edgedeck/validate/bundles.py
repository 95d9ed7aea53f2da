"""`validate`: the gate on stored bundles."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_threads
from edgedeck.models.loading import load_predictor
from edgedeck.runtime.graph import preferred_runtime
from edgedeck.runtime.installed import usable_runtime
from edgedeck.store.bundle import Bundle
from edgedeck.store.recipe import GateRecipe, Recipe, default_recipe, read_recipe
from edgedeck.store.records import Runtime
from edgedeck.store.verdict import Reference
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.registry import task_for
from edgedeck.validate import gate, held_out
from edgedeck.validate.result import GateResult


@dataclass(frozen=True)
class Request:
    """The options of `edgedeck validate`. None is "as the bundle has it"."""

    data: Path | None = None
    against: str | None = None
    recipe: str | None = None
    runtime: Runtime | None = None
    threads: int | None = None
    record: bool = False


def validate_all(name: str | None, request: Request) -> list[GateResult]:
    """Validates the bundle named; or else each task's newest; or else the built-in ones."""
    check_threads(request.threads)
    bundles = Bundle.choose(name)
    if in_use := Bundle.open(request.against) if request.against else None:
        bundles = [bundle for bundle in bundles if bundle.record.task == in_use.record.task]
        if not bundles:
            raise EdgedeckError(
                f"{in_use.name}: is a {in_use.record.task} bundle, and "
                f"{name or 'the newest in bundles/'} isn't. Name two bundles of one task."
            )
    if len(bundles) > 1 and (request.data or request.recipe):
        names = " or ".join(bundle.argument for bundle in bundles)
        raise EdgedeckError(f"--data and --recipe suit one task. Name the bundle: {names}.")
    for bundle in bundles if request.record else ():
        _check_recordable(bundle, request)
    return [validate(bundle, request, in_use) for bundle in bundles]


def validate(bundle: Bundle, request: Request, in_use: Bundle | None = None) -> GateResult:
    record, task = bundle.record, task_for(bundle.record.spec)
    runtime = request.runtime or usable_runtime(preferred_runtime(bundle))
    margins = _margins(bundle, request.recipe)
    note(f"Validating {bundle.name}{f' against {in_use.name}' if in_use else ''} in {runtime}.")
    data = held_out.find(task, request.data, [bundle, in_use] if in_use else [bundle])
    if request.record and not data.tested.labelled:
        raise EdgedeckError(f"{request.data}: has no labels, so there is no verdict to --record.")

    load = partial(load_predictor, runtime=runtime, threads=request.threads)
    roles = [] if in_use else gate.float_references(record.graphs)
    references: dict[Reference, Predictor] = {role: load(bundle, role=role) for role in roles}
    references |= {"against": load(in_use)} if in_use else {}
    found, _, diagnostics = gate.judge(task, load(bundle), references, data, margins, runtime)
    found = found.model_copy(update={"against": in_use.name if in_use else None})
    if request.record:
        members = {member: bundle.read(member) for member in record.checksums}
        record = record.model_copy(update={"verdict": found.verdict, "gate": found})
        Bundle.write(bundle.path, record, members)
    return GateResult(bundle.name, record, found, diagnostics)


def _margins(bundle: Bundle, name: str | None) -> GateRecipe:
    own: Recipe = bundle.record.recipe
    own = own if own.gate else default_recipe(bundle.record)
    margins = (read_recipe(name, defaults=own) if name else own).gate
    assert margins
    return margins


def _check_recordable(bundle: Bundle, request: Request) -> None:
    if request.against or not request.data:
        raise EdgedeckError(
            "--record stores the verdict against float on your data. Give --data, and no --against."
        )
    if bundle.is_built_in:
        raise EdgedeckError(
            f"--record can't change the {bundle.name} bundle. Name a copy of {bundle.path}."
        )
