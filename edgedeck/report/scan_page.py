"""Renders a scan's `report.html`, and gathers its other files."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from importlib import import_module

from edgedeck.core.units import SYSTEMS, Unit
from edgedeck.report.exports import exports
from edgedeck.report.pages import render
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import DeckResult
from edgedeck.scan.result import Gallery, ScanResult, Summary

_RADARGRAMS = 16


def render_files(result: ScanResult) -> dict[str, bytes]:
    """The report and the files for other programs, by name."""
    summary = result.summary
    return exports(summary.photos, result.deck, summary.units) | {"report.html": _page(*result)}


def _page(summary: Summary, gallery: Gallery, deck: DeckResult | None) -> bytes:
    system, lines = SYSTEMS[summary.units], deck.summary.lines if deck else []
    weakest = sorted(sorted(range(len(lines)), key=lambda i: lines[i].median_db or 0)[:_RADARGRAMS])
    return render(
        "scan.html",
        scan=summary,
        gallery=gallery.entries,
        photo_warnings=warning_lines(summary.photos),
        deck=deck,
        plots=deck and import_module("edgedeck.report.deck.plots"),  # Photos need no matplotlib.
        radargrams=weakest,
        system=system,
        length=partial(_shown, system.length),
        area=partial(_shown, system.area),
        small=partial(_shown, system.small),
        ramp=", ".join(f"#{colour.tobytes().hex()}" for colour in overlays.RAMP[::51]),
        uncertain=overlays.UNCERTAIN,
        full_scale=overlays.FULL_SCALE,
    )


def _shown(unit: Unit, value: float | None, decimals: int = 1, given_in: float = 1) -> str:
    return "-" if value is None else f"{value * given_in / unit.size:,.{decimals}f}"


def warning_lines(photos: Iterable[PhotoResult]) -> list[str]:
    """A line for each cause, the commonest first."""
    by_cause = defaultdict(list)
    for photo in photos:
        for warning in photo.warnings:
            by_cause[warning.cause].append((photo.photo, warning))
    lines = []
    for (name, warning), *others in sorted(by_cause.values(), key=len, reverse=True):
        which = f"{len(others) + 1} photos, such as {name}" if others else name
        lines.append(f"{which}. {warning}")
    return lines
