"""The plots on the gate's page, as SVG. No text of a user's goes into them."""

import io

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from edgedeck.report.gate.finding import Exhibits

_COLOURS = {"float": "#0072b2", "int8": "#e67800"}
_MOST_REVIEWED = 0.6


def reliability(exhibits: Exhibits, names: tuple[str, str]) -> bytes:
    """A diagram for each graph. A point's area follows the number of places in its bin."""
    figure = Figure(figsize=(9, 3.1), layout="constrained")
    rubric, labels = exhibits.rubric, dict(zip(_COLOURS, names, strict=True))
    stated = "the likeliest class" if rubric.macro else rubric.classes[1]
    for axes, (side, curves) in zip(figure.subplots(1, 2), exhibits.curves.items(), strict=False):
        said, happened, places = curves.reliability[:, curves.reliability[2] > 0]
        colour = _COLOURS[side]
        axes.plot([0, 1], [0, 1], color="grey", linewidth=0.8, linestyle="--")
        axes.plot(said, happened, color=colour, linewidth=1)
        sizes = 8 + 160 * places / places.max(initial=1)
        axes.scatter(said, happened, sizes, color=colour, clip_on=False, zorder=3)
        axes.set(xlim=(0, 1), ylim=(0, 1), title=labels[side])
        axes.set(xlabel=f"Stated probability of {stated}", ylabel="How often it was so")
        _tidy(axes)
    for spare in figure.axes[len(exhibits.curves) :]:
        spare.remove()
    return _svg(figure)


def review(exhibits: Exhibits, names: tuple[str, str], passes: int) -> bytes:
    """The error that is left when the most uncertain places go to a person."""
    figure = Figure(figsize=(9, 2.9), layout="constrained")
    by_doubt, by_epistemic = figure.subplots(1, 2, sharey=True)
    for side, curves in exhibits.curves.items():
        name, colour = names[side == "int8"], _COLOURS[side]
        for axes, curve in ((by_doubt, curves.by_doubt), (by_epistemic, curves.by_epistemic)):
            sent, wrong = curve[:, np.flatnonzero(curve[0] >= _MOST_REVIEWED).max(initial=0) :]
            axes.plot(sent, wrong, color=colour, label=name, ls="--" if side == "int8" else "-")
    titles = ("Least confident first, from one pass", f"Most uncertain first, from {passes} passes")
    for axes, title in zip((by_doubt, by_epistemic), titles, strict=True):
        axes.set(title=title, xlim=(0, _MOST_REVIEWED), xlabel="Sent for review")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        _tidy(axes)
    by_doubt.set(ylim=(0, None), ylabel="Wrong among the rest")
    by_doubt.yaxis.set_major_formatter(PercentFormatter(1))
    by_doubt.legend(frameon=False)
    return _svg(figure)


def _tidy(axes: Axes) -> None:
    axes.title.set_fontsize(10)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)


def _svg(figure: Figure) -> bytes:
    picture = io.BytesIO()
    figure.savefig(
        picture, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
    )
    return picture.getvalue()
