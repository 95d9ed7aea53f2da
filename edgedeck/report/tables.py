"""Builds the tables that appear in both the HTML and the PDF report, as formatted text."""

from collections.abc import Sequence
from typing import NamedTuple

from edgedeck.report.wording import STATE_NAMES, Numbers, kind_name, share
from edgedeck.scan.corrections.result import Correction
from edgedeck.scan.deck.result import DeckSummary, Quantities, Region


class Table(NamedTuple):
    """A table whose cells are already formatted as text."""

    header: Sequence[str]
    kinds: str
    """One letter per column: `w` for a word, `n` for a number, `t` for text that may wrap."""
    rows: Sequence[Sequence[str]]


def by_state(deck: DeckSummary, numbers: Numbers) -> Table:
    """Tabulate the area in each condition state, for each span and for the whole deck."""
    names = {"state_1_m2": "1 good", "state_2_m2": "2 fair", "state_3_m2": "3 poor"}
    names |= {"ungraded_m2": STATE_NAMES[None].capitalize()} if deck.total.ungraded_m2 else {}
    rows = [
        [
            str(row.span or "All"),
            *map(numbers.total, (row.deck_m2, row.surveyed_m2)),
            *(_with_share(numbers, getattr(row, key), row.surveyed_m2) for key in names),
            _with_share(numbers, row.deck_m2 - row.surveyed_m2, row.deck_m2),
        ]
        for row in _spans(deck)
    ]
    header = ["Span", "Deck", "Surveyed", *names.values(), "Not surveyed"]
    return Table(header, "w" + "n" * (len(header) - 1), rows)


def by_sensor(deck: DeckSummary, numbers: Numbers) -> Table:
    """Tabulate the area that each sensor covered, and the area that it marks as suspect.

    Coverage is also given as a share of the deck, and the suspect area as a share of the coverage.
    """
    columns = {
        "Radar": ("radar_m2", "deck_m2"),
        "Weak bars": ("weak_bars_m2", "radar_m2"),
        "Infrared": ("thermal_m2", "deck_m2"),
        "Contrast": ("contrast_m2", "thermal_m2"),
        "Photos": ("photos_m2", "deck_m2"),
    }

    def cell(row: Quantities, part: str, whole: str) -> str:
        if whole == "radar_m2" and deck.has_too_few_bars:
            return "too few bars"
        return _with_share(numbers, getattr(row, part), getattr(row, whole))

    rows = [
        [
            str(row.span or "All"),
            *(cell(row, part, whole) for part, whole in columns.values()),
            numbers.length(row.crack_length_m if row.photos_m2 or row.crack_length_m else None),
        ]
        for row in _spans(deck)
    ]
    return Table(["Span", *columns, f"Cracks, {numbers.system.length.symbol}"], "wnnnnnn", rows)


def soundings(deck: DeckSummary, numbers: Numbers) -> Table:
    """Tabulate how well each map agrees with the inspector's soundings."""
    rows = [
        [
            kind_name(score.source).capitalize(),
            numbers.total(score.sounded_m2),
            _with_share(numbers, score.found_m2, hollow := score.found_m2 + score.missed_m2),
            _with_share(numbers, score.missed_m2, hollow),
            _with_share(numbers, score.false_m2, score.sounded_m2 - hollow),
        ]
        for score in deck.soundings
    ]
    sounded = f"Sounded and mapped, {numbers.system.area.symbol}"
    header = ["Map", sounded, "Hollow, found", "Hollow, missed", "Sound, but suspected"]
    return Table(header, "wnnnn", rows)


def areas(regions: Sequence[Region], numbers: Numbers) -> Table:
    m, m2 = numbers.system.length.symbol, numbers.system.area.symbol
    rows = [
        [
            *(region.id, kind_name(region.source), str(region.span)),
            *map(numbers.length, (region.station_m, region.offset_m)),
            *(numbers.area(region.area_m2), region.review),
        ]
        for region in regions
    ]
    header = ["Area", "Shown by", "Span", f"Station, {m}", f"Offset, {m}", f"Size, {m2}", "Review"]
    return Table(header, "wwnnnnw", rows)


def spots(deck: DeckSummary, numbers: Numbers) -> Table:
    """Tabulate the spots that are suggested for sounding, each with a box to tick."""
    m = numbers.system.length.symbol
    rows = [
        [str(s.number), str(s.span), *map(numbers.length, (s.station_m, s.offset_m)), s.reason, "☐"]
        for s in deck.spots
    ]
    return Table(
        ["Spot", "Span", f"Station, {m}", f"Offset, {m}", "Why", "Hollow?"], "wnnntw", rows
    )


def corrections(listed: Sequence[Correction], numbers: Numbers) -> Table:
    def where(each: Correction) -> str:
        place = [numbers.length(v) for v in (each.station_m, each.offset_m) if v is not None]
        at = f"at {', '.join(place)} {numbers.system.length.symbol}" if place else ""
        return f"{each.file} {at}".strip()

    rows = [[e.id, e.action, kind_name(e.kind), where(e), numbers.size(e), e.note] for e in listed]
    return Table(["Id", "Action", "Finding", "Location", "Size", "Note"], "wwwtnt", rows)


def _spans(deck: DeckSummary) -> list[Quantities]:
    """Return the quantities of each span, if there are several, followed by the total."""
    return [*(deck.spans if len(deck.spans) > 1 else []), deck.total]


def _with_share(numbers: Numbers, part: float, whole: float) -> str:
    """Format an area, followed by its percentage of `whole`."""
    return f"{numbers.total(part)} ({share(part, whole)})" if whole else "-"
