"""`edgedeck inspect`."""

from typing import Annotated, Literal

import typer

from edgedeck.cli.options import JsonFlag
from edgedeck.cli.output import show
from edgedeck.cli.sensor_view import inspect_view


def inspect(
    path: Annotated[
        str,
        typer.Argument(
            help="A radar line, a thermal image, a photo, a run, a bundle or a built-in name."
        ),
    ],
    run: Annotated[
        bool, typer.Option("--run", help="For a built-in name: its run, not its bundle.")
    ] = False,
    unit: Annotated[
        Literal["c", "k", "f"] | None,
        typer.Option(case_sensitive=False, help="The unit of a thermal TIFF or CSV."),
    ] = None,
    scale: Annotated[
        float | None, typer.Option(help="Degrees a count in a thermal TIFF or CSV, such as 0.04.")
    ] = None,
    offset: Annotated[float, typer.Option(help="Degrees to add after the scale.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Say what a sensor file, a run or a bundle holds."""
    from edgedeck.report.describe import describe

    show(describe(path, run, unit, scale, offset), inspect_view, as_json)
