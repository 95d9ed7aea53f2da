"""Renders a scan's `report.html`, and gathers its other files."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from importlib import import_module

from edgedeck.core.units import SYSTEMS, Unit
from edgedeck.report.exports import classes_csv, exports
from edgedeck.report.pages import render
from edgedeck.scan.classes.photo import PALETTE
from edgedeck.scan.classes.result import ClassifiedPhoto
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import SOURCE_NAMES, DeckResult
from edgedeck.scan.result import Gallery, ScanResult, Summary

_RADARGRAMS = 16


def render_files(result: ScanResult) -> dict[str, bytes]:
    """The report and the files for other programs, by name."""
    summary = result.summary
    files = exports(summary.photos, result.deck, summary.units)
    if summary.classified:
        files["classes.csv"] = classes_csv(summary.classified, summary.units)
    return files | {"report.html": _page(*result)}


def _page(summary: Summary, gallery: Gallery, deck: DeckResult | None) -> bytes:
    system, lines = SYSTEMS[summary.units], deck.summary.lines if deck else []
    weakest = sorted(sorted(range(len(lines)), key=lambda i: lines[i].median_db or 0)[:_RADARGRAMS])
    return render(
        "scan.html",
        scan=summary,
        warnings=summary.warnings + [f"{e.file}: {each}" for e in lines for each in e.warnings],
        source_names=SOURCE_NAMES,
        gallery=gallery.entries,
        photo_warnings=warning_lines(summary.photos or summary.classified),
        class_totals=class_totals(summary),
        colours=[f"#{colour.tobytes().hex()}" for colour in PALETTE],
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


def class_totals(summary: Summary) -> str:
    """What a user's own model found in all the photos, in a sentence."""
    if not (photos := summary.classified):
        return ""
    unit, parts = SYSTEMS[summary.units].area, []
    if photos[0].label is not None:
        parts = [
            f"{label} {count}" for label, count in Counter(p.label for p in photos).most_common()
        ]
    for name in list(photos[0].classes)[1:] if not parts else ():
        own = [photo.classes[name] for photo in photos]
        share = sum(each.pixels or 0 for each in own) / sum(p.width * p.height for p in photos)
        area = _shown(unit, sum(each.area_m2 or 0 for each in own), 3)
        scaled = all(photo.mm_per_px for photo in photos)
        parts.append(f"{name} {100 * share:.2f} %" + (f" ({area} {unit.symbol})" if scaled else ""))
    return f"Photos scanned: {len(photos)}. By class: {', '.join(parts)}."


def warning_lines(photos: Iterable[PhotoResult | ClassifiedPhoto]) -> list[str]:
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
