"""This module implements the public `export_model`, `validate_model` and `benchmark_model`."""

import inspect
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

import numpy as np

from edgedeck.api import commands
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import check_ours, write_file
from edgedeck.export.exporter import export_file
from edgedeck.export.request import Request, read_speedup
from edgedeck.export.user.description import read_description
from edgedeck.export.user.file import from_onnx
from edgedeck.latency.bench import Timings
from edgedeck.report.gate.page import render_page
from edgedeck.scan.corrections.labels import as_labelled_data
from edgedeck.store.bundle import Bundle
from edgedeck.store.records import Precision, Prune, Runtime
from edgedeck.store.verdict import Check, GateRecord, Verdict
from edgedeck.tasks.npz_samples import first_row
from edgedeck.validate import bundles, messages
from edgedeck.validate.result import page_beside

if TYPE_CHECKING:
    from torch import nn

StrPath = str | os.PathLike[str]

_TRACED_SIDE = 256


@dataclass(frozen=True)
class Validation:
    """This is the result of the gate: a verdict, a summary sentence and the individual checks."""

    verdict: Verdict
    sentence: str
    checks: list[Check]
    warnings: list[str]
    remarks: list[str]
    """Further notes, such as whether MC dropout is worth its cost and what a refit would gain."""


@dataclass(frozen=True)
class Exported(Validation):
    """This is an exported bundle with its gate result. It can be used as the bundle's path."""

    path: Path
    deployed_bytes: int
    report: Path | None
    """The gate's HTML report, or None if there was no test data."""
    speedup: float = 1
    """The speedup factor that the `speedup` option achieved."""

    def __fspath__(self) -> str:
        return str(self.path)


def export_model(
    model: "StrPath | nn.Module",
    data: StrPath | None = None,
    spec: StrPath | None = None,
    target: Runtime | None = None,
    out: StrPath | None = None,
    *,
    profile: StrPath | None = None,
    recipe: StrPath | None = None,
    precision: Precision | None = None,
    prune: Prune | None = None,
    speedup: float | Literal["auto"] | None = None,
    repair: bool = True,
    slim: bool = False,
    allow_failed: bool = False,
    threads: int | None = None,
) -> Exported:
    """Prune, quantize and calibrate a model, run the gate on it, and write a bundle.

    The options are those of `edgedeck export`.

    Args:
        model: A torch module, an ONNX file, a run's folder or a built-in name.
        data: The data for calibration and the gate. A torch module requires it. For a run, the
            default is its training data, if that is still available.
        spec: The path of the model's TOML description. A torch module requires it. For an ONNX
            file, the default is the one beside the file.
        target: The runtime, "onnx" or "openvino". The default is the profile's, or else OpenVINO.
        out: The bundle's folder. The default is a new folder under bundles/.
        profile: The built-in name or path of a device profile.
        recipe: The built-in name or path of an export recipe.
        precision: "int8" or "fp32". The default is the profile's, or else "int8".
        prune: "none", "side" or "trunk". For a run, the default is the mode that training chose.
        speedup: The speedup factor to reach by pruning channels, or "auto" to prune as far as the
            gate's margins allow.
        repair: Whether to search for a recipe that meets the margins, if the given one doesn't.
        slim: Whether to omit the float reference graphs.
        allow_failed: Whether to write the bundle even if it fails the gate.
        threads: The number of threads. The default is every physical core.

    Returns:
        The bundle's path and its gate result.

    Raises:
        EdgedeckError: If an input is invalid, or if the model fails the gate and `allow_failed` is
            false.
    """
    _check_choices(target=(target, Runtime), precision=(precision, Precision), prune=(prune, Prune))
    target = target or (None if profile else "openvino")
    request = Request(
        target,
        precision,
        prune,
        _text(recipe),
        _path(data),
        _path(out),
        repair,
        allow_failed,
        _text(profile),
        slim,
        threads=threads,
        speedup=read_speedup(speedup),
    )
    if isinstance(model, str | os.PathLike):
        (bundle,) = commands.export_named(_name(model), _path(spec), request)
    else:
        bundle = _export_module(model, _path(spec), request)
    record, gate = bundle.record, bundle.record.gate
    return Exported(
        verdict=record.verdict,
        sentence=messages.stored_sentence(record),
        **_findings(gate),
        path=bundle.path,
        deployed_bytes=bundle.deployed_bytes,
        report=page_beside(bundle.path) if gate else None,
        speedup=record.speedup.reached if record.speedup else 1,
    )


