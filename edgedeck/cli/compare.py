"""This module defines the `edgedeck compare` command."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import JsonFlag
from edgedeck.cli.output import Fields, View, show, table

_MAX_LISTED = 20


def compare(
    old: Annotated[Path, typer.Argument(help="The earlier scan's folder.")],
    new: Annotated[Path, typer.Argument(help="The later scan's folder.")],
    out: Annotated[
        Path | None, typer.Option(help="The output folder. Default: under comparisons/.")
    ] = None,
    same_deck: Annotated[
        bool,
        typer.Option(
            "--same-deck", help="Compare the scans even if the decks' names or outlines differ."
        ),
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Compare two scans of a deck, and show which defects are new, larger or gone."""
    from edgedeck.core.claims import claimed_or_new
    from edgedeck.core.files import check_ours, write_file
    from edgedeck.report import changes
    from edgedeck.scan.changes import scans

    result, drawn = scans.compare(old, new, same_deck)
    with claimed_or_new(out, Path("comparisons"), "compare") as folder:
        result.out = str(folder)
        files = changes.render_comparison(result, drawn)
        for name in [changes.PAGE] if (folder / changes.PAGE).exists() else files:
            check_ours(folder / name)
        for name, content in files.items():
            write_file(folder / name, content)

    def view(_: Fields) -> View:
        yield "Simulated data. " * result.simulated + changes.sentence(result)
        for make in (changes.quantity_table, changes.change_table, changes.not_comparable_table):
            if (section := make(result)).rows:
                yield table(section.header, section.rows[:_MAX_LISTED])
            if len(section.rows) > _MAX_LISTED:
                yield f"The page lists {len(section.rows) - _MAX_LISTED} more."
        yield from (f"Warning: {warning}" for warning in result.warnings)
        yield f"Open {folder / changes.PAGE}"

    show(result.model_dump(), view, as_json)
