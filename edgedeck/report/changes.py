"""Renders a comparison of two scans: its page, its table and its JSON."""

import numpy as np

from edgedeck.core.units import SYSTEMS
from edgedeck.report.deck.plan_view import PlanView
from edgedeck.report.exports import as_csv
from edgedeck.report.pages import render
from edgedeck.report.tables import Table
from edgedeck.report.wording import Numbers
from edgedeck.scan.changes import areas, cracks
from edgedeck.scan.changes.result import Change, ChangeMap, Comparison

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
    "photo_crack_length_m": "Cracks in photos matched by name",
}


def render_comparison(result: Comparison, drawn: ChangeMap | None) -> dict[str, bytes]:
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
    )
    return {
        PAGE: page,
        "changes.csv": as_csv(list(Change.model_fields), map(dict, result.changes), system),
        "changes.json": result.model_dump_json(indent=1).encode(),
    }


def sentence(result: Comparison) -> str:
    numbers = Numbers(SYSTEMS[result.units])
    over = [f"{numbers.total(result.common_m2)} {numbers.system.area.symbol}"] * bool(
        result.common_m2
    )
    over += [f"{result.common_photos} photos"] * bool(result.common_photos)
    counts = {trend: sum(c.change == trend for c in result.changes) for trend in _COLOURS}
    found = ", ".join(f"{count} {trend}" for trend, count in counts.items() if count)
    return f"Over the {' and '.join(over)} that both surveyed: {found or 'no change'}."


def quantity_table(result: Comparison) -> Table:
    system, rows = SYSTEMS[result.units], []
    for key, each in result.quantities.items():
        unit = system.area if key.endswith("_m2") else system.length
        old, new, change = (value / unit.size for value in (each.old, each.new, each.change))
        rows.append(
            [f"{_NAMES[key]}, {unit.symbol}", f"{old:,.2f}", f"{new:,.2f}", f"{change:+,.2f}"]
        )
    return Table(["", "Before", "Now", "Difference"], "wnnn", rows)


def change_table(result: Comparison) -> Table:
    numbers = Numbers(system := SYSTEMS[result.units])

    def size(area: float | None, length: float | None, width: float | None) -> str:
        if area is not None:
            return f"{numbers.area(area)} {system.area.symbol}"
        wide = f", {numbers.width(width)} {system.small.symbol} wide" if width else ""
        return f"{numbers.length(length)} {system.length.symbol}{wide}"

    rows = [
        [
            *(str(number), f"{c.change} {c.kind}", c.new_id or c.old_id or c.photo),
            *map(numbers.length, (c.station_m, c.offset_m)),
            size(c.old_area_m2, c.old_length_m, c.old_width_mm),
            size(c.new_area_m2, c.new_length_m, c.new_width_mm),
        ]
        for number, c in enumerate(result.changes, start=1)
    ]
    place = (f"{name}, {system.length.symbol}" for name in ("Station", "Offset"))
    return Table(["", "Change", "Of", *place, "Before", "Now"], "wwtnnnn", rows)


def _plan(result: Comparison, drawn: ChangeMap) -> bytes:
    view, rgba = PlanView(drawn.plan, SYSTEMS[result.units]), np.zeros((*drawn.plan.shape, 4), "u1")
    rgba[drawn.common] = (241, 243, 245, 255)
    for trend, colour in _COLOURS.items():
        if trend in drawn.cells:
            rgba[drawn.cells[trend]] = [*bytes.fromhex(colour[1:]), 255]
        paths = [path for own, paths in drawn.cracks if own == trend for path in paths]
        view.lines(paths, colors=colour, lw=0.6 if trend == "same" else 1.2, zorder=2)
    view.show(rgba)
    placed = ((n, c) for n, c in enumerate(result.changes, start=1) if c.station_m is not None)
    view.label([(str(number), (c.station_m, c.offset_m)) for number, c in placed])
    return view.png()
