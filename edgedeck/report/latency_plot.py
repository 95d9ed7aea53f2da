"""Plots how latency and the uncertainty estimate depend on the number of MC dropout passes."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, PercentFormatter, ScalarFormatter

from edgedeck.core.plots import encode_figure, style_axes

_BLUE, _ORANGE = "#0072b2", "#e67800"


def draw_sweeps(sweeps: Sequence[Mapping[str, Any]], machine: Mapping[str, Any]) -> bytes:
    """Plot the latency and the convergence of the uncertainty, in one row for each sweep.

    Args:
        sweeps: The `sweeps` entries of the JSON that `bench` writes. Times are in milliseconds.
        machine: The machine's description, of which `cpu` and `threads` go in the title.

    Returns:
        A PNG image.
    """
    figure = Figure(figsize=(9, 0.4 + 3 * len(sweeps)), layout="constrained")
    title = f"{machine['cpu']}, threads: {machine['threads']}; simulated inputs"
    figure.suptitle(title, parse_math=False)
    panels = figure.subplots(len(sweeps), 2, squeeze=False)
    for sweep, (latency, settling) in zip(sweeps, panels, strict=True):
        passes, repeated = sweep["passes"], sweep["repeated_ms"]
        latency.plot(
            passes[: len(repeated)], repeated, "s-", color=_ORANGE, label="repeated in full"
        )
        latency.plot(passes, sweep["shared_ms"], "o-", color=_BLUE, label="sharing the trunk")
        latency.axhline(sweep["single_ms"], color="grey", linestyle="--", label="one pass")
        latency.set(title=f"{sweep['task']} in {sweep['runtime']}: time", ylabel="ms", yscale="log")
        latency.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        latency.yaxis.set_major_formatter(ScalarFormatter())
        latency.yaxis.set_minor_formatter(NullFormatter())
        latency.legend(frameon=False, loc="upper left")
        settling.plot(passes, sweep["unsettled"], "o-", color=_BLUE)
        settling.set(
            title="How uncertainty settles", ylabel=f"Distance from {sweep['settled_at']:,} passes"
        )
        settling.set_ylim(bottom=0)
        settling.yaxis.set_major_formatter(PercentFormatter(1))
        for axes in (latency, settling):
            axes.set(xscale="log", xlabel="MC dropout passes, T")
            axes.set_xticks(passes, list(map(str, passes)))
            style_axes(axes)
    return encode_figure(figure, dpi=110)
