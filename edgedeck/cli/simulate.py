"""This module defines the `edgedeck simulate` command."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import JsonFlag, SeedOption
from edgedeck.cli.output import show


def simulate(
    task: Annotated[str, typer.Argument(help="The task: crack or delam.")],
    out: Annotated[Path, typer.Option(help="A new folder.")],
    count: Annotated[
        int | None, typer.Option(min=1, max=10_000, help="How many photos (200) or decks (100).")
    ] = None,
    survey: Annotated[
        bool, typer.Option("--survey", help="For delam: write a deck's survey to scan instead.")
    ] = False,
    seed: SeedOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Write simulated training data with labels, or a simulated survey to scan."""
    from edgedeck.core.errors import EdgedeckError
    from edgedeck.sensors.simulate.survey import write_survey
    from edgedeck.tasks import registry

    fields = {"task": registry.check_task(task), "out": str(out), "simulated": True}
    if not survey:
        fields["samples"] = registry.simulate(task, out, count, seed or 0)
        line = f"Wrote {fields['samples']} simulated samples to {out}"
    elif task == "delam":
        write_survey(out, seed or 0)
        fields["survey"] = str(out / "survey.toml")
        line = f"Wrote a simulated survey: {fields['survey']}"
    else:
        raise EdgedeckError("Photos need no survey: scan the images that `simulate crack` writes.")
    show(fields, lambda _: [line], as_json)
