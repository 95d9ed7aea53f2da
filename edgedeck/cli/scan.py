"""`edgedeck scan`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from edgedeck.cli.options import JsonFlag, PassesOption, RuntimeOption, SeedOption, ThreadsOption
from edgedeck.cli.output import show
from edgedeck.cli.scan_view import dry_run_view, scan_view


def scan(
    inputs: Annotated[
        list[Path],
        typer.Argument(
            readable=False, help="Photos, radar lines, folders of them, or a survey.toml."
        ),
    ],
    model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BUNDLE", help="Once for each task; else the newest, or the built-in."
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
    as_json: JsonFlag = False,
) -> None:
    """Map a deck's cracks and delamination, and write its quantities and a report."""
    from edgedeck.report.photo_warnings import warning_lines
    from edgedeck.report.scan_page import render_files
    from edgedeck.scan import scanner
    from edgedeck.scan.request import Options
    from edgedeck.scan.resume import default_out

    options = Options(
        out or default_out(inputs), model or (), mc, seed or 0, runtime, threads,
        mm_per_px, scales, line_spacing, alternate, units, allow_failed,
    )  # fmt: skip
    if dry_run:
        from edgedeck.report.deck.layout_plot import draw_layout

        show(fields := scanner.dry_run(inputs, options, draw_layout), dry_run_view, as_json)
    else:
        summary = scanner.scan(inputs, options, render_files)
        fields, warnings = summary.fields(), warning_lines(summary.photos)
        show(fields, lambda _: scan_view(fields, warnings), as_json)
    raise typer.Exit(2 if fields["failed"] else 0)
