"""Scans radar lines in parallel: first picks the bars, and then runs the fusion model."""

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from hashlib import sha256
from itertools import pairwise
from typing import Any, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.console import progress_bar
from edgedeck.core.errors import EdgedeckError
from edgedeck.models.loading import open_predictor
from edgedeck.runtime.pool import MAX_WORKERS, in_order, thread_count, without_blas_threads
from edgedeck.scan.job import Job
from edgedeck.scan.radar import checks
from edgedeck.scan.radar.bars import LineAnalysis, analyse_line
from edgedeck.scan.radar.radargram import radargram
from edgedeck.scan.request import Options, SelectedModel
from edgedeck.scan.resume import Arrays, ResultCache, digest
from edgedeck.sensors.survey.contrast import patches
from edgedeck.sensors.survey.layout import PlacedLine
from edgedeck.sensors.survey.plan import Layer, Plan
from edgedeck.store.spec import DeckPreprocessing
from edgedeck.tasks.delamination.model import deck_preprocessing
from edgedeck.tasks.delamination.readings import RawLine, typical_trace
from edgedeck.tasks.delamination.traces import check_traces

_PREDICTED = ("shallow", "deep", "called", "uncertainty", "radar_reliance", "novel")
"""The fusion model's outputs that are stored for each trace."""

# The most traces per model call. That is enough to estimate the reference direct wave, and few
# enough to hold their thermal patches.
_BATCH = 4096
_VERSION = 3  # The format of the cached picks. It is in the cache key, so older ones are redone.
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class ScannedLine:
    line: PlacedLine
    bars: LineAnalysis
    radargram: bytes
    times_ns: tuple[float, float]
    warnings: list[str]
    content: list[str]
    """The digests of its files."""
    typical: NDArray[np.float32] | None
    """The line's typical trace, or None if the line is dead or isn't from a deck antenna."""
    gain_db: float = 0
    """The correction that brings the line's levels to the gain of the other lines."""
    doubtful: bool = False
    predictions: Arrays = field(default_factory=dict)
    """The fusion model's outputs for each trace, or empty if the model didn't read the line."""


def scan_lines(
    job: Job,
    plan: Plan,
    contrast: Layer | None,
    chosen: SelectedModel | None,
    options: Options,
    cache: ResultCache,
) -> list[ScannedLine]:
    """Pick the bars of a job's radar lines, and run the fusion model along them.

    Args:
        job: The job. Lines that fail are added to `job.failed` and left out of the result.
        plan: The deck's grid.
        contrast: The thermal contrast on that grid, if there is any.
        chosen: The fusion model, or None to pick the bars only.
        options: The options of the scan.
        cache: The results of earlier runs, which are reused where nothing has changed.
    """
    settings = deck_preprocessing(chosen.bundle.record) if chosen else DeckPreprocessing()

    def picked(line: PlacedLine) -> ScannedLine:
        content = list(map(digest, line.radar.files))
        key = cache.key(content, settings, line.channel, line.reverse, line.traces_per_m, _VERSION)
        if cached := cache.get(key):
            cache.reused.add(key)
        return _from_arrays(line, content, cached or cache.put(key, _bar_picks(line, settings)))

    lines = _levelled(_for_each(job, picked, [(e, e) for e in job.lines], "Radar", options.threads))
    job.warnings += checks.clipping_warnings([picked_line.bars for picked_line in lines])
    if chosen is None:
        return lines
    per_thread, typicals = threading.local(), _deck_typicals(lines)
    thermal = contrast is not None and (sha256(contrast.data).hexdigest(), plan.origin, plan.cell)

    def predict(line: PlacedLine, rows: slice) -> Any:
        if not hasattr(per_thread, "model"):
            per_thread.model = open_predictor(chosen.bundle, chosen.runtime, threads=1)
        stations, pictures = line.station(range(rows.start, rows.stop)), None
        if contrast is not None:
            places = np.column_stack([stations, np.full(len(stations), line.offset)])
            pictures = patches(contrast, plan, places, settings.patch_m)
        arguments = (line.read(rows), line.window_ns, pictures, options.mc, options.seed)
        return per_thread.model.predict_on_deck(*arguments, typicals.get(_instrument(line)))

    def predicted(scanned: ScannedLine) -> ScannedLine:
        line = scanned.line
        if checks.antenna_fault(line.radar, scanned.bars):
            return scanned
        on_thermal = thermal and (thermal, line.first, line.offset)
        typical = typicals.get(_instrument(line), np.zeros(0)).tolist() if settings.context else []
        placing = (line.channel, line.reverse, line.traces_per_m, on_thermal, typical)
        key = cache.key(scanned.content, chosen.identity, placing, options.mc, options.seed)
        cached = cache.get(key) or cache.put(key, _predictions(line, predict))
        if "refusal" in cached:
            return replace(scanned, warnings=[*scanned.warnings, str(cached["refusal"])])
        return replace(scanned, predictions=cached)

    return _for_each(job, predicted, [(e, e.line) for e in lines], "Fusion model", options.threads)


