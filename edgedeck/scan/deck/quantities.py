"""From maps to what is suspect, its condition states, and their areas by span."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.deck.placed_cracks import CrackPlan
from edgedeck.scan.deck.result import NOT_SURVEYED, UNGRADED, Quantities, Source
from edgedeck.sensors.survey.plan import Layer, Mask, Plan
from edgedeck.sensors.survey.record import Settings

_LAYERS: dict[Source, str] = {
    "radar": "attenuation_db",
    "thermal": "contrast_c",
    "network": "called",
}


@dataclass(frozen=True)
class SuspectMasks:
    """For each source, the cells that it covered and those that it suspects."""

    covered: Mapping[Source, Mask]
    suspect: Mapping[Source, Mask]
    headline: tuple[Source, ...]

    @classmethod
    def of(
        cls, plan: Plan, layers: Mapping[str, Layer], settings: Settings, by_model: bool
    ) -> "SuspectMasks":
        blank = plan.blank()
        radar, thermal, network = (layers.get(name, blank) for name in _LAYERS.values())
        looks = 1 if settings.defects_look == "warm" else -1
        contrast = looks * thermal >= settings.contrast_c
        suspect = (radar < -settings.suspect_db, contrast, network > 0.5)
        return cls(
            dict(zip(_LAYERS, map(np.isfinite, (radar, thermal, network)), strict=True)),
            dict(zip(_LAYERS, suspect, strict=True)),
            ("network",) if by_model else ("radar", "thermal"),
        )

    def in_headline(self, masks: Mapping[Source, Mask]) -> Mask:
        return np.asarray(np.logical_or.reduce([masks[source] for source in self.headline]))


def condition_states(masks: SuspectMasks, cracks: CrackPlan) -> NDArray[np.int8]:
    """Condition states, after AASHTO element 12. Where defects overlap, the worse counts once.

    Any delamination is state 2: state 3 needs a spall, which none of these sensors shows.
    """
    surveyed = masks.in_headline(masks.covered) | cracks.photographed
    states = np.where(surveyed, 1, NOT_SURVEYED).astype(np.int8)
    marked = {state: (marks > 0) & cracks.photographed for state, marks in cracks.marks.items()}
    states[marked[UNGRADED]] = UNGRADED
    states[marked[2] | masks.in_headline(masks.suspect)] = 2
    states[marked[3]] = 3
    return states


def by_span(
    plan: Plan,
    layers: Mapping[str, Layer],
    masks: SuspectMasks,
    states: NDArray[Any],
    cracks: CrackPlan,
) -> tuple[Quantities, list[Quantities]]:
    """The quantities of the whole deck, and of each span."""
    called, blank = masks.suspect["network"], plan.blank()
    deeper = layers.get("deep", blank) > layers.get("shallow", blank)
    cells = {
        "deck_m2": plan.inside,
        "surveyed_m2": states != NOT_SURVEYED,
        **{f"state_{state}_m2": states == state for state in (1, 2, 3)},
        "ungraded_m2": states == UNGRADED,
        "sensed_m2": masks.in_headline(masks.covered),
        "suspect_m2": masks.in_headline(masks.suspect),
        **{f"{source}_m2": covered for source, covered in masks.covered.items()},
        "weak_bars_m2": masks.suspect["radar"],
        "contrast_m2": masks.suspect["thermal"],
        "network_shallow_m2": called & ~deeper,
        "network_deep_m2": called & deeper,
        "network_novel_m2": layers.get("novel", blank) > 0.5,
        "photos_m2": cracks.photographed,
    }
    spans, count = plan.span_at(plan.stations, plan.offsets[:, None]) - 1, len(plan.piers) + 1
    areas = {k: np.bincount(spans[at], minlength=count) * plan.cell**2 for k, at in cells.items()}
    areas["crack_length_m"] = cracks.length_m

    def summed(span: int | None) -> Quantities:
        own = slice(None) if span is None else slice(span - 1, span)
        return Quantities(span=span, **{k: round(float(v[own].sum()), 4) for k, v in areas.items()})

    return summed(None), [summed(span) for span in range(1, count + 1)]
