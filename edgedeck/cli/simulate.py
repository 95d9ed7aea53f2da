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
    survey: Annotated[
        bool, typer.Option("--survey", help="For delam: one deck's DZT files and survey.toml.")
    ] = False,
    seed: SeedOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Write labelled, simulated data in the training format, or a survey to scan."""
    from edgedeck.tasks.registry import field_task

    if survey:
        field_task(task).simulate_survey(out, seed or 0)
        written = {
            "task": task,
            "out": str(out),
            "survey": str(out / "survey.toml"),
            "simulated": True,
        }
        return show(written, lambda _: [f"Wrote a simulated survey: {written['survey']}"], as_json)
    samples = field_task(task).simulate(out, count, seed or 0)
    fields = {"task": task, "out": str(out), "samples": samples, "simulated": True}
    show(fields, lambda _: [f"Wrote {samples} simulated samples to {out}"], as_json)
