"""The frame of every plan view: the deck to scale, cut into panels if it is long."""

import math
import warnings
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Polygon
from numpy.typing import NDArray

from edgedeck.core.plots import encode_figure
from edgedeck.core.units import System
from edgedeck.sensors.survey.plan import Plan

_WIDTH_IN, _DRAWN_IN, _TALLEST_IN = 9.5, 8.0, 3.6
_LONGEST, _MAX_PANELS = 7, 6  # A panel's length, in widths.
_BORDER = 0.03


def pier_lines(plan: Plan) -> list[NDArray[Any]]:
    offsets = np.array([f(offset for _, offset in plan.deck.edge) for f in (min, max)])
    return [np.column_stack([at + offsets * plan.deck.skew_slope, offsets]) for at in plan.piers]


class PlanView:
    """A figure of the deck from above: stations run to the right, and offsets down."""

    def __init__(
        self, plan: Plan, system: System, beyond: Any = (), tallest_in: float = _TALLEST_IN
    ) -> None:
        """Frames the deck, and the places `beyond` it that must show too."""
        self.plan, self.unit = plan, system.length
        places = self.scaled([*plan.deck.edge, *beyond])
        border = _BORDER * np.ptp(places, axis=0).min()
        (left, top), (right, bottom) = places.min(axis=0) - border, places.max(axis=0) + border
        count = min(math.ceil((right - left) / (bottom - top) / _LONGEST), _MAX_PANELS)
        length = (right - left) / count
        height = np.clip(_DRAWN_IN * (bottom - top) / length, 0.4, tallest_in)
        size = (_WIDTH_IN, count * (height + 0.35) + 0.35)
        self.figure = Figure(figsize=size, layout="compressed")
        self.panels: list[Axes] = list(self.figure.subplots(count, squeeze=False)[:, 0])
        for index, axes in enumerate(self.panels):
            axes.set(xlim=(left + index * length, left + (index + 1) * length), ylim=(bottom, top))
            axes.set(aspect="equal", ylabel=f"Offset, {self.unit.symbol}", autoscale_on=False)
            axes.spines[["top", "right"]].set_visible(False)
            self._deck(axes)
        self.panels[-1].set_xlabel(f"Station, {self.unit.symbol}")

    def scaled(self, places: Any) -> NDArray[np.float64]:
        return np.asarray(np.asarray(places, float) / self.unit.size)

    def show(self, values: NDArray[Any], **style: Any) -> Any:
        """Draws a layer, over the hatching that marks what wasn't surveyed."""
        corners = self.plan.places([(-0.5, -0.5), np.subtract(self.plan.shape[::-1], 0.5)])
        (left, top), (right, bottom) = self.scaled(corners)
        style |= {"extent": (left, right, bottom, top), "zorder": 1, "interpolation": "nearest"}
        for axes in self.panels:
            image = axes.imshow(values, **style)
        return image

    def png(self) -> bytes:
        with warnings.catch_warnings(action="ignore"):  # The font lacks some names' letters.
            return encode_figure(self.figure, dpi=130, bbox_inches="tight")

    def _deck(self, axes: Axes) -> None:
        edge = self.scaled(self.plan.deck.edge)
        axes.add_patch(Polygon(edge, fc="white", ec="#b9c0c8", hatch="////", lw=0, zorder=0))
        axes.add_patch(Polygon(edge, fill=False, edgecolor="black", linewidth=1.2, zorder=3))
        for area in self.plan.excluded:
            axes.add_patch(Polygon(self.scaled(area.outline), color="#6e7781", lw=0, zorder=2))
        for pier in pier_lines(self.plan):
            axes.plot(*self.scaled(pier).T, color="black", linestyle="-.", linewidth=0.8, zorder=3)