def _for_each(
    job: Job,
    work: Callable[[_Item], ScannedLine],
    items: Sequence[tuple[_Item, PlacedLine]],
    title: str,
    threads: int | None,
) -> list[ScannedLine]:
    """Run `work` on the items in parallel, and record the line of any that fails in the job."""
    workers, results = min(thread_count(threads), MAX_WORKERS), []
    with progress_bar() as bar, without_blas_threads():
        bar_task = bar.add_task(title, total=sum(line.radar.traces for _, line in items))
        outcomes = in_order(work, [item for item, _ in items], workers)
        for (_, line), outcome in zip(items, outcomes, strict=True):
            try:
                results.append(outcome())
            except EdgedeckError as error:
                job.fail(line.radar.path, error)
            bar.advance(bar_task, line.radar.traces)
    return results


def _levelled(lines: list[ScannedLine]) -> list[ScannedLine]:
    """Add a gain correction and a warning to each line whose gain differs from the others'."""
    with_bars = [index for index, scanned in enumerate(lines) if len(scanned.bars.bar_trace)]
    faults = checks.gain_faults(
        [lines[i].line.radar for i in with_bars], [lines[i].bars for i in with_bars]
    )
    for index, (gain_db, warning) in zip(with_bars, faults, strict=True):
        if warning:
            warnings = [*lines[index].warnings, warning]
            lines[index] = replace(lines[index], gain_db=gain_db, doubtful=True, warnings=warnings)
    return lines


def _instrument(line: PlacedLine) -> object:
    return line.radar.antenna, line.channel, line.window_ns


def _deck_typicals(lines: Sequence[ScannedLine]) -> dict[object, NDArray[np.float32]]:
    """Compute each antenna's typical trace over the whole deck.

    Against this reference, a line that is damaged along its whole length still looks damaged.
    """
    typicals = defaultdict(list)
    for scanned in lines:
        if scanned.typical is not None:
            typicals[_instrument(scanned.line)].append(scanned.typical)
    return {instrument: np.median(traces, axis=0) for instrument, traces in typicals.items()}


def _bar_picks(line: PlacedLine, settings: DeckPreprocessing) -> Arrays:
    radar, typical = line.radar, None
    bars = analyse_line(line.read, radar.traces, line.window_ns, line.traces_per_m, radar.limits)
    if checks.antenna_fault(radar, bars):
        bars = bars.without_bars()
    elif not bars.dead.all():
        with suppress(EdgedeckError):  # The error is reported when the model refuses the line.
            check_traces(line.read(slice(1)), line.window_ns, "the line")
            whole = RawLine(radar.traces, line.read, line.window_ns, None)
            typical = typical_trace(whole, settings)
    drawn = radargram(line.read, radar.traces, line.window_ns, bars, line.last - line.first)
    times = np.array([drawn.top_ns, drawn.bottom_ns])
    arrays = vars(bars) | {"radargram": cv2.imencode(".jpg", drawn.picture)[1], "times_ns": times}
    return arrays if typical is None else arrays | {"typical": typical}


def _predictions(line: PlacedLine, predict: Callable[[PlacedLine, slice], Any]) -> Arrays:
    ends = np.linspace(0, line.radar.traces, -(-line.radar.traces // _BATCH) + 1).astype(int)
    try:
        parts = [predict(line, slice(*rows)) for rows in pairwise(ends.tolist())]
    except EdgedeckError as error:
        return {"refusal": np.array(f"The fusion model can't read it: {error}")}
    columns = [
        (*p.probability[:, 1:].T, p.label > 0, p.aleatoric + p.epistemic, p.radar_reliance, p.novel)
        for p in parts
    ]
    return dict(zip(_PREDICTED, map(np.concatenate, zip(*columns, strict=True)), strict=True))


def _from_arrays(line: PlacedLine, content: list[str], kept: Arrays) -> ScannedLine:
    bars = LineAnalysis(**{each.name: kept[each.name] for each in fields(LineAnalysis)})
    fault, (top, bottom) = checks.antenna_fault(line.radar, bars), kept["times_ns"].tolist()
    no_bars = "No bars were found, so it adds nothing to the attenuation map."
    warnings = [] if len(bars.bar_trace) else [fault or no_bars]
    picture = kept["radargram"].tobytes()
    return ScannedLine(line, bars, picture, (top, bottom), warnings, content, kept.get("typical"))
