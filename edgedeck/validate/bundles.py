"""`validate`: the gate on stored bundles."""

from dataclasses import dataclass
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_threads
from edgedeck.report.gate.finding import Finding
from edgedeck.runtime.bundle import Bundle, Loaded
from edgedeck.runtime.installed import usable_runtime
from edgedeck.runtime.recipe import GateRecipe, Recipe, read_recipe
from edgedeck.runtime.records import Runtime
from edgedeck.runtime.verdict import Reference
from edgedeck.tasks.registry import field_task
from edgedeck.validate import gate, held_out


@dataclass(frozen=True)
class Request:
    """The options of `edgedeck validate`. None is "as the bundle has it"."""

    data: Path | None = None
    against: str | None = None
    recipe: str | None = None
    runtime: Runtime | None = None
    threads: int | None = None
    record: bool = False


def validate_all(name: str | None, request: Request) -> list[Finding]:
    """The bundle named; or else each task's newest; or else the built-in ones."""
    check_threads(request.threads)
    bundles = Bundle.choose(name)
    if request.against:
        in_use = Bundle.open(request.against)
        bundles = [bundle for bundle in bundles if bundle.record.task == in_use.record.task]
        if not bundles:
            raise EdgedeckError(
                f"{in_use.name}: is a {in_use.record.task} bundle, and "
                f"{name or 'the newest in bundles/'} isn't. Name two bundles of one task."
            )
    if len(bundles) > 1 and (request.data or request.recipe):
        names = " or ".join(bundle.name.removeprefix("built-in ") for bundle in bundles)
        raise EdgedeckError(f"--data and --recipe suit one task. Name the bundle: {names}.")
    for bundle in bundles if request.record else ():
        _check_recordable(bundle, request)
    return [validate(bundle, request) for bundle in bundles]


def validate(bundle: Bundle, request: Request) -> Finding:
    record, task = bundle.record, field_task(bundle.record.task)
    in_use = Bundle.open(request.against) if request.against else None
    runtime, margins = (
        request.runtime or usable_runtime(bundle.runtime_here),
        _margins(bundle, request.recipe),
    )
    note(f"Validating {bundle.name}{f' against {in_use.name}' if in_use else ''} in {runtime}.")
    data = held_out.find(task, request.data, [bundle, in_use] if in_use else [bundle])
    if request.record and not data.tested.labelled:
        raise EdgedeckError(f"{request.data}: has no labels, so there is no verdict to --record.")

    references: dict[Reference, Loaded] = (
        {"against": in_use.load("deployed", runtime, request.threads)}
        if in_use
        else {
            role: bundle.load(role, runtime, request.threads)
            for role in gate.float_references(record.graphs)
        }
    )
    deployed = bundle.load("deployed", runtime, request.threads)
    judged = gate.judge(task, deployed, references, data, margins)
    found = judged.record(runtime, in_use.name if in_use else None)
    if request.record:
        members = {member: bundle.read(member) for member in record.checksums}
        record = record.model_copy(update={"verdict": found.verdict, "gate": found})
        Bundle.write(bundle.path, record, members)
    return Finding(bundle.name, record, found, judged.exhibits)


def _margins(bundle: Bundle, name: str | None) -> GateRecipe:
    own: Recipe = bundle.record.recipe
    own = own if own.gate else read_recipe(bundle.record.task)
    margins = (read_recipe(name, defaults=own) if name else own).gate
    assert margins
    return margins


def _check_recordable(bundle: Bundle, request: Request) -> None:
    if request.against or not request.data:
        raise EdgedeckError(
            "--record stores the verdict against float on your data. Give --data, and no --against."
        )
    if bundle.path in Bundle.built_in().values():
        raise EdgedeckError(
            f"--record can't change the {bundle.name} bundle. Name a copy of {bundle.path}."
        )
