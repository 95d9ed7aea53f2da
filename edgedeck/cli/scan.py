"""`edgedeck scan`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from edgedeck.cli.options import JsonFlag, PassesOption, RuntimeOption, SeedOption, ThreadsOption
from edgedeck.cli.output import Fields, View, show, table
from edgedeck.cli.views import simulation_view
from edgedeck.core.units import SYSTEMS, System

_LISTED = 8


def scan(
    inputs: Annotated[
        list[Path],
        typer.Argument(readable=False, help="Photos, radar lines, folders, or a survey.toml."),
    ],
    model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BUNDLE",
            help="Once a task, or your own photo model; else the newest, or the built-in.",
        ),
    ] = None,
    mc: PassesOption = 0,
    out: Annotated[Path | None, typer.Option(help="The folder; else under scans/.")] = None,
    mm_per_px: Annotated[float | None, typer.Option(help="The photos' scale.")] = None,
    scales: Annotated[Path | None, typer.Option(help="A CSV with photo and mm_per_px.")] = None,
    line_spacing: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="Between radar lines, such as 2ft or 0.6m.")
    ] = None,
    alternate: Annotated[
        bool, typer.Option("--alternate", help="Every second line was recorded on the way back.")
    ] = False,
    units: Annotated[
        Literal["si", "us"] | None,
        typer.Option(case_sensitive=False, help="Of the report; else those that you typed."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only draw the layout.")] = False,
    seed: SeedOption = 0,
    runtime: RuntimeOption = None,
    threads: ThreadsOption = None,
    allow_failed: Annotated[
        bool, typer.Option("--allow-failed", help="Use a bundle that failed the gate.")
    ] = False,
    profile: Annotated[
        str | None, typer.Option(help="A device, whose budget chooses the built-in crack model.")
    ] = None,
    fusion: Annotated[
        bool, typer.Option(help="Run the fusion model on radar lines, and show its maps.")
    ] = True,
    as_json: JsonFlag = False,
) -> None:
    """Map a deck's cracks and delamination, and write its quantities and a report."""
    from edgedeck.report.scan_page import class_totals, render_files, warning_lines
    from edgedeck.scan import scanner
    from edgedeck.scan.request import Options

    options = Options(
        out, model or (), mc, seed or 0, runtime, threads,
        mm_per_px, scales, line_spacing, alternate, units, allow_failed, profile, fusion,
    )  # fmt: skip
    if dry_run:
        from edgedeck.report.deck.layout_plot import draw_layout

        show(fields := scanner.dry_run(inputs, options, draw_layout), dry_run_view, as_json)
    else:
        summary = scanner.scan(inputs, options, render_files)
        fields, warnings = summary.fields(), warning_lines(summary.photos or summary.classified)
        show(fields, lambda _: scan_view(fields, warnings, class_totals(summary)), as_json)
    raise typer.Exit(2 if fields["failed"] else 0)


def scan_view(scan: Fields, photo_warnings: Sequence[str], class_totals: str) -> View:
    system = SYSTEMS[scan["units"]]
    for task, model in scan["models"].items():
        yield f"For {task}: {model['bundle']} in {model['runtime']}. At the gate: {model['gate']}"
        yield from simulation_view(model)
    if class_totals:
        yield class_totals
    elif photos := scan["photos"]:
        cracked = sum(photo["crack_pixels"] > 0 for photo in photos)
        yield f"Photos scanned: {len(photos)}. With cracks marked: {cracked}."
        if lengths := [photo["crack_length_mm"] for photo in photos if photo["mm_per_px"]]:
            total = sum(lengths) / 1000 / system.length.size
            yield f"Cracks in the {len(lengths)} with a scale: {total:.2f} {system.length.symbol}."
    yield from (f"Warning: {line}" for line in photo_warnings)
    if scan["deck"]:
        yield from deck_view(scan["deck"], system)
    yield from (f"Warning: {warning}" for warning in scan["warnings"])
    yield from _left_out(scan)
    if scan["failed"]:
        yield f"Not scanned: {len(scan['failed'])}."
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
    total, area, length = deck["total"], system.area, system.length
    name = f"{deck['name']}{' (simulated)' if deck['simulated'] else ''}"
    surveyed, whole = (total[key] / area.size for key in ("surveyed_m2", "deck_m2"))
    yield f"{name}: {surveyed:,.1f} of {whole:,.1f} {area.symbol} surveyed."
    if total["sensed_m2"]:
        by_model = deck["headline"] == "network"
        maps = "the fusion model" if by_model else "the attenuation and thermal maps"
        share = total["suspect_m2"] / total["sensed_m2"]
        suspect = total["suspect_m2"] / area.size
        yield f"Suspect by {maps}: {suspect:,.1f} {area.symbol} ({share:.1%})."
    if deck["novel_share"] is not None:
        if deck["network_is_experimental"]:
            yield "The fusion model's maps are experimental."
        yield f"Traces out of its distribution, where it abstains: {deck['novel_share']:.0%}."
    if total["ungraded_m2"]:
        yield f"Left ungraded: {total['ungraded_m2'] / area.size:,.1f} {area.symbol}."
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
    yield from (f"Warning: {line['file']}: {each}" for line in lines for each in line["warnings"])


def _left_out(scan: Fields) -> View:
    if unplaced := scan["unplaced"]:
        yield f"Not placed, so not used: {len(unplaced)} ({', '.join(unplaced[:_LISTED])})"
    if scan["skipped"]:
        kinds = sorted({Path(name).suffix.lower() or name for name in scan["skipped"]})
        yield f"Passed over: {len(scan['skipped'])} ({', '.join(kinds[:_LISTED])})"
    if scan["survey"]:
        yield f"The layout is in {scan['survey']}. To change it, edit that file and scan it."
