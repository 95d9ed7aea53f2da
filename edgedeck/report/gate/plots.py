"""Draws the plots on the gate's page. They contain no text that a user supplied."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from numpy.typing import NDArray

from edgedeck.core.plots import encode_figure, style_axes
from edgedeck.sensors.photo import encode
from edgedeck.store.speedup import Speedup
from edgedeck.validate.result import Diagnostics

MARK_COLOURS = ((0, 114, 178), (230, 120, 0), (255, 255, 255))
"""The colours of pixels marked by the reference only, by the deployed graph only, and by both."""

_DETAIL_ZOOM = 3
_COLOURS = {"float": "#0072b2", "int8": "#e67800"}
_MAX_REVIEWED = 0.6


def reliability(diagnostics: Diagnostics, names: tuple[str, str]) -> bytes:
    """Plot a reliability diagram for each graph. A point's area grows with its bin's count.

    Args:
        diagnostics: The curves measured by the gate.
        names: The titles of the reference graph and of the deployed graph.

    Returns:
        An SVG image.
    """
    figure = Figure(figsize=(10.7, 3.1))
    spec, panels = diagnostics.spec, figure.subplots(1, 2)
    if spec.macro:
        subject = "the likeliest class"
    else:
        subject = "the second class" if spec.minority else spec.classes[1]
    for axes, (side, curves) in zip(panels, diagnostics.curves.items(), strict=False):
        confidence, accuracy, count = curves.reliability[:, curves.reliability[2] > 0]
        colour = _COLOURS[side]
        axes.plot([0, 1], [0, 1], color="grey", linewidth=0.8, linestyle="--")
        axes.plot(confidence, accuracy, color=colour, linewidth=1)
        sizes = 8 + 160 * count / count.max(initial=1)
        axes.scatter(confidence, accuracy, sizes, color=colour, clip_on=False, zorder=3)
        axes.set(xlim=(0, 1), ylim=(0, 1), title=names[side == "int8"])
        axes.set(xlabel=f"Predicted probability of {subject}", ylabel="Observed frequency")
        style_axes(axes)
    for spare in figure.axes[len(diagnostics.curves) :]:
        spare.remove()
    return encode_figure(figure, "svg")


def review(diagnostics: Diagnostics, names: tuple[str, str], passes: int) -> bytes:
    """Plot risk-coverage curves: the error left after the least certain predictions are reviewed.

    Args:
        diagnostics: The curves measured by the gate.
        names: The labels of the reference graph and of the deployed graph.
        passes: The number of MC dropout passes, which is shown in a title.

    Returns:
        An SVG image, with a panel for each way of ranking the predictions.
    """
    figure = Figure(figsize=(10.5, 2.8))
    titles = ["By one pass's confidence"]
    if diagnostics.spec.mc_dropout:
        titles += [f"By the mean of T = {passes}", "By its epistemic uncertainty"]
    panels = figure.subplots(1, len(titles), sharey=True, squeeze=False)[0]
    figure.subplots_adjust(wspace=0.15)
    for side, curves in diagnostics.curves.items():
        name, colour = names[side == "int8"], _COLOURS[side]
        rankings = (curves.by_confidence, curves.by_mc_mean, curves.by_epistemic)
        for axes, curve in zip(panels, rankings, strict=False):
            sent, wrong = curve[:, np.flatnonzero(curve[0] >= _MAX_REVIEWED).max(initial=0) :]
            axes.plot(sent, wrong, color=colour, label=name, ls="--" if side == "int8" else "-")
    for axes, title in zip(panels, titles, strict=False):
        axes.set(title=title, xlim=(0, _MAX_REVIEWED), xlabel="Sent for review")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        style_axes(axes)
    panels[0].set(ylim=(0, None), ylabel="Wrong among the rest")
    panels[0].yaxis.set_major_formatter(PercentFormatter(1))
    panels[0].legend(frameon=False)
    return encode_figure(figure, "svg")


def speedup(record: Speedup) -> bytes:
    """Plot each pruning candidate's score against its latency, and the layer widths, as SVG."""
    figure = Figure(figsize=(9, 3.1), layout="constrained")
    tradeoff, widths = figure.subplots(1, 2)
    whole_f1 = next((each.unpruned_f1 for each in record.candidates), None)
    whole_ms = record.whole_ms or 1
    tradeoff.scatter(whole_ms, whole_f1 or 1, color=_COLOURS["float"], label="unpruned", zorder=3)
    for holds, label, marker in ((True, "holds", "o"), (False, "doesn't hold", "x")):
        if group := [each for each in record.candidates if each.holds == holds]:
            times = [whole_ms / each.speedup for each in group]
            scores = [(each.f1 or 0) if whole_f1 else each.agreement for each in group]
            tradeoff.scatter(
                times, scores, color=_COLOURS["int8"], marker=marker, label=label, zorder=3
            )
    tradeoff.axvline(
        whole_ms / record.reached, color="grey", linestyle="--", linewidth=0.8, label="chosen"
    )
    unit = "Latency in ms" if record.whole_ms else "Estimated latency, as a share of the unpruned"
    tradeoff.set(
        xlim=(0, 1.1 * whole_ms),
        xlabel=unit,
        ylabel="F1" if whole_f1 else "Agreement with unpruned",
    )
    for side, label, colour in ((0, "before", _COLOURS["float"]), (1, "after", _COLOURS["int8"])):
        channels = [pair[side] for pair in record.widths.values()]
        widths.bar(1 + np.arange(len(channels)), channels, color=colour, label=label)
    widths.set(xlabel="Layer, in the graph's order", ylabel="Output channels")
    widths.xaxis.set_major_locator(MaxNLocator(integer=True))
    for axes in (tradeoff, widths):
        axes.legend(frameon=False)
        style_axes(axes)
    return encode_figure(figure, "svg")


def detail(rgb: NDArray[Any], marks: NDArray[Any]) -> list[bytes]:
    """Enlarge a crop of a photo on which the two graphs disagree.

    Args:
        rgb: The crop, as (H, W, 3) uint8.
        marks: (H, W) codes: 0 for unmarked, or else one more than an index into `MARK_COLOURS`.

    Returns:
        Two JPEG images: the plain crop, and the crop with both graphs' marks.
    """
    marked = rgb // 2 + 32
    marked[marks > 0] = np.take(MARK_COLOURS, marks[marks > 0] - 1, axis=0)
    zoomed = (image.repeat(_DETAIL_ZOOM, 0).repeat(_DETAIL_ZOOM, 1) for image in (rgb, marked))
    return [encode(image, ".jpg") for image in zoomed]
