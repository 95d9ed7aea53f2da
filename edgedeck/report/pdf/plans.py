"""Draws the PDF's deck plans to a stated scale, splitting a long deck into strips."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.platypus import Flowable, KeepTogether

from edgedeck.core.units import INCH, System
from edgedeck.report.deck import frame
from edgedeck.report.pdf.fonts import FONT
from edgedeck.report.pdf.text import paragraph
from edgedeck.scan.deck.result import UNGRADED, DeckResult, PlacedArea

_POINTS_PER_METRE = 72 / INCH
_SCALES = {
    "m": [1, 2, 5, 10, 20, 50, *(n * 10**p for p in range(4) for n in (100, 125, 150, 200, 500))],
    "ft": [1, 2, 4, 12, 24, 48, 96, *(12 * n * 10**p for p in range(1, 5) for n in (1, 2, 5))],
}
_LEGIBLE_SCALE, _MAX_STRIPS = 240, 60
_LEFT, _BELOW, _BORDER, _HEIGHT_FOR_TEXT = 34, 22, 10, 95  # Margins, in points.
_LABEL_SIZE = (21, 10)
_AREA_COLOUR = "#7a4a00"


def plan_strips(
    deck: DeckResult, areas: Sequence[PlacedArea], system: System, room: tuple[float, float]
) -> Iterator[Any]:
    """Lay out the deck plan at a standard scale, in as many strips as it needs.

    Args:
        deck: The deck's geometry and findings.
        areas: The areas to outline and label. If all of them count in the quantities, the condition
            states, the cracks and the spots to sound are drawn too.
        system: The report's units, which also decide the choice of scales.
        room: The width and height available on a page, in points.

    Yields:
        A flowable for each strip, with a caption that states the scale.
    """
    edge, unit = deck.plan.deck.edge, system.length
    low, size = np.min(edge, axis=0), np.ptp(edge, axis=0)
    usable = np.subtract(room, (_LEFT + 2 * _BORDER, _HEIGHT_FOR_TEXT + 2 * _BORDER))
    along, across = size * _POINTS_PER_METRE / usable
    # Fit the deck on one strip if it stays legible at that scale. Otherwise use several strips.
    min_scale = max(across, min(along, _LEGIBLE_SCALE * 0.8), along / _MAX_STRIPS)
    scale = next(option for option in _SCALES[unit.key] if option >= min_scale)
    count = math.ceil(along / scale)
    stated = f"1:{scale:,}" + f" (1 in = {scale / 12:g} ft)" * (unit.key == "ft" and scale >= 12)
    labels = [(area.region.id, area.inside) for area in areas]
    with_states = all(area.region.counted for area in areas)
    if with_states:
        labels = [(str(s.number), (s.station_m, s.offset_m)) for s in deck.summary.spots] + labels
    starts = low[0] + np.arange(count + 1) * size[0] / count
    for index in range(count):
        first, last = starts[index : index + 2]
        strip_labels = [
            (name, place)
            for name, place in labels
            if np.clip(starts.searchsorted(place[0]) - 1, 0, count - 1) == index
        ]
        caption = (
            f"Part {index + 1} of {count}. "
            * (count > 1)
            + f"Scale {stated}, printed at full size. Stations {first / unit.size:,.1f} to "
            f"{last / unit.size:,.1f} {unit.symbol} run to the right, and offsets down."
        )
        window = np.array([[first, low[1]], [last, low[1] + size[1]]])
        strip = _Strip(deck, areas, strip_labels, with_states, window, scale, system)
        yield KeepTogether([paragraph(caption, "caption"), strip])


class _Strip(Flowable):  # type: ignore[misc]
    """One section of the plan, drawn at 1:`scale`.

    `window` holds the section's smallest and largest (station, offset), in metres.
    """

    def __init__(
        self,
        deck: DeckResult,
        areas: Sequence[PlacedArea],
        labels: Sequence[tuple[str, Any]],
        with_states: bool,
        window: Any,
        scale: int,
        system: System,
    ) -> None:
        super().__init__()
        self._deck, self._areas, self._labels, self._with_states = deck, areas, labels, with_states
        self._window, self._zoom, self._unit = window, _POINTS_PER_METRE / scale, system.length
        self._size = np.ptp(window, axis=0) * self._zoom + 2 * _BORDER
        self.width, self.height = self._size + np.array([_LEFT, _BELOW + 12])

    def draw(self) -> None:
        canvas, deck = self.canv, self._deck
        self._legend()
        canvas.translate(_LEFT, _BELOW + 12)
        self._axes()
        canvas.saveState()
        canvas.clipPath(self._path([self._box()], close=True), stroke=0)
        if self._with_states:
            self._states()
        canvas.setFillColor("#6e7781")
        for area in deck.plan.excluded:
            canvas.drawPath(self._path([self._at(area.outline)], close=True), stroke=0, fill=1)
        self._stroke([e for area in self._areas for e in area.edges], _AREA_COLOUR, 0.5)
        if self._with_states:
            self._stroke([path for crack in deck.cracks for path in crack.paths], "black", 0.3)
        for kind, colour in frame.SOUNDING_COLOURS.items():
            outlines = [[*a.outline, a.outline[0]] for a in getattr(deck.survey, kind)]
            self._stroke(outlines, colour, 0.6, (3, 2))
        self._stroke(frame.pier_lines(deck.plan), "black", 0.5, (6, 2, 1, 2))
        self._stroke([[*deck.plan.deck.edge, deck.plan.deck.edge[0]]], "black", 1)
        canvas.restoreState()
        self._ids()

    def _at(self, places: Any) -> Any:
        """Convert (station, offset) places in metres to canvas coordinates in points."""
        x, y = ((np.asarray(places, float) - self._window[0]) * self._zoom + _BORDER).T
        return np.stack([x, self._size[1] - y], axis=-1)

    def _box(self) -> Any:
        return np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * self._size

    def _path(self, lines: Sequence[Any], close: bool = False) -> Any:
        path = self.canv.beginPath()
        for first, *others in (line.round(2).tolist() for line in lines):
            path.moveTo(*first)
            for point in others:
                path.lineTo(*point)
            if close:
                path.close()
        return path

    def _stroke(self, lines: Sequence[Any], colour: str, width: float, dash: Any = ()) -> None:
        drawn = map(self._at, lines)
        if near := [e for e in drawn if e[:, 0].max() >= 0 and e[:, 0].min() <= self._size[0]]:
            self.canv.setStrokeColor(colour)
            self.canv.setLineWidth(width)
            self.canv.setDash(list(dash))
            self.canv.drawPath(self._path(near))

    def _states(self) -> None:
        plan, beyond = self._deck.plan, _BORDER / self._zoom
        first, last = plan.stations.searchsorted(self._window[:, 0] + (-beyond, beyond))
        rgba = frame.state_picture(self._deck.states[:, first:last])
        rgb = np.where(rgba[..., 3:], rgba[..., :3], np.uint8(255))
        corners = plan.places([(first - 0.5, plan.shape[0] - 0.5), (last - 0.5, -0.5)])
        start, end = self._at(corners)
        self.canv.drawImage(ImageReader(Image.fromarray(rgb)), *start, *(end - start))

    def _axes(self) -> None:
        canvas, size = self.canv, self._unit.size
        canvas.setFont(FONT, 6.5)
        canvas.setLineWidth(0.4)
        for axis, apart in enumerate((40, 20)):
            for tick in frame.ticks(self._window[:, axis] / size, apart / self._zoom / size):
                x, y = self._at([tick * size] * 2)
                if axis:
                    canvas.line(-3, y, 0, y)
                    canvas.drawRightString(-5, y - 2, f"{tick:g}")
                else:
                    canvas.line(x, 0, x, -3)
                    canvas.drawCentredString(x, -11, f"{tick:g}")

    def _legend(self) -> None:
        names = {1: "1 good", 2: "2 fair, or suspect", 3: "3 poor", UNGRADED: "ungraded"}
        keys = {frame.STATE_COLOURS[state]: name for state, name in names.items()}
        keys |= {"#ffffff": "not surveyed", "#6e7781": "excluded"}
        canvas, x = self.canv, _LEFT
        canvas.setFont(FONT, 6.5)
        canvas.setLineWidth(0.3)
        for colour, name in keys.items() if self._with_states else ():
            canvas.setFillColor(colour)
            canvas.rect(x, 3, 7, 7, fill=1)
            canvas.setFillColor("black")
            canvas.drawString(x + 10, 4, name)
            x += 20 + canvas.stringWidth(name)
        canvas.drawString(x, 4, "Dashed: sounded. Circled: a spot to sound." * self._with_states)

    def _ids(self) -> None:
        canvas, points = self.canv, [self._at(place) for _, place in self._labels]
        canvas.setFont(FONT, 6.5)
        positions = list(frame.spread(points, _LABEL_SIZE, (0, 0), self._size))
        for point, place in zip(points, positions, strict=True):
            canvas.line(*point, *place)
        for (name, _), (x, y) in zip(self._labels, positions, strict=True):
            canvas.setFillColor("white")
            if name.isdecimal():
                canvas.circle(x, y, 5, fill=1)
            else:
                half = canvas.stringWidth(name) / 2 + 0.5
                canvas.rect(x - half, y - 3.5, 2 * half, 7, stroke=0, fill=1)
            canvas.setFillColor("black")
            canvas.drawCentredString(x, y - 2.3, name)
