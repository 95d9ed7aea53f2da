"""`edgedeck demo`: the other commands' work, in order, on simulated data."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from edgedeck.cli.bench_view import bench_view
from edgedeck.cli.options import JsonFlag
from edgedeck.cli.output import Fields, View, apart, show
from edgedeck.cli.scan_view import scan_view
from edgedeck.cli.views import bundle_view, scores_table
from edgedeck.core.console import note

if TYPE_CHECKING:
    from edgedeck.runtime.bundle import Bundle

_PASSES, _MM_PER_PX = 20, 0.25
# For each task: photos or decks to fine-tune on, epochs, and photos or decks to try it on.
_SIZES = {"crack": (40, 3, 6), "delam": (12, 1, 10)}


def demo(
    out: Annotated[Path | None, typer.Option(help="A new folder; else edgedeck-demo-N.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """See the whole road for both tasks on simulated decks, ending in a report."""
    from edgedeck.core.files import check_unused, next_numbered
    from edgedeck.latency.bench import bench
    from edgedeck.report.describe import describe_bundle
    from edgedeck.scan.request import Options
    from edgedeck.scan.scanner import scan
    from edgedeck.tasks.registry import field_task

    out = out or next_numbered(Path(), "edgedeck-demo")
    check_unused(out)
    note("1/5 Simulating photos, radar and infrared: edgedeck simulate")
    for task, (to_learn, _, to_try) in _SIZES.items():
        field_task(task).simulate(out / task / "simulated", to_learn, 100)
        field_task(task).simulate(out / task / "survey", to_try, 101)
    crack, delam = _bundles(out)
    note("3/5 Timing both: edgedeck bench")
    timings = bench([crack, delam], _PASSES, quick=True)
    note("4/5 Finding delamination in new simulated decks: edgedeck.load")
    scores = _scores(delam, out / "delam" / "survey")
    note("5/5 Mapping a simulated deck from its radar, infrared and photos: edgedeck scan")
    field_task("delam").simulate_survey(out / "deck", 102)
    models = [bundle.name.removeprefix("built-in ") for bundle in (crack, delam)]
    options = Options(out / "scan", models, _PASSES, mm_per_px=_MM_PER_PX)
    summary = scan([out / "deck" / "survey.toml", out / "crack" / "survey" / "images"], options)

    fields: Fields = {
        "bundle": describe_bundle(crack),
        "delam": {"bundle": describe_bundle(delam), "scores": scores},
        "bench": timings.model_dump(),
        "scan": summary.fields(),
        "report": str(options.out / "report.html"),
    }
    show(fields, _view, as_json)


def _bundles(out: Path) -> list["Bundle"]:
    from edgedeck.runtime.bundle import Bundle

    if not all(map(find_spec, ("torch", "onnx", "safetensors"))):
        note("2/5 Using the built-in bundles. With the [train] install, this trains and exports.")
        return list(map(Bundle.open, _SIZES))
    from edgedeck.export import exporter, request
    from edgedeck.train import pipeline, start

    note("2/5 Fine-tuning the built-in runs on them: edgedeck train --init, edgedeck export")
    bundles = []
    for task, (_, epochs, _) in _SIZES.items():
        home = out / task
        run = pipeline.train(start.Request(task, home / "simulated", home / "run", task, epochs))
        bundles.append(exporter.export(run, request.Request("openvino", out=home / "bundle")))
    return bundles


def _scores(bundle: "Bundle", data: Path) -> Fields:
    from edgedeck.tasks.loading import load_model
    from edgedeck.tasks.registry import field_task

    task, decision = field_task(bundle.record.task), bundle.record.graphs["deployed"].decision
    return task.score(load_model(bundle).logits, task.read(data).samples, decision)


def _view(fields: Fields) -> View:
    delam = fields["delam"]
    tried = scores_table("on new simulated decks", {"delam": delam["scores"]})
    bundles = (bundle_view(fields["bundle"]), bundle_view(delam["bundle"]))
    yield from apart([*bundles, bench_view(fields["bench"])])
    yield tried
    yield from scan_view(fields["scan"])
