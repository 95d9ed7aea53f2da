"""`export_model`, `validate_model` and `benchmark_model`, which `edgedeck` exports."""

import inspect
import os
from collections.abc import Sequence
from dataclasses import dataclass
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
    """What the gate found."""

    verdict: Verdict
    sentence: str
    checks: list[Check]
    warnings: list[str]
    remarks: list[str]
    """Whether T passes are worth their cost, and what a refit would gain."""


@dataclass(frozen=True)
class Exported(Validation):
    """A bundle that was written, with its result at the gate. It serves as its own path."""

    path: Path
    deployed_bytes: int
    report: Path | None
    """The gate's page, if there was test data."""
    speedup: float = 1
    """How many times as fast `speedup` made it."""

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
    """Silences, quantizes, calibrates and gates a torch module, an ONNX file or a run.

    The options are those of `edgedeck export`, and the target is OpenVINO unless one is given. A
    bundle that fails the gate raises `EdgedeckError`, unless `allow_failed`.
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
    """Runs the gate on a bundle or a model's file. The options are those of `edgedeck validate`."""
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
    """Times one bundle or model's file, or several. The options are those of `edgedeck bench`."""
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
    return export_file(from_onnx(Path(type(module).__name__), graph), toml, request, render_page)


def _findings(gate: GateRecord | None) -> dict[str, Any]:
    remarks = messages.remarks(gate.model_copy(update={"warnings": []})) if gate else []
    return {
        "checks": gate.checks if gate else [],
        "warnings": gate.warnings if gate else [],
        "remarks": remarks,
    }


def _check_choices(**options: tuple[object, Any]) -> None:
    for name, (value, choices) in options.items():
        if value not in (None, *get_args(choices)):
            raise EdgedeckError(
                f"{name} must be one of {', '.join(get_args(choices))}, not {value!r}."
            )


def _name(given: StrPath) -> str | Path:
    """A string may be a built-in name, and a path never is."""
    return given if isinstance(given, str) else Path(given)


def _path(given: StrPath | None) -> Path | None:
    return None if given is None else Path(given)


def _text(given: StrPath | None) -> str | None:
    return None if given is None else os.fspath(given)
