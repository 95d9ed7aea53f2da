"""Renders the comparison of two scans as an HTML page, a CSV table and JSON."""

from collections.abc import Iterator

import numpy as np

from edgedeck.core.units import SYSTEMS
from edgedeck.report.deck.plan_view import PlanView
from edgedeck.report.exports import as_csv
from edgedeck.report.pages import render
from edgedeck.report.tables import Table
from edgedeck.report.wording import Numbers, shown
from edgedeck.scan.changes import areas, cracks, photo_cracks
from edgedeck.scan.changes.result import FINEST_MM, WIDTH_SHARE, Change, ChangeMap, Comparison

PAGE = "compare.html"

_COLOURS = {
    "same": "#9aa4af",
    "new": "#c62828",
    "grown": "#f28e1c",
    "shrunk": "#7cc4e8",
    "vanished": "#0072b2",
}
_NAMES = {
    "suspect_m2": "Suspect",
    "crack_length_m": "Cracks on the plan",
    "state_1_m2": "1 good",
    "state_2_m2": "2 fair",
    "state_3_m2": "3 poor",
    "photo_crack_length_m": "Cracks in the common part of aligned photos",
}


def render_comparison(result: Comparison, drawn: ChangeMap | None) -> dict[str, bytes]:
    """Render the output files of a comparison.

    Args:
        result: The changes between the two scans, in SI units.
        drawn: The changes located on the deck plan, or None to leave the plan off the page.

    Returns:
        The contents of `compare.html`, `changes.csv` and `changes.json`, by file name.
    """
    system = SYSTEMS[result.units]
    page = render(
        "changes.html",
        result=result,
        lead=sentence(result),
        plan=drawn and _plan(result, drawn),
        colours=_COLOURS,
        quantities=quantity_table(result),
        changes=change_table(result),
        areas=areas,
        cracks=cracks,
        photo_cracks=photo_cracks,
        widening=(WIDTH_SHARE, FINEST_MM),
        pairs=pair_table(result),
        not_comparable=not_comparable_table(result),
        crops=list(_crops(result)),
    )
    return {
        PAGE: page,
        "changes.csv": as_csv(list(Change.model_fields), map(dict, result.changes), system),
        "changes.json": result.model_dump_json(indent=1).encode(),
    }


def sentence(result: Comparison) -> str:
    """Summarize what both scans covered, and how many changes of each kind were found."""
    numbers, parts = Numbers(SYSTEMS[result.units], decimals=2 if result.common_m2 < 1 else 1), []
    if result.common_m2:
        parts.append(f"{numbers.total(result.common_m2)} {numbers.system.area.symbol}")
    if count := result.common_photos:
        parts.append(f"{count} photo{'s' * (count > 1)}")
    counts = {trend: sum(c.change == trend for c in result.changes) for trend in _COLOURS}
    tally = ", ".join(f"{count} {trend}" for trend, count in counts.items() if count)
    summary = "Nothing could be compared."
    if parts:
        summary = f"Over the {' and '.join(parts)} that both surveyed: {tally or 'no change'}."
    if result.not_comparable:
        summary += f" Pairs of photos that are not comparable: {len(result.not_comparable)}."
    return summary


def not_comparable_table(result: Comparison) -> Table:
    rows = [[pair.old_photo, pair.new_photo, pair.reason] for pair in result.not_comparable]
    return Table(["Earlier photo", "Later photo", "Why they are not comparable"], "ttt", rows)


def pair_table(result: Comparison) -> Table:
    """Tabulate the overlap of each aligned pair of photos, and the crack length in both."""
    numbers = Numbers(SYSTEMS[result.units])
    rows = [
        [
            *(pair.old_photo, pair.new_photo, f"{100 * pair.common_share:.0f} %"),
            *map(numbers.length, (pair.old_length_m, pair.new_length_m)),
        ]
        for pair in result.pairs
    ]
    lengths = (f"Cracks {when}, {numbers.system.length.symbol}" for when in ("before", "now"))
    return Table(["Earlier photo", "Later photo", "In common", *lengths], "ttnnn", rows)


