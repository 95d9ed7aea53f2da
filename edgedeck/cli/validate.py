"""This module defines the `edgedeck validate` command."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import (
    JsonFlag,
    JunitOption,
    RequireDataFlag,
    RuntimeOption,
    SpecOption,
    ThreadsOption,
)
from edgedeck.cli.output import show


def validate(
    bundle: Annotated[
        str | None,
        typer.Argument(
            help="A bundle, a built-in name, or an .onnx or .xml file. Default: each task's newest."
        ),
    ] = None,
    data: Annotated[
        Path | None, typer.Option(help="Test data, labelled or not. Default: the bundle's data.")
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="A bundle or float model file to compare with."),
    ] = None,
    recipe: Annotated[
        str | None, typer.Option(help="A recipe whose margins replace the bundle's.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(help="The HTML report. Default: under gates/.")
    ] = None,
    junit: JunitOption = None,
    record: Annotated[
        bool, typer.Option("--record", help="Store the verdict in the bundle.")
    ] = False,
    runtime: RuntimeOption = None,
    threads: ThreadsOption = None,
    spec: SpecOption = None,
    require_data: RequireDataFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Check that INT8 quantization preserved calibration and minority-class F1.

    The exit status is 0 for a pass, 1 for a fail, and 3 if the result is inconclusive.
    """
    from edgedeck.api.commands import validate_named
    from edgedeck.cli.gate_view import validate_view
    from edgedeck.core.claims import claimed_or_new
    from edgedeck.core.files import check_ours, write_file
    from edgedeck.report.gate.junit import render_junit
    from edgedeck.report.gate.page import render_page
    from edgedeck.store.verdict import EXIT_STATUS
    from edgedeck.validate.bundles import Request
    from edgedeck.validate.result import results_fields

    with claimed_or_new(report, Path("gates"), "gate", ".html") as report:
        outputs = {report: render_page} | ({junit: render_junit} if junit else {})
        for path in outputs:
            check_ours(path)
        if junit:  # Delete the old report, or an error in this run would leave a stale result.
            junit.unlink(missing_ok=True)
        request = Request(data, recipe, runtime, threads, record, require_data)
        results = validate_named(bundle, against, spec, request)
        for path, render in outputs.items():
            write_file(path, render(results))
    fields = results_fields(results)
    show({**fields, "report": str(report)}, validate_view, as_json)
    raise typer.Exit(EXIT_STATUS[fields["verdict"]])
