"""This module defines the `edgedeck train` command."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import DataOption, JsonFlag, SeedOption, ThreadsOption
from edgedeck.cli.output import show
from edgedeck.cli.views import run_view


def _positive(minutes: float | None) -> float | None:
    if minutes is not None and not 0 < minutes < 1e6:
        raise typer.BadParameter("must be above 0, such as 15.")
    return minutes


def _share(share: float | None) -> float | None:
    if share is not None and not 0 < share < 1:
        raise typer.BadParameter("must be between 0 and 1, such as 0.4.")
    return share


_Share = Annotated[
    float | None,
    typer.Option(callback=_share, help="This split's share of the data groups. Default: 0.1."),
]


def train(
    task: Annotated[str, typer.Argument(help="crack, crack-large or delam; or a network's name.")],
    data: DataOption = None,
    out: Annotated[
        Path | None, typer.Option(help="The run's folder. Default: under runs/.")
    ] = None,
    init: Annotated[
        str | None, typer.Option(metavar="RUN", help="A run to fine-tune, or a built-in name.")
    ] = None,
    teacher: Annotated[
        str | None,
        typer.Option(metavar="BUNDLE", help="A crack model to use as the teacher in distillation."),
    ] = None,
    epochs: Annotated[
        int | None, typer.Option(min=1, max=10**6, help="Passes over the training data.")
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(callback=_positive, help="Fit the training into this time.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Continue from the checkpoint.")] = False,
    seed: SeedOption = None,
    device: Annotated[str, typer.Option(help="cpu, cuda or auto (a GPU if any).")] = "auto",
    silencing: Annotated[
        bool | None,
        typer.Option(
            help="Drive weak channels to zero, so that export can prune them. Default: on."
        ),
    ] = None,
    select_share: _Share = None,
    calibrate_share: _Share = None,
    test_share: _Share = None,
    threads: ThreadsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Train a float network, prune its weak channels, and save the result as a run."""
    from edgedeck.report.describe import describe_run
    from edgedeck.scan.corrections.labels import as_labelled_data
    from edgedeck.tasks.dataset import SPLITS
    from edgedeck.train.pipeline import train
    from edgedeck.train.start import Request

    given = zip(SPLITS[1:], (select_share, calibrate_share, test_share), strict=True)
    shares = {split: share for split, share in given if share}
    request = Request(
        task, as_labelled_data(data), out, init, epochs, minutes, seed, silencing, device, resume,
        teacher, shares, threads,
    )  # fmt: skip
    show(describe_run(train(request)), run_view, as_json)
