"""`edgedeck demo`: the other commands' work, in order, on simulated data."""

from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import JsonFlag
from edgedeck.cli.output import Fields, show
from edgedeck.cli.views import bench_view, bundle_view, scan_view
from edgedeck.core.console import note

_TASK = "crack"
_PASSES = 20


def demo(
    out: Annotated[Path | None, typer.Option(help="A new folder; else edgedeck-demo-N.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """See the whole road on simulated concrete, ending in a report."""
    from edgedeck.core.files import check_unused, next_numbered
    from edgedeck.latency.timing import bench
    from edgedeck.report.describe import describe_bundle
    from edgedeck.runtime.bundle import Bundle
    from edgedeck.scan.photos import Options, scan
    from edgedeck.tasks.registry import field_task

    out = out or next_numbered(Path(), "edgedeck-demo")
    check_unused(out)
    note("1/4 Drawing simulated concrete: edgedeck simulate")
    field_task(_TASK).simulate(out / "simulated", 40, 0)
    field_task(_TASK).simulate(out / "survey", 6, 1)
    if all(map(find_spec, ("torch", "onnx", "safetensors"))):
        note("2/4 Fine-tuning the built-in run on it: edgedeck train --init, edgedeck export")
        _train_and_export(out)
        bundle = Bundle.open(out / "bundle")
    else:
        note(
            "2/4 Using the built-in bundle. With the [train] install, this step trains and exports."
        )
        bundle = Bundle.open(_TASK)
    note("3/4 Timing it: edgedeck bench")
    timings = bench([bundle], _PASSES, threads=1, seconds=8)
    note("4/4 Scanning new simulated photos: edgedeck scan")
    options = Options(out / "scan", _PASSES, simulated_photos=True)
    summary = scan([out / "survey" / "images"], bundle, options)

    fields: Fields = {
        "bundle": describe_bundle(bundle),
        "bench": timings.model_dump(),
        "scan": summary.fields(),
        "report": str(options.out / "report.html"),
    }
    parts = (
        bundle_view(fields["bundle"]),
        [""],
        bench_view(fields["bench"]),
        scan_view(fields["scan"]),
    )
    show(fields, lambda _: chain(*parts), as_json)


def _train_and_export(out: Path) -> None:
    from edgedeck.export import exporter
    from edgedeck.train import pipeline, start

    run = pipeline.train(start.Request(_TASK, out / "simulated", out / "run", _TASK, epochs=3))
    exporter.export(run, exporter.Request("openvino", out=out / "bundle"))
