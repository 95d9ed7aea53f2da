"""What the commands and the Python functions share: from names and paths to the stages."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from edgedeck.core.errors import EdgedeckError
from edgedeck.export import exporter
from edgedeck.export.derived import with_float_graphs
from edgedeck.export.request import Request as ExportRequest
from edgedeck.export.user.description import (
    ModelToml,
    missing_description,
    read_description,
    toml_beside,
)
from edgedeck.export.user.file import float_graph, is_model_file, read_model_file
from edgedeck.export.user.model import open_user_model
from edgedeck.export.user.stand_in import as_bundle, for_timing
from edgedeck.latency.bench import Timings, bench
from edgedeck.latency.budgets import Baseline
from edgedeck.report.gate.page import render_page
from edgedeck.scan.corrections.labels import as_labelled_data
from edgedeck.store.bundle import Bundle
from edgedeck.store.profile import read_profile
from edgedeck.validate.bundles import Request, validate_all
from edgedeck.validate.result import GateResult

Name = str | Path


def export_named(name: Name | None, spec: Path | None, request: ExportRequest) -> list[Bundle]:
    """Exports a model's file; or the run named; or else each task's newest."""
    request = replace(request, data=as_labelled_data(request.data))
    if name is None or not is_model_file(name):
        _refuse_spec(spec)
        return exporter.export_all(name, request, render_page)
    float_graph(file := read_model_file(Path(name)))
    if not (spec := spec or toml_beside(file.path)):
        raise missing_description(file.path)
    return [exporter.export_file(file, read_description(spec), request, render_page)]


def validate_named(
    name: Name | None, against: Name | None, spec: Path | None, request: Request
) -> list[GateResult]:
    """Validates a bundle or a file, against its own float graphs or against another of either."""
    request = replace(request, data=as_labelled_data(request.data))
    names = [each for each in (against, name) if each is not None]
    files = {each: read_model_file(Path(each)) for each in names if is_model_file(each)}
    opened = {each: Bundle.open(each) for each in names if each not in files}
    newest = Bundle.choose(None) if name is None else []
    with ExitStack() as stack:
        if not files:
            _refuse_spec(spec)
        # One description serves both: the one given, or one beside either, or the bundle's own.
        paths = [spec, *(toml_beside(file.path) for file in files.values())]
        toml = next((read_description(path) for path in paths if path), None)
        for each, file in files.items():
            own = [bundle.record for bundle in opened.values() if bundle.record.is_users]
            if not (toml := toml or (ModelToml.of(own[0]) if own else None)):
                raise missing_description(file.path)
            model = open_user_model(file, toml, request.data)
            opened[each] = stack.enter_context(as_bundle(model))
            if toml.input and model.spec.tiling and not toml.input.size:
                toml.input = ModelToml.of(model.spec).input  # INT8's noise would blur the probing.
        if name is not None and against is None:
            opened[name] = stack.enter_context(with_float_graphs(opened[name]))
        in_use = None if against is None else opened[against]
        return validate_all(newest if name is None else [opened[name]], request, in_use)


def bench_named(
    names: Sequence[Name],
    spec: Path | None,
    passes: int,
    threads: int | None,
    profile: str | None,
    quick: bool,
    baseline: Path | None,
) -> Timings:
    """Times bundles and files; or else each task's newest bundle."""
    device, earlier = (
        read_profile(profile) if profile else None,
        Baseline.read(baseline) if baseline else None,
    )
    if not any(map(is_model_file, names)):
        _refuse_spec(spec)
    with ExitStack() as stack:
        bundles = [] if names else Bundle.choose(None)
        for name in dict.fromkeys(names):
            if not is_model_file(name):
                bundles.append(stack.enter_context(with_float_graphs(Bundle.open(name))))
                continue
            file = read_model_file(Path(name))
            path = spec or toml_beside(file.path)
            model = open_user_model(file, read_description(path) if path else for_timing(file))
            bundles.append(stack.enter_context(as_bundle(model)))
        return bench(bundles, passes, threads, device, quick, earlier)


def _refuse_spec(spec: Path | None) -> None:
    if spec:
        raise EdgedeckError(f"{spec}: describes a model's file, and none is named.")
