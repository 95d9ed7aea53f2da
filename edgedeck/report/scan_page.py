"""A scan's `report.html`."""

from functools import partial
from importlib import import_module

from edgedeck.core.units import SYSTEMS, Unit
from edgedeck.report import pictures
from edgedeck.report.deck.result import DeckResult
from edgedeck.report.pages import render
from edgedeck.report.photo_result import PhotoResult
from edgedeck.report.photo_warnings import cause, counted
from edgedeck.report.summary import Summary

_PICTURED = 40
_RADARGRAMS = 16


class Gallery:
    """Previews of the most cracked photos. There is a limit, so that the page can be mailed."""

    def __init__(self) -> None:
        self.entries: list[tuple[PhotoResult, dict[str, bytes]]] = []

    def offer(self, result: PhotoResult, previews: dict[str, bytes]) -> None:
        self.entries.append((result, previews))
        self.entries.sort(key=lambda entry: -entry[0].crack_share)
        del self.entries[_PICTURED:]


def render_page(summary: Summary, gallery: Gallery, deck: DeckResult | None) -> bytes:
    system, lines = SYSTEMS[summary.units], deck.summary.lines if deck else []
    weakest = sorted(sorted(range(len(lines)), key=lambda i: lines[i].median_db or 0)[:_RADARGRAMS])
    return render(
        "scan.html",
        scan=summary,
        gallery=gallery.entries,
        photo_warnings=counted((photo.photo, photo.warnings) for photo in summary.photos),
        cause=cause,
        deck=deck,
        plots=deck and import_module("edgedeck.report.deck.plots"),  # Photos need no matplotlib.
        radargrams=weakest,
        system=system,
        length=partial(_shown, system.length),
        area=partial(_shown, system.area),
        small=partial(_shown, system.small),
        ramp=", ".join(f"#{colour.tobytes().hex()}" for colour in pictures.RAMP[::51]),
        uncertain=pictures.UNCERTAIN,
        full_scale=pictures.FULL_SCALE,
    )


def _shown(unit: Unit, value: float | None, decimals: int = 1, given_in: float = 1) -> str:
    return "-" if value is None else f"{value * given_in / unit.size:,.{decimals}f}"
