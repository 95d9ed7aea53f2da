"""Several commands share these arguments and options."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from edgedeck.core.limits import MAX_PASSES, MAX_THREADS

RuntimeName = Literal["onnx", "openvino"]

BundleArgument = Annotated[
    str | None,
    typer.Argument(help="A bundle or built-in name. Default: each task's newest."),
]
ScanArgument = Annotated[Path, typer.Argument(help="A scan's folder, such as scans/scan-1.")]
RuntimeOption = Annotated[
    RuntimeName | None, typer.Option(case_sensitive=False, help="Default: the bundle's runtime.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
DataOption = Annotated[
    Path | None, typer.Option(help="The data: a folder, a manifest, or a reviewed scan.")
]
PassesOption = Annotated[
    int, typer.Option(metavar="T", help=f"MC dropout passes for uncertainty, up to {MAX_PASSES}.")
]
ThreadsOption = Annotated[int | None, typer.Option(help=f"Threads to use, up to {MAX_THREADS}.")]
ProfileOption = Annotated[
    str | None,
    typer.Option(help="Device: x86-vnni, x86-avx2, raspberry-pi-4, raspberry-pi-5 or a TOML file."),
]
SpecOption = Annotated[
    Path | None, typer.Option(help="A model file's TOML description. Default: the one beside it.")
]
RequireDataFlag = Annotated[
    bool,
    typer.Option("--require-data", help="Fail if there is no data, instead of simulating some."),
]
JunitOption = Annotated[Path | None, typer.Option(help="Also write JUnit XML here.")]
SeedOption = Annotated[int | None, typer.Option(min=0, max=2**32, help="The random seed.")]