def validate_model(
    model: StrPath,
    data: StrPath | None = None,
    *,
    against: StrPath | None = None,
    spec: StrPath | None = None,
    recipe: StrPath | None = None,
    runtime: Runtime | None = None,
    threads: int | None = None,
    report: StrPath | None = None,
    require_data: bool = False,
) -> Validation:
    """Run the gate on a bundle or a model file.

    The options are those of `edgedeck validate`.

    Args:
        model: A bundle's folder, a built-in name, or an .onnx or .xml file.
        data: Test data, with or without labels. The default is the bundle's own data.
        against: The bundle or model file to compare with. The default is the bundle's float graphs.
        spec: The path of a model file's TOML description. The default is the one beside the file.
        recipe: The built-in name or path of a recipe whose margins replace the bundle's.
        runtime: "onnx" or "openvino". The default is the bundle's preferred runtime.
        threads: The number of threads. The default is every physical core.
        report: The path at which to write the HTML report. By default none is written.
        require_data: Whether to raise an error rather than fall back on simulated data.

    Returns:
        The verdict and its checks. A failed gate is returned, not raised.

    Raises:
        EdgedeckError: If an input is invalid, or `report` is a file that edgedeck didn't write.
    """
    _check_choices(runtime=(runtime, Runtime))
    if page := _path(report):
        check_ours(page)
    request = bundles.Request(
        _path(data), _text(recipe), runtime, threads, require_data=require_data
    )
    other = None if against is None else _name(against)
    (result,) = commands.validate_named(_name(model), other, _path(spec), request)
    if page:
        write_file(page, render_page([result]))
    sentence = messages.sentence(result.gate, result.bundle)
    return Validation(result.gate.verdict, sentence, **_findings(result.gate))


def benchmark_model(
    model: StrPath | Sequence[StrPath],
    mc: int = 20,
    *,
    spec: StrPath | None = None,
    profile: StrPath | None = None,
    threads: int | None = None,
    quick: bool = False,
    baseline: StrPath | None = None,
) -> Timings:
    """Measure the latency, throughput and memory of one or more models on this machine.

    The options are those of `edgedeck bench`.

    Args:
        model: A bundle's folder, a built-in name or a model file, or a sequence of them.
        mc: The number of MC dropout passes, or 0 to time only a single pass.
        spec: The path of a model file's TOML description. The default is the one beside the file.
        profile: The built-in name or path of the device profile whose budget to check.
        threads: The number of threads. The default is the profile's, or else 1.
        quick: Whether to measure briefly, and skip the throughput and the sweep over pass counts.
        baseline: A file with the output of an earlier `edgedeck bench --json`, to compare with.

    Returns:
        The measurements and checks. A missed budget makes `ok` false, and doesn't raise.

    Raises:
        EdgedeckError: If an input is invalid, or the profile is for another CPU architecture.
    """
    names = list(map(_name, [model] if isinstance(model, str | os.PathLike) else model))
    return commands.bench_named(
        names, _path(spec), mc, threads, _text(profile), quick, _path(baseline)
    )


def _export_module(module: Any, spec: Path | None, request: Request) -> Bundle:
    if not hasattr(module, "named_modules"):
        raise EdgedeckError(
            f"export_model takes a path or a torch module, not {type(module).__name__}."
        )
    if not (spec and request.data):
        raise EdgedeckError("A torch module needs data, and a spec: the path of its model.toml.")
    from edgedeck.train.to_onnx import to_onnx

    toml, free_axes = read_description(spec), tuple[int, ...]()
    if table := toml.input:
        side = (table.multiple or 1) * -(-_TRACED_SIDE // (table.multiple or 1))
        shape, last = [1, *(table.size or (side, side))], table.layout == "NHWC"
        shape.insert(3 if last else 1, 1 if table.order == "grey" else 3)
        examples = {"image": np.zeros(shape, np.float32)}
        free_axes = () if table.size else (1, 2) if last else (2, 3)
    else:
        examples = first_row(request.data, list(inspect.signature(module.forward).parameters))
    graph = to_onnx(module, examples, free_axes)
    request = replace(request, data=as_labelled_data(request.data))
    return export_file(from_onnx(Path(type(module).__name__), graph), toml, request, render_page)


def _findings(gate: GateRecord | None) -> dict[str, Any]:
    """Return the fields of a `Validation` that list a gate's checks, warnings and remarks."""
    if not gate:
        return {"checks": [], "warnings": [], "remarks": []}
    return {"checks": gate.checks, "warnings": gate.warnings, "remarks": messages.remarks(gate)}


def _check_choices(**options: tuple[object, Any]) -> None:
    for name, (value, choices) in options.items():
        if value not in (None, *get_args(choices)):
            raise EdgedeckError(
                f"{name} must be one of {', '.join(get_args(choices))}, not {value!r}."
            )


def _name(given: StrPath) -> str | Path:
    """Keep a string as a string, because only a string can be a built-in name."""
    return given if isinstance(given, str) else Path(given)


def _path(given: StrPath | None) -> Path | None:
    return None if given is None else Path(given)


def _text(given: StrPath | None) -> str | None:
    return None if given is None else os.fspath(given)
