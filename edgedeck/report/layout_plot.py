"""A dry run's picture: where each file would lie, and which way each line runs."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.lines import Line2D
from matplotlib.patches import Polygon

from edgedeck.core.units import SYSTEMS, SystemName
from edgedeck.report.deck_result import LineResult
from edgedeck.report.plan_view import PlanView
from edgedeck.sensors.plan import Plan
from edgedeck.sensors.survey import Survey

_COLOURS = {"forward": "#0072b2", "reverse": "#d55e00", "thermal": "#cc79a7", "photo": "#009e73", "sounded": "#6e7781", "hollow": "#c62828"}
_NAMED = 60


def draw_layout(survey: Survey, plan: Plan, lines: Sequence[LineResult], units: SystemName) -> bytes:
    pictures = [("thermal", image.file, image.corners) for image in survey.thermal]
    pictures += [("photo", photo.file, photo.corners) for photo in survey.photo if photo.corners]
    areas = [("sounded", a.outline) for a in survey.sounded] + [("hollow", a.outline) for a in survey.hollow]
    beyond = [(station, line.offset_m) for line in lines for station in (line.from_m, line.to_m)]
    view = PlanView(plan, SYSTEMS[units], beyond + [c for *_, own in pictures for c in own], tallest_in=7)
    label = {"fontsize": 7, "parse_math": False, "clip_on": True, "zorder": 6}
    for axes in view.panels:
        axes.patches[0].set(hatch=None, facecolor="#f1f3f5")
        for line in lines:
            ends = view.scaled([(line.from_m, line.offset_m), (line.to_m, line.offset_m)])
            forward, colour = line.direction == "forward", _COLOURS[line.direction]
            start, end = ends if forward else ends[::-1]
            axes.plot(*ends.T, color=colour, linewidth=1, zorder=4)
            axes.plot(*start, "o", color=colour, markersize=3.5, zorder=4)
            axes.plot(*end, ">" if forward else "<", color=colour, markersize=6, zorder=4)
            if len(lines) <= _NAMED:
                name = f" {Path(line.file).stem} "
                axes.text(*start, name, ha="left" if forward else "right", va="bottom", color=colour, **label)
        for kind, file, corners in pictures:
            axes.add_patch(Polygon(view.scaled(corners), fill=False, edgecolor=_COLOURS[kind], zorder=5))
            axes.plot(*view.scaled(corners[:2]).T, color=_COLOURS[kind], linewidth=3, marker="s", markevery=[0], zorder=5)
            if len(pictures) <= _NAMED:
                axes.text(*view.scaled(corners).mean(axis=0), file.stem, ha="center", color=_COLOURS[kind], **label)
        for kind, outline in areas:
            axes.add_patch(Polygon(view.scaled(outline), fill=False, edgecolor=_COLOURS[kind], linestyle=":", zorder=5))

    kinds = dict.fromkeys([line.direction for line in lines] + [each[0] for each in (*pictures, *areas)])
    words = {"thermal": "thermal image (thick: its top)", "photo": "photo (thick: its top)"}
    keys = [Line2D([], [], color=_COLOURS[kind], label=words.get(kind, kind)) for kind in kinds]
    view.figure.legend(handles=keys, loc="outside lower center", ncols=len(keys), frameon=False, fontsize=8)
    view.panels[0].set_title(f"{survey.name}: the layout, with nothing scanned", parse_math=False)
    return view.png()
