"""`edgedeck simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import JsonFlag, SeedOption, TaskArgument
from edgedeck.cli.output import show


def simulate(
    task: TaskArgument,
    out: Annotated[Path, typer.Option(help="A new folder.")],
    count: Annotated[
        int | None, typer.Option(min=1, max=10_000, help="How many photos (200) or decks (100).")
    ] = None,
    seed: SeedOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Write labelled, simulated data in the training format."""
    from edgedeck.tasks.registry import field_task

    samples = field_task(task).simulate(out, count, seed or 0)
    fields = {"task": task, "out": str(out), "samples": samples, "simulated": True}
    show(fields, lambda _: [f"Wrote {samples} simulated samples to {out}"], as_json)
