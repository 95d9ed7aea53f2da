"""This module assembles the `edgedeck` command from its subcommands."""

import io
import sys
from typing import Annotated

import typer

from edgedeck.cli import (
    bench,
    compare,
    demo,
    doctor,
    export,
    inspect,
    report,
    review,
    scan,
    simulate,
    train,
    validate,
)
from edgedeck.cli.output import guarded
from edgedeck.core.version import VERSION

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (
    demo.demo,
    scan.scan,
    review.review,
    report.report,
    compare.compare,
    train.train,
    export.export,
    validate.validate,
    bench.bench,
    doctor.doctor,
    inspect.inspect,
    simulate.simulate,
):
    app.command()(guarded(command))


@app.callback(invoke_without_command=True)
def _root(
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Run bridge-deck inspection models on a field laptop. Start with `edgedeck demo`."""
    if version:
        print(f"edgedeck {VERSION}")
        raise typer.Exit


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # The console's encoding may not cover every character of a file name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    app(prog_name="edgedeck")
