"""Renders the gate's results as an HTML page that an engineer can attach to a report."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from edgedeck.report.gate import plots
from edgedeck.report.pages import render
from edgedeck.store.records import lineage
from edgedeck.store.verdict import Check
from edgedeck.validate import messages
from edgedeck.validate.result import GateResult


@dataclass(frozen=True)
class _Gauge:
    """The positions at which a check's change, confidence bounds and margin are drawn.

    Each is a percentage of the gauge's width. Worse values lie further to the right.
    """

    zero: float
    margin: float
    delta: float
    bounds: list[float]


def render_page(results: Sequence[GateResult]) -> bytes:
    return render(
        "gate.html",
        results=results,
        created=datetime.now().astimezone().strftime("%Y-%m-%d %H:%M"),
        messages=messages,
        plots=plots,
        gauge=_gauge,
        lineage=lineage,
    )


def _gauge(check: Check) -> _Gauge | None:
    if check.delta is None or check.margin is None:
        return None
    sign = 1 if check.worse == "higher" else -1
    harms = [sign * value for value in (check.delta, check.low, check.high) if value is not None]
    # Put the margin at the same position in every row, so that the rows read as one chart.
    unit = check.margin or max(abs(harm) for harm in harms) / 2 or 1
    zero, margin, delta, *bounds = (
        min(max(65 + 25 * (harm - check.margin) / unit, 2), 98)
        for harm in (0, check.margin, *harms)
    )
    return _Gauge(zero, margin, delta, sorted(bounds))
