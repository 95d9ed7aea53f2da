"""Sets up the figure for a plan view: the deck to scale, split into panels if it is long."""

import math
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.patches import Polygon
from numpy.typing import NDArray

from edgedeck.core.plots import encode_figure
from edgedeck.core.units import System
from edgedeck.report.deck.frame import pier_lines, spread
from edgedeck.sensors.survey.plan import Plan

# A name that ends in _IN is a size in inches.
_WIDEST_IN, _TALLEST_IN, _BETWEEN_PANELS_IN = 8.5, 3.6, 0.4
_BAR_GAP_IN, _BAR_IN, _X_AXIS_IN = 0.15, 0.2, 0.5
_MAX_ASPECT, _MAX_PANELS = 7, 6  # A deck is split when it is over 7 times as long as it is wide.
_BORDER = 0.03
_LABEL_IN = (0.32, 0.17)
_ID: dict[str, Any] = {"size": 6.5, "bbox": {"fc": "white", "lw": 0, "pad": 0.6, "alpha": 0.85}}
_SPOT: dict[str, Any] = {"size": 7, "bbox": {"boxstyle": "circle,pad=0.2", "fc": "white"}}


class PlanView:
    """A figure of the deck from above, in which stations run to the right and offsets down.

    Its methods take places as (station, offset) in metres, and draw on every panel.
    """

    def __init__(
        self, plan: Plan, system: System, beyond: Any = (), tallest_in: float = _TALLEST_IN
    ) -> None:
        """Create the figure, and draw the deck's outline, piers and excluded areas.

        Args:
            plan: The deck's geometry and grid.
            system: The units of the axes.
            beyond: Further places that must be in view, even if they lie off the deck.
            tallest_in: The greatest height of a panel, in inches.
        """
        self.plan, self.unit = plan, system.length
        places = self.scaled([*plan.deck.edge, *beyond])
        border = _BORDER * np.ptp(places, axis=0).min()
        (left, top), (right, bottom) = places.min(axis=0) - border, places.max(axis=0) + border
        count = min(math.ceil((right - left) / (bottom - top) / _MAX_ASPECT), _MAX_PANELS)
        length = (right - left) / count
        self._per_inch = max(length / _WIDEST_IN, (bottom - top) / tallest_in)
        width, height = length / self._per_inch, (bottom - top) / self._per_inch
        # The panels fill the figure. What lies around them is included when it is encoded.
        self.figure = Figure(figsize=(width, count * height + (count - 1) * _BETWEEN_PANELS_IN))
        self.figure.subplots_adjust(0, 0, 1, 1, hspace=_BETWEEN_PANELS_IN / height)
        self.panels: list[Axes] = list(self.figure.subplots(count, squeeze=False)[:, 0])
        for index, axes in enumerate(self.panels):
            axes.set(xlim=(left + index * length, left + (index + 1) * length), ylim=(bottom, top))
            axes.set(aspect="equal", ylabel=f"Offset, {self.unit.symbol}", autoscale_on=False)
            axes.spines[["top", "right"]].set_visible(False)
            self._deck(axes)
        self.panels[-1].set_xlabel(f"Station, {self.unit.symbol}")

    def scaled(self, places: Any) -> NDArray[np.float64]:
        """Convert places from metres to the unit of the axes."""
        return np.asarray(np.asarray(places, float) / self.unit.size)

    def show(self, values: NDArray[Any], **style: Any) -> Any:
        """Draw a raster layer over the hatching that marks unsurveyed parts of the deck.

        Args:
            values: An (H, W) map or an (H, W, 4) RGBA image on the plan's grid.
            **style: Options for matplotlib's `imshow`.

        Returns:
            The last panel's image, from which a colour bar can be made.
        """
        corners = self.plan.places([(-0.5, -0.5), np.subtract(self.plan.shape[::-1], 0.5)])
        (left, top), (right, bottom) = self.scaled(corners)
        style |= {"extent": (left, right, bottom, top), "zorder": 1, "interpolation": "nearest"}
        for axes in self.panels:
            image = axes.imshow(values, **style)
        return image

    def lines(self, paths: Sequence[Any], zorder: int = 2, **style: Any) -> None:
        """Draw polylines, by default just above the raster layer."""
        for axes in self.panels if paths else ():
            axes.add_collection(
                LineCollection(list(map(self.scaled, paths)), zorder=zorder, **style)
            )

    def label(self, labels: Sequence[tuple[str, Any]]) -> None:
        """Write each name near its place. A bare number denotes a spot, and is circled."""
        for axes in self.panels:
            (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
            in_panel = {
                k: at for k, place in labels if left <= (at := self.scaled(place))[0] < right
            }
            size = np.multiply(_LABEL_IN, self._per_inch)
            positions = list(spread(in_panel.values(), size, (left, top), (right, bottom)))
            leaders = list(zip(in_panel.values(), positions, strict=True))
            axes.add_collection(LineCollection(leaders, colors="black", lw=0.5, zorder=5))
            for name, (x, y) in zip(in_panel, positions, strict=True):
                style = _SPOT if name.isdecimal() else _ID
                axes.text(x, y, name, ha="center", va="center", zorder=6, in_layout=False, **style)

    def colour_bar(self, image: Any, label: str) -> Axes:
        """Add the colour bar of an image that `show` returned, to the right of the panels."""
        width = self.figure.get_figwidth()
        axes = self.figure.add_axes((1 + _BAR_GAP_IN / width, 0, _BAR_IN / width, 1))
        self.figure.colorbar(image, axes, label=label)
        return axes

    def legend(self, keys: Sequence[Artist]) -> None:
        """Add a legend below the panels."""
        below = (0.5, -_X_AXIS_IN / self.figure.get_figheight())
        style: dict[str, Any] = {"ncols": 6, "frameon": False, "fontsize": 8}
        self.figure.legend(handles=keys, loc="upper center", bbox_to_anchor=below, **style)

    def png(self) -> bytes:
        with warnings.catch_warnings(action="ignore"):  # The font may lack a name's characters.
            return encode_figure(self.figure, dpi=130)

    def _deck(self, axes: Axes) -> None:
        edge = self.scaled(self.plan.deck.edge)
        axes.add_patch(Polygon(edge, fc="white", ec="#b9c0c8", hatch="////", lw=0, zorder=0))
        axes.add_patch(Polygon(edge, fill=False, edgecolor="black", linewidth=1.2, zorder=3))
        for area in self.plan.excluded:
            axes.add_patch(Polygon(self.scaled(area.outline), color="#6e7781", lw=0, zorder=2))
        for pier in pier_lines(self.plan):
            axes.plot(*self.scaled(pier).T, color="black", linestyle="-.", linewidth=0.8, zorder=3)
