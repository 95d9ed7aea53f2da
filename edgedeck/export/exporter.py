"""From a run to a bundle that has been through the gate."""

from dataclasses import replace
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import CheckFailed, EdgedeckError
from edgedeck.core.files import write_file
from edgedeck.export.builder import Builder, Built, Plan, references
from edgedeck.export.repair import search
from edgedeck.export.request import Request, device, first_plan, own_dataset
from edgedeck.report.gate.finding import Finding, page_beside
from edgedeck.report.gate.page import render_page
from edgedeck.report.gate.words import refusal
from edgedeck.runtime.bundle import Bundle, BundleRecord, Fitting, Role
from edgedeck.runtime.installed import runtime_versions
from edgedeck.runtime.profile import Profile
from edgedeck.runtime.run import Run
from edgedeck.runtime.verdict import Repair
from edgedeck.tasks import self_test
from edgedeck.tasks.dataset import Dataset
from edgedeck.validate.compare import compare
from edgedeck.validate.gate import judge
from edgedeck.validate.held_out import held_out


def export_all(name: str | None, request: Request) -> list[Bundle]:
    """The run named; or else each task's newest; or else the built-in ones."""
    runs = Run.choose(name)
    if len(runs) == 1:
        return [export(runs[0], request)]
    if request.data or request.recipe:
        names = " or ".join(run.name.removeprefix("built-in ") for run in runs)
        raise EdgedeckError(f"--data and --recipe suit one task. Name the run: {names}.")
    out = request.out
    if out and Bundle.holds(out):
        raise EdgedeckError(f"{out}: holds one bundle, and there are {len(runs)} runs. Name one.")
    return [export(run, replace(request, out=out and out / run.record.task)) for run in runs]


def export(run: Run, request: Request) -> Bundle:
    """Every choice is made before `test` is looked at. A bundle that fails isn't written."""
    out = request.out or Bundle.next_path(run.record.task)
    Bundle.check_destination(out)
    target, precision, profile = device(request)
    plan = first_plan(run, request, profile)
    note(f"Exporting {run.name} for {target}: {precision}, pruning {plan.prune}.")
    dataset = own_dataset(run, request, plan.recipe, precision)
    builder = Builder(run, target, precision, dataset)
    graphs: dict[Role, Built] = {}
    repair = None
    if dataset and request.repair:
        trial, repair = search(builder, plan, dataset)
        plan, graphs = trial.plan, trial.graphs
    graphs = graphs or builder.graphs(plan)

    members = {name: content for each in graphs.values() for name, content in each.members.items()}
    models = (graphs["deployed"].model, graphs["pruned"].model)
    members[self_test.MEMBER] = self_test.vectors(builder.example, *models)
    record, page = _record(builder, plan, graphs, dataset, repair, profile), None
    if dataset and dataset.splits["test"]:
        record, page = _gated(builder, record, graphs, dataset, out)

    unrepaired = repair is not None and not repair.changes and record.verdict != "pass"
    if (record.verdict == "fail" or unrepaired) and not request.allow_failed:
        evidence = page_beside(out, failed=True)
        if page:
            write_file(evidence, page)
        raise CheckFailed(refusal(record, out, evidence if page else None))
    bundle = Bundle.write(out, record, members)
    for failed in (True, False):  # An earlier export's page would pass for this one's.
        page_beside(out, failed).unlink(missing_ok=True)
    if page:
        write_file(page_beside(out), page)
    return bundle


def _record(
    builder: Builder,
    plan: Plan,
    graphs: dict[Role, Built],
    dataset: Dataset | None,
    repair: Repair | None,
    profile: Profile | None,
) -> BundleRecord:
    run, fitting = builder.run.record, None
    if dataset:
        digests = [sample.digest for sample in dataset.splits["calibrate"]]
        fitting = Fitting(origin=dataset.provenance.origin, samples=digests)
    return BundleRecord(
        format_version=Bundle.format_version,
        task=run.task,
        classes=run.classes,
        preprocessing=run.preprocessing,
        statistics=run.statistics,
        runtime=builder.target,
        precision=builder.precision,
        prune=plan.prune,
        architecture=run.variants[plan.prune].architecture,
        parameters=run.variants[plan.prune].parameters,
        origins=run.origins,
        data=dataset.provenance if dataset else run.data,
        recipe=plan.recipe,
        graphs={role: each.loaded.graph for role, each in graphs.items()},
        layers=graphs["deployed"].layers(),
        fitting=fitting,
        comparison=None,
        verdict="inconclusive",
        repair=repair,
        profile=profile,
        versions=runtime_versions(),
    )


def _gated(
    builder: Builder, record: BundleRecord, graphs: dict[Role, Built], dataset: Dataset, out: Path
) -> tuple[BundleRecord, bytes]:
    """The record with its verdict and its scores, and the gate's page."""
    note("Judging the test split.")
    task, margins = builder.field, record.recipe.gate
    assert margins
    test = held_out(task, dataset.splits["test"], dataset.provenance.origin)
    judged = judge(task, graphs["deployed"].loaded, references(graphs), test, margins)
    gate, comparison = judged.record(builder.target), None
    if judged.exhibits:
        scored = {role: (each.model.logits, each.loaded.graph) for role, each in graphs.items()}
        comparison = compare(task, scored, dataset)
    changes = {"verdict": gate.verdict, "gate": gate, "comparison": comparison}
    record = record.model_copy(update=changes)
    return record, render_page([Finding(str(out), record, gate, judged.exhibits)])
