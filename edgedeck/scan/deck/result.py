"""Defines a scan's results on the deck's plan. A field's suffix gives its unit, which is metric."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal

import numpy as np
import shapely
from numpy.typing import NDArray
from pydantic import BaseModel, InstanceOf

from edgedeck.scan.cracks.result import Crack, Status
from edgedeck.scan.review_record import Drawn, Source
from edgedeck.sensors.survey.plan import Layer, Mask, Plan
from edgedeck.sensors.survey.record import Survey

UNGRADED: Final = -1
"""Replaces a condition state for a crack too fine to grade, doubtful data, or radar alone."""
NOT_SURVEYED: Final = 0
MIN_BARS: Final = 20
"""The fewest bars for which the strongest tenth can represent a deck's sound concrete."""

Array = InstanceOf[np.ndarray]
PermittivitySource = Literal["survey", "headers", "default"]

SOURCE_NAMES: Final[dict[str, str]] = {
    "radar": "weak bar echoes",
    "thermal": "thermal contrast",
    "network": "the fusion model",
    "delamination": "delamination, drawn",
    "hollow": "hollow when sounded",
    "spall": "spall",
    "patch": "patch",
    "rebar": "exposed rebar",
}


class Quantities(BaseModel):
    """Holds the areas of a span, or of the deck if `span` is None. Excluded areas don't count."""

    span: int | None
    deck_m2: float
    surveyed_m2: float
    state_1_m2: float
    state_2_m2: float
    state_3_m2: float
    ungraded_m2: float
    sensed_m2: float
    """The area that the sources of `DeckSummary.headline` covered, or that the inspector examined.

    The inspector adds what was sounded in the review or drawn as a delamination. `suspect_m2` is a
    part of this area.
    """
    suspect_m2: float
    radar_m2: float
    weak_bars_m2: float
    thermal_m2: float
    contrast_m2: float
    network_m2: float
    network_shallow_m2: float
    network_deep_m2: float
    network_novel_m2: float
    photos_m2: float
    crack_length_m: float
    network_suspect_m2: float
    """The area that the fusion model suspects at either depth.

    The shallow and deep areas are zero if the model passed its gate on soundings without depths.
    """
    spall_m2: float
    patch_m2: float


class LineResult(BaseModel):
    file: str
    offset_m: float
    from_m: float
    to_m: float
    direction: Literal["forward", "reverse"]
    traces: int
    warnings: list[str]
    dead_traces: int | None = None
    clipped_traces: int | None = None
    bars: int | None = None
    bar_spacing_m: float | None = None
    median_db: float | None = None
    cover_mm: float | None = None
    novel_share: float | None = None


class Region(BaseModel):
    """Describes an area that one source suspects or the inspector drew, located by its centre."""

    source: Source | Drawn
    span: int
    station_m: float
    offset_m: float
    length_m: float
    width_m: float
    area_m2: float
    id: str
    """An id such as A3, or D2 for a drawn area, which is unique within the scan."""
    counted: bool
    """Whether the area counts towards the condition states."""
    review: Status
    review_note: str


class Spot(BaseModel):
    """Describes a place that is worth sounding."""

    number: int
    span: int
    station_m: float
    offset_m: float
    reason: str
    source: str
    """The sources that indicate it: radar, thermal or network, or several joined by "+"."""
    experimental: bool
    """Whether only a fusion model that is unproven on real decks points to it."""


class SoundingScore(BaseModel):
    """Compares one source with the soundings, over the `sounded_m2` that both covered."""

    source: Source
    sounded_m2: float
    found_m2: float
    missed_m2: float
    false_m2: float


class DeckSummary(BaseModel):
    name: str
    simulated: bool
    headline: Literal["customary", "network"]
    """The source of `suspect_m2` and the states: radar and thermal maps, or the fusion model."""
    network_is_experimental: bool
    outline_was_given: bool
    excluded_m2: float
    permittivity: float
    permittivity_from: PermittivitySource
    novel_share: float | None
    """The share of the live traces that is out of distribution."""
    total: Quantities
    spans: list[Quantities]
    lines: list[LineResult]
    areas: list[Region]
    spots: list[Spot]
    soundings: list[SoundingScore]

    @property
    def bars(self) -> int:
        return sum(line.bars or 0 for line in self.lines)

    @property
    def has_too_few_bars(self) -> bool:
        """Whether there are radar lines, but their attenuation is left out of the quantities."""
        return bool(self.lines) and self.bars < MIN_BARS

    def weakest_lines(self, count: int) -> list[int]:
        """Return the indices of the `count` lines with the weakest bars, in ascending order."""
        ranked = sorted(range(len(self.lines)), key=lambda i: self.lines[i].median_db or 0)
        return sorted(ranked[:count])


@dataclass(frozen=True)
class PlacedArea:
    region: Region
    edges: Sequence[NDArray[Any]]
    """Its outlines and holes, each closed."""
    cells: tuple[NDArray[Any], ...]
    """Its rows and columns on the plan."""
    is_changed: bool = False
    """Whether it arose or grew when bars were corrected."""

    @property
    def shape(self) -> Any:
        return shapely.make_valid(shapely.build_area(shapely.MultiLineString(list(self.edges))))

    @property
    def inside(self) -> tuple[float, float]:
        """A point inside the area at which to draw its id, since its centre may lie outside."""
        point = self.shape.point_on_surface()
        return (
            (self.region.station_m, self.region.offset_m) if point.is_empty else (point.x, point.y)
        )


@dataclass(frozen=True)
class PlacedCrack:
    crack: Crack
    photo: str
    """The photo's name, which is empty for a crack that was drawn on the plan."""
    paths: Sequence[NDArray[Any]]
    counted_m: float
    """Its length on the deck, excluding the parts that an earlier photo covers."""

    @property
    def shape(self) -> Any:
        return shapely.MultiLineString([path for path in self.paths if len(path) > 1])


class Picks(BaseModel):
    """Holds a line's picked bars and its radargram."""

    station_m: Array
    time_ns: Array
    level_db: Array
    cover_m: Array
    clipped: Array
    inferred: Array
    dead: Array
    """Which of the line's traces are dead."""
    radargram: bytes
    times_ns: tuple[float, float]


@dataclass(frozen=True)
class DeckResult:
    """Holds the deck's summary, and the maps and shapes that the reports draw."""

    summary: DeckSummary
    plan: Plan
    survey: Survey
    """The survey, including the soundings that the review added."""
    layers: Mapping[str, Layer]
    states: NDArray[Any]
    areas: Sequence[PlacedArea]
    rejected: Sequence[PlacedArea]
    cracks: Sequence[PlacedCrack]
    picks: Sequence[Picks]
    """The bars of each of `summary.lines`."""
    covered: Mapping[Source, Mask]
    flagged: Mapping[Source, Mask]
    """What each source suspects, before any of it is rejected."""
    suspect: Mapping[Source, Mask]
    drawn: Mask
    """The delamination that the inspector added."""
    photographed: Mask
    last_number: int
    """The highest id number that an area can have. Correcting a bar can add or remove an area."""
