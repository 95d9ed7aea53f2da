"""What a scan found on the deck's plan. A field's ending is its unit, which is SI here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal

from numpy.typing import NDArray
from pydantic import BaseModel

from edgedeck.sensors.survey.plan import Layer, Plan
from edgedeck.sensors.survey.record import Survey

UNGRADED: Final = -1
"""In place of a condition state: a crack too fine for its photo to grade, or doubtful data."""
NOT_SURVEYED: Final = 0

Source = Literal["radar", "thermal", "network"]
SOURCE_NAMES: Final[dict[Source, str]] = {
    "radar": "weak bar echoes",
    "thermal": "thermal contrast",
    "network": "the fusion model",
}


class Quantities(BaseModel):
    """The areas of a span, or of the whole deck where `span` is None. Excluded ones don't count."""

    span: int | None
    deck_m2: float
    surveyed_m2: float
    state_1_m2: float
    state_2_m2: float
    state_3_m2: float
    ungraded_m2: float
    sensed_m2: float
    """What the headline's sensors covered. `suspect_m2` is a part of it."""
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
    """Shallow and deep together. Those two are zero if the model wasn't proven by depth."""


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
    """A connected area that one source suspects, placed by its centre."""

    source: Source
    span: int
    station_m: float
    offset_m: float
    length_m: float
    width_m: float
    area_m2: float


class Spot(BaseModel):
    """A place worth sounding."""

    number: int
    span: int
    station_m: float
    offset_m: float
    reason: str


class SoundingScore(BaseModel):
    """One source against the soundings, over the `sounded_m2` that both covered."""

    source: Source
    sounded_m2: float
    found_m2: float
    missed_m2: float
    false_m2: float


class DeckSummary(BaseModel):
    name: str
    simulated: bool
    headline: Literal["customary", "network"]
    """Which maps `suspect_m2` and the states come from."""
    network_is_experimental: bool
    outline_was_given: bool
    excluded_m2: float
    permittivity: float
    permittivity_from: Literal["survey", "headers", "default"]
    novel_share: float | None
    """The share of the live traces that is out of distribution."""
    total: Quantities
    spans: list[Quantities]
    lines: list[LineResult]
    areas: list[Region]
    spots: list[Spot]
    soundings: list[SoundingScore]


@dataclass(frozen=True)
class PlacedCrack:
    state: int
    paths: Sequence[NDArray[Any]]


@dataclass(frozen=True)
class Picks:
    """A line's bars, over its radargram."""

    station_m: NDArray[Any]
    time_ns: NDArray[Any]
    level_db: NDArray[Any]
    cover_m: NDArray[Any]
    clipped: NDArray[Any]
    inferred: NDArray[Any]
    dead: NDArray[Any]
    """Which of the line's traces are dead."""
    radargram: bytes
    times_ns: tuple[float, float]


@dataclass(frozen=True)
class DeckResult:
    """The summary, and all else that is drawn."""

    summary: DeckSummary
    plan: Plan
    survey: Survey
    layers: Mapping[str, Layer]
    states: NDArray[Any]
    outlines: Sequence[Sequence[NDArray[Any]]]
    """The edge and holes of each of `summary.areas`."""
    cracks: Sequence[PlacedCrack]
    picks: Sequence[Picks]
    """The bars of each of `summary.lines`."""
