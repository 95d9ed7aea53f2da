"""Scans a job's radar lines, a line a core: the bars, and the network's answer for each trace."""

import hashlib
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from itertools import pairwise
from typing import Any

import cv2
import numpy as np

from edgedeck.core.console import progress_bar
from edgedeck.core.errors import EdgedeckError
from edgedeck.runtime.crew import thread_count, without_blas_threads
from edgedeck.scan.job import Job
from edgedeck.scan.radar.bars import LineAnalysis, analyse_line
from edgedeck.scan.radar.radargram import radargram
from edgedeck.scan.request import Chosen, Options
from edgedeck.scan.resume import Arrays, Finished, digest
from edgedeck.sensors.survey.contrast import patches
from edgedeck.sensors.survey.placed_line import PlacedLine
from edgedeck.sensors.survey.plan import Layer, Plan
from edgedeck.tasks.registry import field_task

NETWORK = ("shallow", "deep", "called", "uncertainty", "radar_reliance", "novel")
"""What is kept of the network's answer for each trace."""

_PIECE = 4096  # Traces a call: enough for the direct wave's reference, and few enough for patches.
_MOST_HANDS = 4


@dataclass(frozen=True)
class ScannedLine:
    line: PlacedLine
    bars: LineAnalysis
    network: Arrays
    """Empty where the network can't read the line."""
    radargram: bytes
    times_ns: tuple[float, float]
    warnings: list[str]


def scan_lines(
    job: Job,
    plan: Plan,
    contrast: Layer | None,
    chosen: Chosen,
    options: Options,
    finished: Finished,
) -> list[ScannedLine]:
    own, record = threading.local(), chosen.bundle.record
    heat = contrast is not None and [
        hashlib.sha256(contrast.data).hexdigest(),
        plan.origin,
        plan.cell,
    ]

    def predict(line: PlacedLine, rows: slice) -> Any:
        if not hasattr(own, "model"):
            own.model = field_task(record.task).model(
                chosen.bundle.load("deployed", chosen.runtime, 1)
            )
        stations, pictures = line.station(range(rows.start, rows.stop)), None
        if contrast is not None:
            places = np.column_stack([stations, np.full(len(stations), line.offset)])
            pictures = patches(contrast, plan, places, float(str(record.preprocessing["patch_m"])))
        traces = line.read(rows)
        return own.model.predict(traces, line.window_ns, pictures, mc=options.mc, seed=options.seed)

    def scanned(line: PlacedLine) -> Arrays | EdgedeckError:
        placing = (
            line.channel,
            line.reverse,
            line.traces_per_m,
            heat and (heat, line.first, line.offset),
        )
        try:
            contents = list(map(digest, line.radar.files))
            key = finished.key(contents, chosen.identity, placing, options.mc, options.seed)
            if kept := finished.get(key):
                finished.reused += 1
                return kept
            return finished.put(key, {**_customary(line), **_network(line, predict)})
        except EdgedeckError as error:
            return error

    hands, results = min(thread_count(options.threads), _MOST_HANDS), []
    with progress_bar() as bar, without_blas_threads(), ThreadPoolExecutor(hands) as pool:
        shown = bar.add_task("Radar", total=sum(line.radar.traces for line in job.lines))
        for line, kept in zip(job.lines, pool.map(scanned, job.lines), strict=True):
            if isinstance(kept, EdgedeckError):
                job.fail(line.radar.path, kept)
            else:
                results.append(_unpacked(line, kept))
            bar.advance(shown, line.radar.traces)
    return results


def _customary(line: PlacedLine) -> Arrays:
    radar = line.radar
    bars = analyse_line(line.read, radar.traces, line.window_ns, line.traces_per_m, radar.limits)
    drawn = radargram(line.read, radar.traces, line.window_ns, bars)
    times = np.array([drawn.top_ns, drawn.bottom_ns])
    return vars(bars) | {"radargram": cv2.imencode(".jpg", drawn.picture)[1], "times_ns": times}


def _network(line: PlacedLine, predict: Callable[[PlacedLine, slice], Any]) -> Arrays:
    ends = np.linspace(0, line.radar.traces, -(-line.radar.traces // _PIECE) + 1).astype(int)
    try:
        parts = [predict(line, slice(*rows)) for rows in pairwise(ends.tolist())]
    except EdgedeckError as error:
        return {"refusal": np.array(f"The network can't read it: {error}".replace("ascans", "it"))}
    columns = [
        (*p.probability[:, 1:].T, p.label > 0, p.aleatoric + p.epistemic, p.radar_reliance, p.novel)
        for p in parts
    ]
    return dict(zip(NETWORK, map(np.concatenate, zip(*columns, strict=True)), strict=True))


def _unpacked(line: PlacedLine, kept: Arrays) -> ScannedLine:
    top, bottom = kept["times_ns"].tolist()
    return ScannedLine(
        line,
        LineAnalysis(**{each.name: kept[each.name] for each in fields(LineAnalysis)}),
        {name: kept[name] for name in NETWORK if name in kept},
        kept["radargram"].tobytes(),
        (top, bottom),
        line.warnings + ([str(kept["refusal"])] if "refusal" in kept else []),
    )
