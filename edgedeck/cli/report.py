"""This module defines the `edgedeck report` command."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import JsonFlag, ScanArgument
from edgedeck.cli.output import Fields, View, show

_Title = Annotated[str | None, typer.Option(help="A title block field, saved in the review.")]


def report(
    scan: ScanArgument,
    bridge: _Title = None,
    date: _Title = None,
    inspector: _Title = None,
    firm: _Title = None,
    as_json: JsonFlag = False,
) -> None:
    """Regenerate a scan's outputs with your corrections, and write a PDF to sign."""
    from edgedeck.report.scan_page import render_files
    from edgedeck.report.wording import all_warnings, headline
    from edgedeck.scan.inputs import PDF
    from edgedeck.scan.issuing import reissue

    given = {"bridge": bridge, "date": date, "inspector": inspector, "firm": firm}
    summary, _ = reissue(scan, render_files, {k: v for k, v in given.items() if v is not None})

    def view(_: Fields) -> View:
        yield from headline(summary)
        yield from (f"Warning: {warning}" for warning in all_warnings(summary))
        yield f"Open {Path(scan, PDF)}"

    show(summary.fields(), view, as_json)
