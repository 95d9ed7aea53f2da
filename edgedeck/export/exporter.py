"""Exports a run or a user's own model as a bundle, and runs the gate on it."""

import gc
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import CheckFailed, EdgedeckError
from edgedeck.core.files import write_file
from edgedeck.export.builder import Builder, BuiltGraph, Plan, references
from edgedeck.export.repair import search
from edgedeck.export.request import Request, device, first_plan, read_dataset
from edgedeck.export.source import Source
from edgedeck.export.speedup import prune_for_speed
from edgedeck.export.standalone import standalone_members
from edgedeck.export.user.description import ModelToml
from edgedeck.export.user.file import ModelFile
from edgedeck.export.user.source import import_file
from edgedeck.export.work import quantized_share
from edgedeck.models.self_test import SELF_TEST, self_test_member
from edgedeck.runtime.installed import runtime_versions
from edgedeck.runtime.pool import at_most
from edgedeck.store.bundle import Bundle, BundleRecord, Comparison, Fitting, Role
from edgedeck.store.profile import Profile
from edgedeck.store.records import Scores
from edgedeck.store.run import Run
from edgedeck.store.verdict import Repair
from edgedeck.tasks.dataset import Dataset
from edgedeck.validate.gate import judge
from edgedeck.validate.held_out import held_out
from edgedeck.validate.messages import refusal
from edgedeck.validate.result import Diagnostics, GateResult, page_beside
from edgedeck.validate.sanity import chance_warning

RenderPage = Callable[[Sequence[GateResult]], bytes]

_TIMING_NOISE = 0.95


def export_all(name: str | Path | None, request: Request, render_page: RenderPage) -> list[Bundle]:
    """Export the named run, or else each task's newest run, or else the built-in runs.

    Raises:
        EdgedeckError: If there are several runs, and the request suits only one.
        CheckFailed: If a bundle fails its self-test or the gate.
    """
    runs = Run.choose(name)
    if len(runs) == 1:
        return [export(runs[0], request, render_page)]
    if request.data or request.recipe:
        names = " or ".join(run.argument for run in runs)
        raise EdgedeckError(f"--data and --recipe apply to one task only. Name the run: {names}.")
    out = request.out
    if out and Bundle.holds(out):
        raise EdgedeckError(f"{out}: holds one bundle, and there are {len(runs)} runs. Name one.")
    return [export(r, replace(request, out=out and out / r.record.task), render_page) for r in runs]


def export(run: Run, request: Request, render_page: RenderPage) -> Bundle:
    """Export a run, using the requested data or else the data that it was trained on.

    Args:
        run: The trained network.
        request: The command's options.
        render_page: A function that renders the gate's results as HTML.

    Returns:
        The bundle that was written.

    Raises:
        CheckFailed: If a graph fails its self-test or, without `allow_failed`, the gate.
    """
    with Bundle.destination(request.out, run.record.task) as out, at_most(request.threads):
        source, (_, precision, profile) = Source.of(run), device(request)
        plan = first_plan(source, request, profile)
        _announce(source, request, plan)
        dataset = read_dataset(source, request, plan, precision)
        return _export(source, plan, dataset, replace(request, out=out), render_page)


def export_file(
    file: ModelFile, toml: ModelToml, request: Request, render_page: RenderPage
) -> Bundle:
    """Export a user's own model.

    Args:
        file: The model's float graph.
        toml: Its description.
        request: The command's options, which must include the data.
        render_page: A function that renders the gate's results as HTML.

    Returns:
        The bundle that was written.

    Raises:
        EdgedeckError: If there is no data, or the model can't be imported.
        CheckFailed: If a graph fails its self-test or, without `allow_failed`, the gate.
    """
    with Bundle.destination(request.out, file.path.stem) as out, at_most(request.threads):
        profile = device(request)[2]
        if not request.data:
            raise EdgedeckError(
                f"{file.path}: needs data to calibrate and test on. Give --data, with labels or "
                "without."
            )
        source, dataset = import_file(file, toml, request.data, request.prune != "none")
        plan = first_plan(source, request, profile)
        _announce(source, request, plan)
        return _export(source, plan, dataset, replace(request, out=out), render_page)


def _announce(source: Source, request: Request, plan: Plan) -> None:
    target, precision, _ = device(request)
    note(f"Exporting {source.name} for {target}: {precision}, pruning {plan.prune}.")


