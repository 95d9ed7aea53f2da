"""The gate's page: what an engineer attaches to a report."""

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
    """A check's interval against its margin, in percent of the width. Worse is to the right."""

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
        marked_by=plots.MARK_COLOURS,
    )


def _gauge(check: Check) -> _Gauge | None:
    if check.delta is None or check.margin is None:
        return None
    sign = 1 if check.worse == "higher" else -1
    harms = [sign * value for value in (check.delta, check.low, check.high) if value is not None]
    # The margin lies at one place in every row, so that the rows can be read as one chart.
    unit = check.margin or max(abs(harm) for harm in harms) / 2 or 1
    zero, margin, delta, *bounds = (
        min(max(65 + 25 * (harm - check.margin) / unit, 2), 98)
        for harm in (0, check.margin, *harms)
    )
    return _Gauge(zero, margin, delta, sorted(bounds))
