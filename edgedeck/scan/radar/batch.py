"""Scans a job's radar lines, a line a core: the bars, and the fusion model's predictions."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from hashlib import sha256
from itertools import pairwise
from typing import Any

import cv2
import numpy as np

from edgedeck.core.console import progress_bar
from edgedeck.core.errors import EdgedeckError
from edgedeck.models.loading import open_predictor
from edgedeck.runtime.pool import MAX_WORKERS, thread_count, without_blas_threads
from edgedeck.scan.job import Job
from edgedeck.scan.radar.bars import LineAnalysis, analyse_line
from edgedeck.scan.radar.radargram import radargram
from edgedeck.scan.request import Options, SelectedModel
from edgedeck.scan.resume import Arrays, ResultCache, digest
from edgedeck.sensors.survey.contrast import patches
from edgedeck.sensors.survey.layout import PlacedLine
from edgedeck.sensors.survey.plan import Layer, Plan
from edgedeck.tasks.classification.model import deck_preprocessing

_PREDICTED = ("shallow", "deep", "called", "uncertainty", "radar_reliance", "novel")
"""What is kept of the fusion model's prediction for each trace."""

_PIECE = 4096  # Traces a call: enough for the direct wave's reference, and few enough for patches.


@dataclass(frozen=True)
class ScannedLine:
    line: PlacedLine
    bars: LineAnalysis
    predictions: Arrays
    """Empty where the fusion model can't read the line."""
    radargram: bytes
    times_ns: tuple[float, float]
    warnings: list[str]


def scan_lines(
    job: Job,
    plan: Plan,
    contrast: Layer | None,
    chosen: SelectedModel,
    options: Options,
    cache: ResultCache,
) -> list[ScannedLine]:
    own, patch_m = threading.local(), deck_preprocessing(chosen.bundle.record).patch_m
    thermal = contrast is not None and (sha256(contrast.data).hexdigest(), plan.origin, plan.cell)

    def predict(line: PlacedLine, rows: slice) -> Any:
        if not hasattr(own, "model"):
            own.model = open_predictor(chosen.bundle, chosen.runtime, threads=1)
        stations, pictures = line.station(range(rows.start, rows.stop)), None
        if contrast is not None:
            places = np.column_stack([stations, np.full(len(stations), line.offset)])
            pictures = patches(contrast, plan, places, patch_m)
        traces = line.read(rows)
        return own.model.predict(traces, line.window_ns, pictures, mc=options.mc, seed=options.seed)

    def scanned(line: PlacedLine) -> Arrays | EdgedeckError:
        on_thermal = thermal and (thermal, line.first, line.offset)
        placing = (line.channel, line.reverse, line.traces_per_m, on_thermal)
        try:
            contents = list(map(digest, line.radar.files))
            key = cache.key(contents, chosen.identity, placing, options.mc, options.seed)
            if kept := cache.get(key):
                cache.reused += 1
                return kept
            return cache.put(key, {**_bar_picks(line), **_predictions(line, predict)})
        except EdgedeckError as error:
            return error

    workers, results = min(thread_count(options.threads), MAX_WORKERS), []
    with progress_bar() as bar, without_blas_threads(), ThreadPoolExecutor(workers) as pool:
        shown = bar.add_task("Radar", total=sum(line.radar.traces for line in job.lines))
        for line, kept in zip(job.lines, pool.map(scanned, job.lines), strict=True):
            if isinstance(kept, EdgedeckError):
                job.fail(line.radar.path, kept)
            else:
                results.append(_unpacked(line, kept))
            bar.advance(shown, line.radar.traces)
    return results


def _bar_picks(line: PlacedLine) -> Arrays:
    radar = line.radar
    bars = analyse_line(line.read, radar.traces, line.window_ns, line.traces_per_m, radar.limits)
    drawn = radargram(line.read, radar.traces, line.window_ns, bars)
    times = np.array([drawn.top_ns, drawn.bottom_ns])
    return vars(bars) | {"radargram": cv2.imencode(".jpg", drawn.picture)[1], "times_ns": times}


def _predictions(line: PlacedLine, predict: Callable[[PlacedLine, slice], Any]) -> Arrays:
    ends = np.linspace(0, line.radar.traces, -(-line.radar.traces // _PIECE) + 1).astype(int)
    try:
        parts = [predict(line, slice(*rows)) for rows in pairwise(ends.tolist())]
    except EdgedeckError as error:
        return {"refusal": np.array(f"The fusion model can't read it: {error}")}
    columns = [
        (*p.probability[:, 1:].T, p.label > 0, p.aleatoric + p.epistemic, p.radar_reliance, p.novel)
        for p in parts
    ]
    return dict(zip(_PREDICTED, map(np.concatenate, zip(*columns, strict=True)), strict=True))


def _unpacked(line: PlacedLine, kept: Arrays) -> ScannedLine:
    top, bottom = kept["times_ns"].tolist()
    return ScannedLine(
        line,
        LineAnalysis(**{each.name: kept[each.name] for each in fields(LineAnalysis)}),
        {name: kept[name] for name in _PREDICTED if name in kept},
        kept["radargram"].tobytes(),
        (top, bottom),
        line.warnings + ([str(kept["refusal"])] if "refusal" in kept else []),
    )
