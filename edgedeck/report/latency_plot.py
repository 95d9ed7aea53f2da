"""`bench`'s picture: time against the number of dropout passes, and how uncertainty settles."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, PercentFormatter, ScalarFormatter

from edgedeck.core.plots import encode_figure, style_axes

_SHARED, _REPEATED = "#0072b2", "#e67800"


def draw_sweeps(sweeps: Sequence[Mapping[str, Any]], machine: Mapping[str, Any]) -> bytes:
    """A PNG with a row for each of the `sweeps` in `bench`'s JSON."""
    figure = Figure(figsize=(9, 0.4 + 3 * len(sweeps)), layout="constrained")
    title = f"{machine['cpu']}, threads: {machine['threads']}; simulated inputs"
    figure.suptitle(title, parse_math=False)
    panels = figure.subplots(len(sweeps), 2, squeeze=False)
    for sweep, (cost, gain) in zip(sweeps, panels, strict=True):
        passes, full = sweep["passes"], sweep["repeated_ms"]
        cost.plot(passes[: len(full)], full, "s-", color=_REPEATED, label="repeated in full")
        cost.plot(passes, sweep["shared_ms"], "o-", color=_SHARED, label="sharing the trunk")
        cost.axhline(sweep["single_ms"], color="grey", linestyle="--", label="one pass")
        cost.set(title=f"{sweep['task']} in {sweep['runtime']}: time", ylabel="ms", yscale="log")
        cost.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        cost.yaxis.set_major_formatter(ScalarFormatter())
        cost.yaxis.set_minor_formatter(NullFormatter())
        cost.legend(frameon=False, loc="upper left")
        gain.plot(passes, sweep["unsettled"], "o-", color=_SHARED)
        gain.set(
            title="How uncertainty settles", ylabel=f"Distance from {sweep['settled_at']:,} passes"
        )
        gain.set_ylim(bottom=0)
        gain.yaxis.set_major_formatter(PercentFormatter(1))
        for axes in (cost, gain):
            axes.set(xscale="log", xlabel="MC dropout passes, T")
            axes.set_xticks(passes, list(map(str, passes)))
            style_axes(axes)
    return encode_figure(figure, dpi=110)
