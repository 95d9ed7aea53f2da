"""This module defines `edgedeck demo`, which runs the whole workflow on simulated data."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import JsonFlag
from edgedeck.cli.output import Fields, View, show, table
from edgedeck.core.console import note, quiet

_PASSES, _MM_PER_PX = 20, 0.25
_COUNTS = {"crack": 320, "delam": 20}


def demo(
    out: Annotated[
        Path | None, typer.Option(help="A new folder. Default: edgedeck-demo-N.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Export, validate and time both models on simulated data, then scan a simulated deck."""
    from edgedeck.core.files import check_unused, next_numbered
    from edgedeck.export.exporter import export
    from edgedeck.export.request import Request
    from edgedeck.latency.bench import bench
    from edgedeck.report.describe import describe_export
    from edgedeck.report.gate.page import render_page
    from edgedeck.report.scan_page import render_files
    from edgedeck.runtime.installed import usable_runtime
    from edgedeck.scan.request import Options
    from edgedeck.scan.scanner import scan
    from edgedeck.sensors.simulate.survey import write_survey
    from edgedeck.store.run import Run
    from edgedeck.tasks.registry import simulate

    out = out or next_numbered(Path(), "edgedeck-demo")
    check_unused(out)
    note("1/4 edgedeck simulate: photos, radar and infrared")
    for task, count in _COUNTS.items():
        simulate(task, out / task / "simulated", count, seed=100)
    simulate("crack", out / "photos", count=6, seed=101)
    write_survey(out / "deck", seed=102)

    note("2/4 edgedeck export: quantize to INT8, recalibrate, and run the gate")
    target, bundles = usable_runtime("openvino"), []
    for task in _COUNTS:
        request = Request(target, data=out / task / "simulated", out=out / task / "bundle")
        with quiet():
            bundles.append(export(Run.open(task), request, render_page))
    note(f"3/4 edgedeck bench: one pass against {_PASSES} MC dropout passes")
    timings = bench(bundles, _PASSES, quick=True)
    note("4/4 edgedeck scan: map the deck")
    options = Options(out / "scan", [b.argument for b in bundles], _PASSES, mm_per_px=_MM_PER_PX)
    summary = scan([out / "deck" / "survey.toml", out / "photos" / "images"], options, render_files)

    crack, delam = map(describe_export, bundles)
    fields = {
        "bundle": crack,
        "delam": {"bundle": delam, "scores": delam["test"]["deployed"]},
        "bench": timings.model_dump(),
        "scan": summary.fields(),
        "report": str(out / "scan" / "report.html"),
    }
    show(fields, demo_view, as_json)


def demo_view(demo: Fields) -> View:
    bundles, rows = (demo["bundle"], demo["delam"]["bundle"]), []
    for bundle in bundles:
        runtime = demo["scan"]["models"][bundle["task"]]["runtime"]
        ms = {
            row["method"]: row["p50_ms"] and f"{row['p50_ms']:.0f} ms"
            for row in demo["bench"]["rows"]
            if (row["task"], row["runtime"], row["precision"]) == (bundle["task"], runtime, "int8")
        }
        f1 = (f"{bundle['test'][role]['f1']:.3f}" for role in ("unpruned", "deployed"))
        rows.append((bundle["task"], *f1, bundle["verdict"], ms["single"], ms["shared"]))
    yield table(("simulated", "F1, float", "F1, INT8", "gate", "one pass", f"T = {_PASSES}"), rows)
    for bundle in bundles:
        yield f"The gate's page for {bundle['task']}: {bundle['report']}"
    total, photos = demo["scan"]["deck"]["total"], demo["scan"]["photos"]
    yield (
        f"The simulated deck: {total['suspect_m2']:.1f} of {total['sensed_m2']:.1f} m² suspect, "
        f"and cracks in {sum(p['crack_pixels'] > 0 for p in photos)} of {len(photos)} photos."
    )
    yield f"Open {demo['report']}"
