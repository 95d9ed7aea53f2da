"""`edgedeck export`."""

from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

import typer

from edgedeck.cli.options import DataOption, JsonFlag, RuntimeName
from edgedeck.cli.output import show
from edgedeck.cli.views import bundle_view


def export(
    target: Annotated[RuntimeName, typer.Option(case_sensitive=False, help="The runtime.")],
    run: Annotated[
        str | None, typer.Argument(help="A run or built-in name; else the newest in runs/.")
    ] = None,
    data: DataOption = None,
    out: Annotated[Path | None, typer.Option(help="The folder; else under bundles/.")] = None,
    precision: Annotated[
        Literal["int8", "fp32"], typer.Option(case_sensitive=False, help="Of the deployed graph.")
    ] = "int8",
    prune: Annotated[
        Literal["none", "side", "trunk"] | None,
        typer.Option(case_sensitive=False, help="Else what the run chose on its select split."),
    ] = None,
    recipe: Annotated[str | None, typer.Option(help="A TOML file or built-in name.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Quantize a run, refit its thresholds, and write a bundle."""
    from edgedeck.export.exporter import Request, export
    from edgedeck.report.describe import describe_bundle
    from edgedeck.runtime.run import Run

    request = Request(target, precision, prune, recipe, data, out)
    bundles = [describe_bundle(export(chosen, request)) for chosen in Run.choose(run)]
    show({"bundles": bundles}, lambda _: chain.from_iterable(map(bundle_view, bundles)), as_json)
