"""`edgedeck validate`."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.options import BundleArgument, JsonFlag, RuntimeOption, ThreadsOption
from edgedeck.cli.output import show


def validate(
    bundle: BundleArgument = None,
    data: Annotated[
        Path | None, typer.Option(help="Data with labels, or without; else the bundle's own.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="BUNDLE", help="The bundle in use, in place of float.")
    ] = None,
    recipe: Annotated[str | None, typer.Option(help="Other margins than the bundle's.")] = None,
    report: Annotated[Path | None, typer.Option(help="The page; else under gates/.")] = None,
    junit: Annotated[Path | None, typer.Option(help="Also write JUnit XML here.")] = None,
    record: Annotated[bool, typer.Option("--record", help="Store the verdict in it.")] = False,
    runtime: RuntimeOption = None,
    threads: ThreadsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Check that INT8 kept calibration and minority-class F1.

    Exits 0 on a pass, 1 on a fail, and 3 if the data can't decide.
    """
    from edgedeck.cli.gate_view import validate_view
    from edgedeck.core.files import check_ours, next_numbered, write_file
    from edgedeck.report.gate.junit import render_junit
    from edgedeck.report.gate.page import render_page
    from edgedeck.store.verdict import EXIT_STATUS
    from edgedeck.validate.bundles import Request, validate_all
    from edgedeck.validate.result import results_fields

    report = report or next_numbered(Path("gates"), "gate").with_suffix(".html")
    outputs = {report: render_page} | ({junit: render_junit} if junit else {})
    for path in outputs:
        check_ours(path)
    results = validate_all(bundle, Request(data, against, recipe, runtime, threads, record))
    for path, render in outputs.items():
        write_file(path, render(results))
    fields = results_fields(results)
    show({**fields, "report": str(report)}, validate_view, as_json)
    raise typer.Exit(EXIT_STATUS[fields["verdict"]])
