"""`edgedeck inspect`."""

from typing import Annotated

import typer

from edgedeck.cli.options import JsonFlag
from edgedeck.cli.output import show
from edgedeck.cli.views import inspect_view


def inspect(
    path: Annotated[str, typer.Argument(help="A run, a bundle, a photo or a built-in name.")],
    run: Annotated[
        bool, typer.Option("--run", help="For a built-in name: its run, not its bundle.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Say what a run, a bundle or a photo holds."""
    from edgedeck.report.describe import describe

    show(describe(path, run), inspect_view, as_json)
