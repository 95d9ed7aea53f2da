"""Runs the attenuation analysis on the Arlington survey, and times it on a simulated line.

Give a PNG file's path as the argument to plot the picks and the attenuation map in that file.
"""

import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from edgedeck.scan.radar.attenuation import cover_m
from edgedeck.scan.radar.bars import LineAnalysis, analyse_line
from edgedeck.scan.radar.radargram import radargram
from edgedeck.sensors.radar.reader import RadarLine, open_radar
from edgedeck.sensors.simulate.survey import write_survey
from tests.helpers.radar import attenuation_db
from tests.helpers.real_data import shared_data

INCH_M, LINES_APART_IN = 0.0254, 4


def analyse(file: RadarLine) -> LineAnalysis:
    return analyse_line(file.read, file.traces, file.window_ns, file.traces_per_m, file.limits)


def draw(files: list[RadarLine], lines: list[LineAnalysis], out: Path) -> None:
    figure = Figure((16, 14), layout="constrained")
    *panels, spare, plan = figure.subplots(5, 3).ravel()
    spare.remove()
    levels = attenuation_db(lines)
    for index, (axes, file, line) in enumerate(zip(panels, files, lines, strict=True)):
        drawn = radargram(file.read, file.traces, file.window_ns, line)
        extent = (-0.5, file.traces - 0.5, drawn.bottom_ns, drawn.top_ns)
        axes.imshow(drawn.picture, "gray", aspect="auto", extent=extent, vmin=0, vmax=255)
        axes.scatter(line.bar_trace, line.bar_time_ns, 16, np.where(line.bar_inferred, "c", "r"))
        axes.set(title=file.path.name, xlabel="trace", ylabel="ns")
        along = line.bar_trace / file.traces_per_m / INCH_M
        across = np.full(len(along), index * LINES_APART_IN)
        dots = plan.scatter(along, across, 160, levels[index], marker="s", vmin=-8, vmax=0)
    plan.set(xlabel="inches along", ylabel="inches across")
    plan.invert_yaxis()
    figure.colorbar(dots, label="dB")
    figure.savefig(out)


def speed(traces: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        size = {"length_m": traces / 100, "width_m": 1, "line_spacing_m": 1, "traces_per_m": 100}
        truth = write_survey(Path(folder), 0, **size, with_thermal=False)
        file = open_radar(Path(folder, "radar/line_1.DZT"))
        tracemalloc.start()
        started = time.process_time()
        line = analyse(file)
        seconds, peak = time.process_time() - started, tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    print(
        f"One simulated line of {traces:,} traces: {len(line.bar_trace):,} picks for "
        f"{len(truth.bar_stations_m):,} bars, {seconds:.1f} s of CPU, {peak / 1e6:.0f} MB allocated"
    )


def main() -> None:
    files = [open_radar(path) for path in sorted(shared_data("gpr/arlington").glob("*.DZT"))]
    lines = [analyse(file) for file in files]
    for file, line, levels in zip(files, lines, attenuation_db(lines), strict=True):
        apart = np.diff(line.bar_trace).mean() / file.traces_per_m / INCH_M
        cover = np.median(cover_m(line.bar_time_ns, file.permittivity)) / INCH_M
        print(
            f"{file.path.name}: {len(levels)} bars {apart:.1f} in apart and {cover:.1f} in deep, "
            f"{line.bar_clipped.sum()} clipped; {line.dead.sum()} traces dead and "
            f"{line.clipped.sum()} clipped; mean {levels.mean():.1f} dB, least {levels.min():.1f}"
        )
    if len(sys.argv) > 1:
        draw(files, lines, Path(sys.argv[1]))
    for traces in (70_000, 700_000):
        speed(traces)


if __name__ == "__main__":
    main()
