"""This module defines the `edgedeck bench` command."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli import options
from edgedeck.cli.options import JsonFlag, PassesOption, ProfileOption, ThreadsOption
from edgedeck.cli.output import Fields, View, show, table
from edgedeck.cli.views import machine_view, simulation_view

_NAMES = ("runtime", "precision", "method", "T")
_TIMES = {"p50_ms": "p50 ms", "p90_ms": "p90 ms", "per_second": "a second", "peak_mb": "peak MB"}


def bench(
    bundle: Annotated[
        list[str] | None,
        typer.Argument(help="Bundles, built-in names or model files. Default: each task's newest."),
    ] = None,
    mc: PassesOption = 20,
    profile: ProfileOption = None,
    threads: ThreadsOption = None,
    plot: Annotated[Path | None, typer.Option(help="The PNG. Default: under benches/.")] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Measure only the main table, with short runs.")
    ] = False,
    spec: options.SpecOption = None,
    check: Annotated[bool, typer.Option("--check", help="Exit 1 if a budget is missed.")] = False,
    baseline: Annotated[
        Path | None,
        typer.Option(help="A file with earlier `bench --json` output, to compare with."),
    ] = None,
    junit: options.JunitOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure a model's latency with one pass and with T MC dropout passes.

    It uses one thread, unless --threads or --profile sets another number.
    """
    from edgedeck.api.commands import bench_named
    from edgedeck.core.claims import claimed_or_new
    from edgedeck.core.files import check_ours, write_file
    from edgedeck.report.gate.junit import render_bench_junit

    with claimed_or_new(plot, Path("benches"), "bench", ".png") as plot:
        check_ours(plot)
        if junit:  # Delete the old report, or an error in this run would leave a stale result.
            check_ours(junit)
            junit.unlink(missing_ok=True)
        timings = bench_named(bundle or [], spec, mc, threads, profile, quick, baseline)
        if junit:
            write_file(junit, render_bench_junit(timings.checks))
        fields: Fields = timings.model_dump() | {"ok": timings.ok, "plot": None}
        if fields["sweeps"]:
            from edgedeck.report.latency_plot import draw_sweeps

            write_file(plot, draw_sweeps(fields["sweeps"], fields["machine"]))
            fields["plot"] = str(plot)
    show(fields, bench_view, as_json)
    raise typer.Exit(1 if check and not timings.ok else 0)


def bench_view(timings: Fields) -> View:
    yield from machine_view(timings["machine"])
    if timings["profile"]:
        yield f"Profile: {timings['profile']}"
    for bundle in dict.fromkeys(row["bundle"] for row in timings["rows"]):
        rows = [row for row in timings["rows"] if row["bundle"] == bundle]
        yield ""
        yield f"{bundle}, on a simulated input of {' x '.join(map(str, rows[0]['input']))}"
        yield from simulation_view(rows[0])
        yield from _counts(rows) if rows[0]["emulated"] else _times(rows)
        for rate in (rate for rate in timings["paces"] if rate["bundle"] == bundle):
            yield from _throughput(rate, rows[-1]["passes"], timings)
    yield from _side_by_side(timings["rows"])
    yield from (
        check["sentence"] for check in timings["checks"] if check["ok"] and check["name"] != "pace"
    )
    yield from (f"Warning: {warning}" for warning in timings["warnings"])
    if timings.get("plot"):
        yield f"Open {timings['plot']}"


def _side_by_side(rows: list[Fields]) -> View:
    """Compare the single-pass results of the deployed graphs, if a task has several bundles."""
    deployed = [
        row for row in rows if row["method"] == "single" and row["size_mb"] and row["p50_ms"]
    ]
    if len({row["bundle"] for row in deployed}) > len({row["task"] for row in deployed}):
        keys = ("p50_ms", "peak_mb", "size_mb")
        figures = [
            [r["bundle"], *_names(r)[:2], *(_rounded(r[key]) for key in keys)] for r in deployed
        ]
        yield table(("one pass", "runtime", "precision", "p50 ms", "peak MB", "size MB"), figures)


def _times(rows: list[Fields]) -> View:
    figures = [
        [*_names(row), *(_rounded(row[key]) for key in _TIMES), _cost(row, rows, "p50_ms")]
        for row in rows
    ]
    yield table((*_NAMES, *_TIMES.values(), "cost"), figures)
    yield f"Cost is relative to a single pass. Preprocessing takes {rows[0]['preprocess_ms']} ms."
    loads = [
        f"{row['runtime']} {row['precision']} {row['load_ms'] / 1000:.2f} s"
        for row in rows
        if row["method"] == "single" and row["load_ms"]
    ]
    if loads:
        yield f"Load to first answer: {', '.join(loads)}."


def _counts(rows: list[Fields]) -> View:
    millions = [_rounded(row["instructions"] and row["instructions"] / 1e6) for row in rows]
    counts = [
        [*_names(r), m, _cost(r, rows, "instructions")] for r, m in zip(rows, millions, strict=True)
    ]
    yield table((*_NAMES, "million instructions, emulated", "cost"), counts)


def _throughput(rate: Fields, passes: int, timings: Fields) -> View:
    rates = [f"{_rounded(rate['single'])} {rate['unit']} with one pass"]
    rates += [f"{_rounded(rate['shared'])} with {passes}"] if rate["shared"] else []
    rates += [f"{_rounded(rate['unbatched'])} without batching"] if rate["unbatched"] else []
    yield f"For {rate['work']}, in {rate['runtime']}: {', '.join(rates)}."
    device = timings["budget_from"] or "a laptop"
    budget = f"The budget of {device}, {rate['budget']:g} {rate['unit']},"
    if (largest := rate["largest_passes"]) is None:
        yield f"{budget} is out of reach even with one pass."
    else:
        yield f"{budget} allows " + (f"about T = {largest}." if largest else "one pass only.")


def _names(row: Fields) -> list[object]:
    return [row[key] for key in ("runtime", "precision", "method", "passes")]


def _cost(row: Fields, rows: list[Fields], key: str) -> str:
    single = next(other for other in rows if _names(other)[:3] == [*_names(row)[:2], "single"])
    return f"{row[key] / single[key]:.2f}" if row[key] else "-"


def _rounded(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}" if value < 100 else f"{value:,.0f}"
