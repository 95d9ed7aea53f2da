"""This module resolves model names and paths for both the commands and the Python functions."""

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
from edgedeck.export.user.temporary_bundle import as_bundle, for_timing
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
    """Export a model file or a run.

    Args:
        name: A model file, a run or a built-in name. None selects the newest run of each task.
        spec: The model file's TOML description. The default is the one beside the file.
        request: The export options.

    Returns:
        The bundles that were written.
    """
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
    """Run the gate on a bundle or a model file.

    Args:
        name: A bundle, a built-in name or a model file. None selects each task's newest bundle.
        against: The bundle or model file to compare with. None selects the bundle's float graphs.
        spec: The TOML description of the model files.
        request: The validation options.

    Returns:
        One result for each model that was validated.
    """
    request = replace(request, data=as_labelled_data(request.data))
    files, opened = {}, {}
    for model_name in dict.fromkeys(each for each in (against, name) if each is not None):
        if is_model_file(model_name):
            files[model_name] = read_model_file(Path(model_name))
        else:
            opened[model_name] = Bundle.open(model_name)
    newest = Bundle.choose(None) if name is None else []
    if not files:
        _refuse_spec(spec)
    # Both models use one description: the given one, or else one beside either file, or else the
    # one stored in the bundle.
    paths = [spec, *(toml_beside(file.path) for file in files.values())]
    toml = next((read_description(path) for path in paths if path), None)
    with ExitStack() as stack:
        for model_name, file in files.items():
            user_records = [bundle.record for bundle in opened.values() if bundle.record.is_users]
            if not (toml := toml or (ModelToml.of(user_records[0]) if user_records else None)):
                raise missing_description(file.path)
            model = open_user_model(file, toml, request.data)
            opened[model_name] = stack.enter_context(as_bundle(model))
            if toml.input and model.spec.tiling and not toml.input.size:
                # Reuse the first model's probed input settings, since quantization noise would make
                # probing the second one unreliable.
                toml.input = ModelToml.of(model.spec).input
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
    """Benchmark bundles and model files.

    Args:
        names: Bundles, built-in names or model files. If empty, each task's newest bundle is used.
        spec: The TOML description of the model files. The default is the one beside each file.
        passes: The number of MC dropout passes.
        threads: The number of threads. The default is the profile's, or else 1.
        profile: The built-in name or path of a device profile.
        quick: Whether to measure briefly, and skip the throughput and the sweep.
        baseline: A file with the output of an earlier `bench --json`.
    """
    device = read_profile(profile) if profile else None
    earlier = Baseline.read(baseline) if baseline else None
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
        raise EdgedeckError(f"{spec}: --spec describes a model file, but no model file was given.")
