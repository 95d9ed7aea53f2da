"""This module defines the `edgedeck doctor` command."""

from typing import get_args

import typer

from edgedeck.cli.options import BundleArgument, JsonFlag, RuntimeName
from edgedeck.cli.output import Fields, View, show, table
from edgedeck.cli.views import machine_view


def doctor(bundle: BundleArgument = None, as_json: JsonFlag = False) -> None:
    """Check that each runtime on this machine reproduces a bundle's recorded outputs."""
    from edgedeck.latency.machine import describe_machine
    from edgedeck.models.self_test import diagnose
    from edgedeck.store.bundle import Bundle

    bundles, runtimes = Bundle.choose(bundle), get_args(RuntimeName)
    if bundle is None and bundles[0].is_built_in:
        bundles = list(map(Bundle.open, sorted(Bundle.built_in(), key=len)))
    found = [[diagnose(each, runtime) for runtime in runtimes] for each in bundles]
    # A missing runtime isn't a failure, as long as the other one works.
    statuses = [{diagnosis.status for diagnosis in of_bundle} for of_bundle in found]
    ok = all("ok" in each and "mismatch" not in each for each in statuses)
    results = [diagnosis.model_dump() for of_bundle in found for diagnosis in of_bundle]
    show({"ok": ok, "machine": describe_machine().model_dump(), "results": results}, _view, as_json)
    raise typer.Exit(0 if ok else 1)


def _view(found: Fields) -> View:
    results = found["results"]
    yield from machine_view(found["machine"])
    keys = ("bundle", "runtime", "error", "tolerance", "status")
    yield table(keys, [[result[key] for key in keys] for result in results])
    yield from dict.fromkeys(result["cause"] for result in results if result["cause"])
    if found["ok"]:
        yield "Each runtime that ran gives the recorded answers."
