"""Measures how time and memory scale with threads and with a tenfold job. It needs Linux."""

from functools import partial
from pathlib import Path

import pytest

from bench import inputs
from bench.common import command
from edgedeck.sensors.simulate.survey import write_survey

LINES, TRACES_PER_M, SPACING_M = 25, 100, 0.6


@pytest.fixture
def tenfold(benchmark, sized):
    """Provide a function that measures `prepare`'s command at one size and at ten times that."""

    def run(prepare, real, small, statuses=(0,)):
        jobs = {str(size): prepare(size) for size in sized((real, 10 * real), (small,))}
        costs = benchmark.pedantic(lambda: {k: command(v, statuses) for k, v in jobs.items()})
        benchmark.extra_info["sizes"] = costs
        assert all(cost["mb"] > 50 for cost in costs.values())

    return run


def test_threads(race, sized):
    photos = inputs.write_field_photos(*sized((16, 3000, 4000), (2, 400, 500)))
    scan = ["scan", photos, "--model", "crack", "--mm-per-px", "0.2", "--threads"]
    race({count: partial(command, [*scan, count]) for count in "12"}, rounds=2, warm=False)
    assert len({table.read_bytes() for table in Path("scans").glob("*/cracks.csv")}) == 1


def test_radar(tenfold):
    def prepare(traces):
        size = {"length_m": traces / LINES / TRACES_PER_M, "width_m": LINES * SPACING_M}
        write_survey(Path(str(traces)), 0, traces_per_m=TRACES_PER_M, with_thermal=False, **size)
        return ["scan", str(traces), "--mc", "20", "--threads", "2"]

    tenfold(prepare, 35_000, 2_500)


def test_mosaic(tenfold):
    tenfold(lambda size: ["scan", inputs.write_mosaic(size), "--model", "crack"], 50, 1)


@pytest.mark.parametrize(("task", "groups"), [("crack", 100), ("delam", 30)])
def test_gate(tenfold, task, groups):
    def prepare(count):
        command(["simulate", task, "--out", str(count), "--count", str(count)])
        return ["validate", task, "--data", str(count)]

    tenfold(prepare, groups, 1, statuses=(0, 3))
