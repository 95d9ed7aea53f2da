"""This module defines the `edgedeck export` command."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from edgedeck.cli.options import (
    DataOption,
    JsonFlag,
    ProfileOption,
    RequireDataFlag,
    RuntimeName,
    SpecOption,
    ThreadsOption,
)
from edgedeck.cli.output import apart, show
from edgedeck.cli.views import bundle_view


def export(
    run: Annotated[
        str | None,
        typer.Argument(
            help="A run, an ONNX file or a built-in name. Default: each task's newest run."
        ),
    ] = None,
    target: Annotated[
        RuntimeName | None,
        typer.Option(case_sensitive=False, help="The runtime. Default: the profile's."),
    ] = None,
    profile: ProfileOption = None,
    data: DataOption = None,
    out: Annotated[
        Path | None, typer.Option(help="The bundle's folder. Default: under bundles/.")
    ] = None,
    precision: Annotated[
        Literal["int8", "fp32"] | None,
        typer.Option(case_sensitive=False, help="Default: the profile's, or int8."),
    ] = None,
    prune: Annotated[
        Literal["none", "side", "trunk"] | None,
        typer.Option(case_sensitive=False, help="Default: the pruning mode that training chose."),
    ] = None,
    speedup: Annotated[
        str | None,
        typer.Option(
            metavar="TIMES|auto",
            help="Prune until the model is this many times as fast, or as far as the gate allows.",
        ),
    ] = None,
    recipe: Annotated[
        str | None, typer.Option(help="The export settings: a TOML file or built-in name.")
    ] = None,
    repair: Annotated[
        bool,
        typer.Option(help="If INT8 misses the gate's margins, search for settings that meet them."),
    ] = True,
    allow_failed: Annotated[
        bool, typer.Option("--allow-failed", help="Write the bundle even if it fails the gate.")
    ] = False,
    spec: SpecOption = None,
    slim: Annotated[bool, typer.Option("--slim", help="Omit the float graphs.")] = False,
    require_data: RequireDataFlag = False,
    threads: ThreadsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Quantize a run or your own model, check its accuracy with the gate, and write a bundle."""
    from edgedeck.api.commands import export_named
    from edgedeck.export.request import Request, read_speedup
    from edgedeck.report.describe import describe_export

    request = Request(
        target,
        precision,
        prune,
        recipe,
        data,
        out,
        repair,
        allow_failed,
        profile,
        slim,
        require_data,
        threads,
        read_speedup(speedup),
    )
    bundles = list(map(describe_export, export_named(run, spec, request)))
    show({"bundles": bundles}, lambda _: apart(map(bundle_view, bundles)), as_json)
    raise typer.Exit(1 if any(bundle["verdict"] == "fail" for bundle in bundles) else 0)
