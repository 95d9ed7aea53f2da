"""Derives suspect areas and condition states from the maps, and totals their areas by span."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.deck.placed_cracks import CrackPlan
from edgedeck.scan.deck.result import MIN_BARS, NOT_SURVEYED, UNGRADED, Quantities
from edgedeck.scan.review_record import Drawn, Review, Source
from edgedeck.sensors.survey.plan import Layer, Mask, Plan
from edgedeck.sensors.survey.record import Settings, Survey

_LAYERS: dict[Source, str] = {
    "radar": "attenuation_db",
    "thermal": "contrast_c",
    "network": "called",
}

_UNSOUND_SHARE = 0.1

Doubts = Mapping[Source, Mask]
"""For each source, the cells where its data is doubtful."""


@dataclass(frozen=True)
class SuspectMasks:
    """Holds, for each source, the cells that it covered and the cells that it suspects."""

    covered: Mapping[Source, Mask]
    suspect: Mapping[Source, Mask]
    headline: tuple[Source, ...]
    """The sources that count towards the suspect area and the condition states."""
    drawn: Mapping[Drawn, Mask]
    sounded: Mask | bool = False
    """The cells that the inspector sounded in the review, and found sound."""

    @classmethod
    def of(
        cls, plan: Plan, layers: Mapping[str, Layer], settings: Settings, by_model: bool, bars: int
    ) -> "SuspectMasks":
        blank = plan.blank()
        radar, thermal, network = (layers.get(name, blank) for name in _LAYERS.values())
        looks = 1 if settings.defects_look == "warm" else -1
        contrast = looks * thermal >= settings.contrast_c
        suspect = (radar < -settings.suspect_db, contrast, network > 0.5)
        customary: tuple[Source, ...] = ("radar", "thermal") if bars >= MIN_BARS else ("thermal",)
        return cls(
            dict(zip(_LAYERS, map(np.isfinite, (radar, thermal, network)), strict=True)),
            dict(zip(_LAYERS, suspect, strict=True)),
            ("network",) if by_model else customary,
            dict.fromkeys(get_args(Drawn), np.zeros(plan.shape, np.bool_)),
        )

    @property
    def drawn_delamination(self) -> Mask:
        return self.drawn["delamination"] | self.drawn["hollow"]

    def in_headline(self, masks: Mapping[Source, Mask]) -> Mask:
        return np.asarray(np.logical_or.reduce([masks[source] for source in self.headline]))


def condition_states(masks: SuspectMasks, cracks: CrackPlan, doubts: Doubts) -> NDArray[np.int8]:
    """Assign each cell a condition state according to AASHTO element 12.

    Where defects overlap, the cell takes the worse state. Any delamination is state 2, because
    state 3 needs a spall, which none of these sensors shows.

    Doubtful data can show a defect, but can't show that there is none. The same holds for an
    attenuation map: its levels are relative to the deck itself, and a dry delamination may not
    weaken the echo.

    Returns:
        An array of the plan's shape, which holds 1, 2, 3, `UNGRADED` or `NOT_SURVEYED`.
    """
    states = np.full(cracks.trusted.shape, NOT_SURVEYED, np.int8)
    states[masks.in_headline(masks.covered) | cracks.photographed | doubts["thermal"]] = UNGRADED
    trusted = {source: covered & ~doubts[source] for source, covered in masks.covered.items()}
    trusted["radar"] = np.zeros(states.shape, np.bool_)
    states[masks.in_headline(trusted) | cracks.trusted] = 1
    marked = {state: cracks.marked(state) for state in (UNGRADED, 2, 3)}
    states[marked[UNGRADED]] = UNGRADED
    states[marked[2] | masks.in_headline(masks.suspect)] = 2
    states[marked[3]] = 3
    return states


def unsound_patches(plan: Plan, survey: Survey, review: Review) -> Mask:
    """Find the cells of patches that sound hollow, which are in condition state 3.

    A patch counts whole once a tenth of it is hollow. Below that, only its hollow part counts,
    since a hollow area beside a patch is easily drawn a little over its edge. A patch that the
    inspector graded keeps that grade.
    """
    hollow = plan.covered(area.outline for area in survey.hollow)
    unsound = np.zeros(plan.shape, np.bool_)
    for area in review.defects:
        if area.kind == "patch" and not area.state:
            patch = plan.covered([area.outline]) & plan.inside
            part = patch & hollow
            unsound |= patch if part.sum() >= _UNSOUND_SHARE * patch.sum() else part
    return unsound


def by_span(
    plan: Plan,
    layers: Mapping[str, Layer],
    masks: SuspectMasks,
    states: NDArray[Any],
    cracks: CrackPlan,
) -> tuple[Quantities, list[Quantities]]:
    """Compute the quantities of the whole deck, and of each span."""
    called, blank = masks.suspect["network"], plan.blank()
    by_depth = "delaminated" not in layers
    deeper = layers.get("deep", blank) > layers.get("shallow", blank)
    cells = {
        "deck_m2": plan.inside,
        "surveyed_m2": states != NOT_SURVEYED,
        **{f"state_{state}_m2": states == state for state in (1, 2, 3)},
        "ungraded_m2": states == UNGRADED,
        "sensed_m2": masks.in_headline(masks.covered) | masks.drawn_delamination | masks.sounded,
        "suspect_m2": masks.in_headline(masks.suspect) | masks.drawn_delamination,
        **{f"{source}_m2": covered for source, covered in masks.covered.items()},
        "weak_bars_m2": masks.suspect["radar"],
        "contrast_m2": masks.suspect["thermal"],
        "network_shallow_m2": called & ~deeper & by_depth,
        "network_deep_m2": called & deeper,
        "network_novel_m2": layers.get("novel", blank) > 0.5,
        "photos_m2": cracks.photographed,
        "network_suspect_m2": called,
        "spall_m2": masks.drawn["spall"],
        "patch_m2": masks.drawn["patch"],
    }
    areas, count = {name: plan.areas_m2(mask) for name, mask in cells.items()}, len(plan.piers) + 1
    areas["crack_length_m"] = cracks.length_m

    def summed(span: int | None) -> Quantities:
        spans = slice(None) if span is None else slice(span - 1, span)
        return Quantities(
            span=span, **{k: round(float(v[spans].sum()), 4) for k, v in areas.items()}
        )

    return summed(None), [summed(span) for span in range(1, count + 1)]