def _export(
    source: Source, plan: Plan, dataset: Dataset | None, request: Request, render_page: RenderPage
) -> Bundle:
    """Write a bundle unless it fails the gate. Every choice is made before `test` is seen."""
    out = request.out
    assert out
    target, precision, profile = device(request)
    builder, warnings = Builder(source, target, precision, dataset), []
    if dataset and source.spec.is_users:
        loaded = builder.draft("pruned", plan, "fp32").loaded
        labelled = [sample for sample in dataset.splits["calibrate"] if sample.labelled]
        if labelled and (warning := chance_warning(loaded, labelled)):
            note(f"Warning: {warning}")
            warnings.append(warning)
    speedup = None
    if dataset and request.speedup:
        builder, plan, speedup = prune_for_speed(
            builder, plan, dataset, request.speedup, profile, request.allow_failed
        )
        gc.collect()  # The search's graphs hold reference cycles.
    graphs: dict[Role, BuiltGraph] = {}
    repair, harmed_on_select = None, False
    if dataset and request.repair and not warnings:
        trial, repair = search(builder, plan, dataset)
        plan, graphs, harmed_on_select = trial.plan, trial.graphs, trial.shows_harm
    graphs = graphs or builder.graphs(plan)
    predictors = (graphs["deployed"].predictor, graphs["pruned"].predictor)
    self_test = self_test_member(builder.example, *predictors)
    record, page = _record(builder, plan, graphs, dataset, repair, profile), None
    if speedup and repair and repair.before_ms and repair.after_ms:  # Float layers cost time.
        reached = speedup.reached * min(repair.before_ms / repair.after_ms, 1)
        is_too_slow = speedup.asked != "auto" and reached < _TIMING_NOISE * speedup.asked
        if is_too_slow and not request.allow_failed:
            raise CheckFailed(
                f"A speedup of {speedup.asked:g} can't be reached within the gate's margins, so "
                f"nothing was written. With INT8 repaired it is {reached:.1f}. Try --speedup auto."
            )
        speedup = speedup.model_copy(update={"reached": reached})
    record = record.model_copy(update={"speedup": speedup})
    if dataset and dataset.splits["test"]:
        record, diagnostics = _gated(builder, record, graphs, dataset, warnings)
        assert record.gate
        page = render_page([GateResult(str(out), record, record.gate, diagnostics)])

    unrepaired = harmed_on_select and record.verdict != "pass"
    if (record.verdict == "fail" or unrepaired) and not request.allow_failed:
        evidence = page_beside(out, failed=True)
        if page:
            write_file(evidence, page)
        raise CheckFailed(refusal(record, out, evidence if page else None))
    if request.slim:
        graphs = {"deployed": graphs["deployed"]}
        record = record.model_copy(update={"graphs": {"deployed": record.graphs["deployed"]}})
    members = {name: content for each in graphs.values() for name, content in each.members.items()}
    members |= {SELF_TEST: self_test} | standalone_members(record, members.__getitem__)
    bundle = Bundle.write(out, record, members)
    for failed in (True, False):  # An earlier export's page could be mistaken for this one's.
        page_beside(out, failed).unlink(missing_ok=True)
    if page:
        write_file(page_beside(out), page)
    return bundle


def _record(
    builder: Builder,
    plan: Plan,
    graphs: dict[Role, BuiltGraph],
    dataset: Dataset | None,
    repair: Repair | None,
    profile: Profile | None,
) -> BundleRecord:
    work = graphs["deployed"].lowered.work
    source, network, fitting = builder.source, builder.source.network(plan.prune), None
    if dataset:
        digests = [sample.digest for sample in dataset.splits["calibrate"]]
        fitting = Fitting(origin=dataset.provenance.origin, samples=digests)
    return BundleRecord(
        format_version=Bundle.format_version,
        **dict(source.spec),
        lowering=network.lowering.name,
        statistics=source.statistics,
        runtime=builder.target,
        precision=builder.precision,
        prune=plan.prune,
        architecture=network.architecture,
        parameters=network.parameters,
        origins=source.origins,
        data=dataset.provenance if dataset else source.data,
        recipe=plan.recipe,
        graphs={role: each.graph for role, each in graphs.items()},
        layers=graphs["deployed"].layers(builder.example),
        passes=graphs["deployed"].lowered.passes,
        quantized_share=quantized_share(work) if builder.precision == "int8" else None,
        fitting=fitting,
        comparison=None,
        verdict="inconclusive",
        repair=repair,
        profile=profile,
        versions=runtime_versions(),
    )


def _gated(
    builder: Builder,
    record: BundleRecord,
    graphs: dict[Role, BuiltGraph],
    dataset: Dataset,
    warnings: list[str],
) -> tuple[BundleRecord, Diagnostics | None]:
    """Run the gate on the test split, and add its verdict and the scores to the record."""
    note("Judging the test split.")
    task, margins, origin = builder.task, record.recipe.gate, dataset.provenance.origin
    assert margins
    test, deployed = held_out(task, dataset.splits["test"], origin), graphs["deployed"].predictor
    gate, scores, diagnostics = judge(
        task, deployed, references(graphs), test, margins, builder.target, with_scores=True
    )
    gate, comparison = gate.model_copy(update={"warnings": warnings + gate.warnings}), None
    if scores:  # A role that wasn't run shares the graph of the next.
        pruned = scores.get("pruned", scores["deployed"])
        by_role: dict[Role, Scores] = {"unpruned": scores.get("unpruned", pruned), "pruned": pruned}
        by_role["deployed"] = scores["deployed"]
        comparison = Comparison(origin=origin, samples=test.tested.origin.samples, scores=by_role)
    changes = {"verdict": gate.verdict, "gate": gate, "comparison": comparison}
    return record.model_copy(update=changes), diagnostics
