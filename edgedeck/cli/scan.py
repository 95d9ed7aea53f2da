"""`edgedeck scan`."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import JsonFlag, PassesOption, RuntimeName, SeedOption, ThreadsOption
from edgedeck.cli.output import show
from edgedeck.cli.views import scan_view


def scan(
    inputs: Annotated[
        list[Path], typer.Argument(readable=False, help="Photos, or folders of them.")
    ],
    model: Annotated[
        str | None,
        typer.Option(metavar="BUNDLE", help="Else the newest in bundles/, or the built-in."),
    ] = None,
    mc: PassesOption = 0,
    out: Annotated[Path | None, typer.Option(help="The folder; else under scans/.")] = None,
    seed: SeedOption = 0,
    runtime: Annotated[
        RuntimeName | None, typer.Option(case_sensitive=False, help="Else the bundle's own.")
    ] = None,
    threads: ThreadsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find cracks in photos, and write masks, overlays and a report."""
    from edgedeck.core.files import next_numbered
    from edgedeck.scan.photos import Options, photo_bundle, scan

    options = Options(out or next_numbered(Path("scans"), "scan"), mc, seed or 0, runtime, threads)
    summary = scan(inputs, photo_bundle(model), options)
    show(summary.fields(), scan_view, as_json)
    raise typer.Exit(2 if summary.failed else 0)
