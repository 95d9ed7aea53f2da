"""This module defines the `edgedeck scan` command."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from edgedeck.cli.options import JsonFlag, PassesOption, RuntimeOption, SeedOption, ThreadsOption
from edgedeck.cli.output import Fields, View, show, table
from edgedeck.cli.views import simulation_view
from edgedeck.core.units import SYSTEMS, System

if TYPE_CHECKING:
    from edgedeck.scan.result import Summary

_MAX_LISTED = 8


def scan(
    inputs: Annotated[
        list[Path],
        typer.Argument(readable=False, help="Photos, radar lines, folders, or a survey.toml."),
    ],
    model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BUNDLE",
            help="The model for a task. Default: the newest if it passed, or the built-in one.",
        ),
    ] = None,
    mc: PassesOption = 0,
    out: Annotated[Path | None, typer.Option(help="The folder. Default: under scans/.")] = None,
    mm_per_px: Annotated[float | None, typer.Option(help="The photos' scale, in mm/px.")] = None,
    scales: Annotated[
        Path | None, typer.Option(help="A CSV file with columns photo and mm_per_px.")
    ] = None,
    line_spacing: Annotated[
        str | None,
        typer.Option(
            metavar="LENGTH", help="The distance between radar lines, such as 2ft or 0.6m."
        ),
    ] = None,
    alternate: Annotated[
        bool, typer.Option("--alternate", help="Every second line was recorded on the way back.")
    ] = False,
    units: Annotated[
        Literal["si", "us"] | None,
        typer.Option(
            case_sensitive=False,
            help="The report's units. Default: the units that you typed lengths in.",
        ),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only draw the layout.")] = False,
    seed: SeedOption = 0,
    runtime: RuntimeOption = None,
    threads: ThreadsOption = None,
    allow_failed: Annotated[
        bool, typer.Option("--allow-failed", help="Use the newest bundle even if it didn't pass.")
    ] = False,
    profile: Annotated[
        str | None,
        typer.Option(help="Choose the built-in crack model that suits this device profile."),
    ] = None,
    fusion: Annotated[
        bool, typer.Option(help="Run the fusion model on radar lines, and show its maps.")
    ] = True,
    watch: Annotated[
        bool, typer.Option("--watch", help="Scan files as they arrive, until Ctrl-C.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Map a deck's cracks and delamination, and write the defect quantities and a report."""
    from edgedeck.report.scan_page import render_files
    from edgedeck.scan import scanner, watching
    from edgedeck.scan.request import Options

    options = Options(
        out, model or (), mc, seed or 0, runtime, threads,
        mm_per_px, scales, line_spacing, alternate, units, allow_failed, profile, fusion,
    )  # fmt: skip
    if dry_run:
        from edgedeck.report.deck.layout_plot import draw_layout

        show(fields := scanner.dry_run(inputs, options, draw_layout), dry_run_view, as_json)
    elif watch:
        with suppress(KeyboardInterrupt):
            for summary in watching.watch(inputs, options, render_files):
                show(summary.fields(), partial(scan_view, summary), as_json)
                sys.stdout.flush()
        return
    else:
        summary = scanner.scan(inputs, options, render_files)
        show(fields := summary.fields(), partial(scan_view, summary), as_json)
    raise typer.Exit(2 if fields["failed"] else 0)


def scan_view(summary: "Summary", scan: Fields) -> View:
    from edgedeck.report.wording import headline, photo_warnings

    system = SYSTEMS[scan["units"]]
    passed_over = [model.passed_over for model in summary.models.values() if model.passed_over]
    if passed_over:
        yield " ".join(passed_over)
    for task, model in scan["models"].items():
        yield f"For {task}: {model['bundle']} in {model['runtime']}. At the gate: {model['gate']}"
        yield from simulation_view(model)
    if summary.deck:
        yield summary.deck.name + " (simulated)" * summary.deck.simulated
    yield from headline(summary)
    yield from (f"Warning: {line}" for line in photo_warnings(summary.all_photos))
    if scan["deck"]:
        yield from deck_view(scan["deck"], system)
    yield from (f"Warning: {warning}" for warning in scan["warnings"] if warning not in passed_over)
    yield from _left_out(scan)
    if scan["failed"]:
        yield f"Not scanned: {len(scan['failed'])}."
    yield f"To correct it: edgedeck review {scan['out']}"
    yield f"Open {Path(scan['out'], 'report.html')}"


def dry_run_view(plan: Fields) -> View:
    unit = SYSTEMS[plan["units"]].length
    if lines := plan["lines"]:
        keys = ("offset_m", "from_m", "to_m")
        header = ("line", *(f"{key[:-2]}, {unit.symbol}" for key in keys), "direction", "traces")
        rows = (
            (e["file"], *(f"{e[key] / unit.size:.2f}" for key in keys), e["direction"], e["traces"])
            for e in lines
        )
        yield table(header, rows)
    thermal, photos = len(plan["thermal"]), len(plan["photos"])
    yield f"Radar lines: {len(lines)}. Thermal images: {thermal}. Photos: {photos}."
    yield from _line_warnings(lines)
    yield from (f"Warning: {warning}" for warning in plan["warnings"])
    yield from (f"Can't be scanned: {failure['error']}" for failure in plan["failed"])
    yield from _left_out(plan)
    nothing = "Nothing has a place on a deck, so there is no layout."
    yield f"Open {plan['layout']}" if plan["layout"] else nothing


def deck_view(deck: Fields, system: System) -> View:
    area, length = system.area, system.length
    if deck["novel_share"] is not None:
        if deck["network_is_experimental"]:
            yield "The fusion model's maps are experimental."
        yield f"Traces unlike its training data, left unclassified: {deck['novel_share']:.0%}."
    if scores := deck["soundings"]:
        keys = ("found_m2", "missed_m2", "false_m2")
        rows = ((e["source"], *(f"{e[key] / area.size:,.1f}" for key in keys)) for e in scores)
        yield table((f"against soundings, {area.symbol}", "found", "missed", "false"), rows)
    if deck["spots"]:
        yield f"Sound these (station, offset in {length.symbol}):"
    for spot in deck["spots"]:
        station, offset = (spot[key] / length.size for key in ("station_m", "offset_m"))
        yield f"{spot['number']:3} {station:7.1f} {offset:6.1f}  {spot['reason']}"
    yield from _line_warnings(deck["lines"])


def _line_warnings(lines: list[Fields]) -> View:
    yield from (f"Warning: {line['file']}: {text}" for line in lines for text in line["warnings"])


def _left_out(scan: Fields) -> View:
    if unplaced := scan["unplaced"]:
        yield f"Not placed, so not used: {len(unplaced)} ({', '.join(unplaced[:_MAX_LISTED])})"
    if scan["skipped"]:
        kinds = sorted({Path(name).suffix.lower() or name for name in scan["skipped"]})
        yield f"Passed over: {len(scan['skipped'])} ({', '.join(kinds[:_MAX_LISTED])})"
    if scan["survey"]:
        yield f"The layout is in {scan['survey']}. To change it, edit that file and scan it."
