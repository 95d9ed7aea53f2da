"""Plots a survey's layout for a dry run: where each file lies, and which way each line runs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from numpy.typing import NDArray

from edgedeck.core.units import SYSTEMS, SystemName
from edgedeck.report.deck.plan_view import PlanView
from edgedeck.scan.deck.result import LineResult
from edgedeck.sensors.survey.plan import Plan
from edgedeck.sensors.survey.record import Survey

_COLOURS = {
    "forward": "#0072b2",
    "reverse": "#d55e00",
    "thermal": "#cc79a7",
    "photo": "#009e73",
    "sounded": "#6e7781",
    "hollow": "#c62828",
}
_LEGEND = {"thermal": "thermal image (thick: its top)", "photo": "photo (thick: its top)"}
_LABEL: dict[str, Any] = {"fontsize": 7, "parse_math": False, "clip_on": True, "zorder": 6}
_MAX_NAMED = 60  # With more lines or more images than this, file names are left off the plot.


def draw_layout(
    survey: Survey, plan: Plan, lines: Sequence[LineResult], units: SystemName
) -> bytes:
    """Draw a survey's radar lines, images and sounded areas on the deck plan.

    Args:
        survey: The survey, which locates the thermal images, the photos and the soundings.
        plan: The deck's geometry.
        lines: The position and direction of each radar line.
        units: The unit system of the axes.

    Returns:
        A PNG image.
    """
    pictures = [("thermal", image.file, image.corners) for image in survey.thermal]
    pictures += [("photo", photo.file, photo.corners) for photo in survey.photo if photo.corners]
    areas = [("sounded", area.outline) for area in survey.sounded]
    areas += [("hollow", area.outline) for area in survey.hollow]
    must_show = [(station, line.offset_m) for line in lines for station in (line.from_m, line.to_m)]
    must_show += [corner for _, _, corners in pictures for corner in corners]
    view = PlanView(plan, SYSTEMS[units], must_show, tallest_in=7)
    show_names = max(len(lines), len(pictures)) <= _MAX_NAMED
    for axes in view.panels:
        axes.patches[0].set(hatch=None, facecolor="#f1f3f5")
        for line in lines:
            ends = view.scaled([(line.from_m, line.offset_m), (line.to_m, line.offset_m)])
            _arrow(axes, ends, line.direction, Path(line.file).stem if show_names else "")
        for kind, file, corners in pictures:
            _footprint(axes, view.scaled(corners), kind, file.stem if show_names else "")
        for kind, outline in areas:
            axes.add_patch(Polygon(view.scaled(outline), fill=False, ec=_COLOURS[kind], ls=":"))

    kinds = [str(line.direction) for line in lines] + [kind for kind, _, _ in pictures]
    keys = [
        Line2D([], [], color=_COLOURS[kind], label=_LEGEND.get(kind, kind))
        for kind in dict.fromkeys(kinds + [kind for kind, _ in areas])
    ]
    view.legend(keys)
    title = _drawable(f"{survey.name}: the layout, with nothing scanned")
    view.panels[0].set_title(title, parse_math=False)
    return view.png()


def _arrow(axes: Axes, ends: NDArray[Any], direction: str, name: str) -> None:
    forward, colour = direction == "forward", _COLOURS[direction]
    start, end = ends if forward else ends[::-1]
    axes.plot(*ends.T, color=colour, linewidth=1, zorder=4)
    axes.plot(*start, "o", color=colour, markersize=3.5, zorder=4)
    axes.plot(*end, ">" if forward else "<", color=colour, markersize=6, zorder=4)
    side, label = "left" if forward else "right", _drawable(f"  {name}  ")
    axes.text(start[0], start[1], label, ha=side, va="bottom", color=colour, **_LABEL)


def _footprint(axes: Axes, corners: NDArray[Any], kind: str, name: str) -> None:
    """Outline an image on the plan, with a thick line along its top edge."""
    colour, (x, y) = _COLOURS[kind], corners.mean(axis=0)
    axes.add_patch(Polygon(corners, fill=False, edgecolor=colour, zorder=5))
    axes.plot(*corners[:2].T, color=colour, linewidth=3, marker="s", markevery=[0], zorder=5)
    axes.text(x, y, _drawable(name), ha="center", color=colour, **_LABEL)


def _drawable(text: str) -> str:
    """Replace the undecodable bytes that a file name may contain with question marks."""
    return text.encode(errors="replace").decode()
