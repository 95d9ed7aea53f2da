"""`edgedeck scan`."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import JsonFlag, PassesOption, RuntimeOption, SeedOption, ThreadsOption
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
    runtime: RuntimeOption = None,
    threads: ThreadsOption = None,
    allow_failed: Annotated[
        bool, typer.Option("--allow-failed", help="Use a bundle that failed the gate.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Find cracks in photos, and write masks, overlays and a report."""
    from edgedeck.core.files import next_numbered
    from edgedeck.scan.photos import Options, photo_bundle, scan

    out = out or next_numbered(Path("scans"), "scan")
    options = Options(out, mc, seed or 0, runtime, threads, allow_failed=allow_failed)
    summary = scan(inputs, photo_bundle(model), options)
    show(summary.fields(), scan_view, as_json)
    raise typer.Exit(2 if summary.failed else 0)
