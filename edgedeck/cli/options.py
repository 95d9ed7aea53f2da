"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from edgedeck.core.limits import MAX_PASSES, MAX_THREADS

RuntimeName = Literal["onnx", "openvino"]

TaskArgument = Annotated[str, typer.Argument(help="The task: crack or delam.")]
BundleArgument = Annotated[
    str | None, typer.Argument(help="A bundle or built-in name; else each task's newest.")
]
RuntimeOption = Annotated[
    RuntimeName | None, typer.Option(case_sensitive=False, help="Else the bundle's own.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
DataOption = Annotated[Path | None, typer.Option(help="Labelled data: a folder or a manifest.")]
PassesOption = Annotated[
    int, typer.Option(min=0, max=MAX_PASSES, metavar="T", help="Dropout passes for uncertainty.")
]
ThreadsOption = Annotated[int | None, typer.Option(min=1, max=MAX_THREADS, help="Threads to use.")]
SeedOption = Annotated[int | None, typer.Option(min=0, max=2**32, help="The random seed.")]