def quantity_table(result: Comparison) -> Table:
    """Tabulate each quantity in the earlier and the later scan, and the difference."""
    system, rows = SYSTEMS[result.units], []
    for key, quantity in result.quantities.items():
        unit = system.area if key.endswith("_m2") else system.length
        old, new, change = (
            value / unit.size for value in (quantity.old, quantity.new, quantity.change)
        )
        rows.append(
            [f"{_NAMES[key]}, {unit.symbol}", f"{old:,.2f}", f"{new:,.2f}", f"{change:+,.2f}"]
        )
    return Table(["", "Before", "Now", "Difference"], "wnnn", rows)


def change_table(result: Comparison) -> Table:
    """Tabulate the changes, numbered as they are on the plan."""
    numbers, rows = Numbers(SYSTEMS[result.units]), []
    has_places = any(change.station_m is not None for change in result.changes)
    for number, change in enumerate(result.changes, start=1):
        place = map(numbers.length, (change.station_m, change.offset_m)) if has_places else ()
        description = f"{change.change} {change.kind}"
        rows.append([str(number), description, _name(change), *place, *_sizes(change, numbers)])
    header = [f"{name}, {numbers.system.length.symbol}" for name in ("Station", "Offset")]
    header = ["", "Change", "Finding", *header * has_places, "Before", "Now"]
    return Table(header, "wwt".ljust(len(header), "n"), rows)


def _name(change: Change) -> str:
    """Return the id of the finding that changed, followed by its photo if it has one."""
    chosen = change.old_id if change.change in ("shrunk", "vanished") else change.new_id
    return (chosen or change.old_id or change.new_id) + f" in {change.photo}" * bool(change.photo)


def _sizes(change: Change, numbers: Numbers) -> tuple[str, str]:
    """Format a finding's size in the earlier and the later scan, with units."""
    system = numbers.system

    def size(area: float | None, length: float | None, width: float | None) -> str:
        if area is not None:
            return f"{numbers.area(area)} {system.area.symbol}"
        wide = f", {numbers.width(width)} {system.small.symbol} wide" if width else ""
        return f"{shown(system.length, length, 3)} {system.length.symbol}{wide}"

    return (
        size(change.old_area_m2, change.old_length_m, change.old_width_mm),
        size(change.new_area_m2, change.new_length_m, change.new_width_mm),
    )


def _crops(result: Comparison) -> Iterator[tuple[str, list[tuple[str, bytes]]]]:
    """Yield a heading and two (caption, JPEG) pairs for each change that has photo crops."""
    for index, jpegs in result.crops.items():
        change = result.changes[index]
        before, now = _sizes(change, Numbers(SYSTEMS[result.units]))
        heading = f"{index + 1}. {change.change.capitalize()}: {_name(change)}"
        yield heading, [(f"Before: {before}", jpegs[0]), (f"Now: {now}", jpegs[1])]


def _plan(result: Comparison, drawn: ChangeMap) -> bytes:
    """Draw the changes on the deck plan, as a PNG."""
    view, rgba = PlanView(drawn.plan, SYSTEMS[result.units]), np.zeros((*drawn.plan.shape, 4), "u1")
    rgba[drawn.common] = (241, 243, 245, 255)
    for trend, colour in _COLOURS.items():
        if trend in drawn.cells:
            rgba[drawn.cells[trend]] = [*bytes.fromhex(colour[1:]), 255]
        paths = [
            path for crack_trend, paths in drawn.cracks if crack_trend == trend for path in paths
        ]
        view.lines(paths, colors=colour, lw=0.6 if trend == "same" else 1.2)
    view.show(rgba)
    placed = ((n, c) for n, c in enumerate(result.changes, start=1) if c.station_m is not None)
    view.label([(str(number), (c.station_m, c.offset_m)) for number, c in placed])
    return view.png()
