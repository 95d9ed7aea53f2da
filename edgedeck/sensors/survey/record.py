"""Define the survey's schema: a deck, and the position of each data file on it.

Lengths are in metres. A position is (station, offset): the distance along the deck, and the
distance across it to the right.
"""

import math
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, model_validator

from edgedeck.core.units import FOOT, INCH, SystemName
from edgedeck.sensors.survey.fields import (
    Corners,
    CrackWidth,
    Length,
    Outline,
    Real,
    Size,
    Strip,
    Table,
    Word,
)
from edgedeck.sensors.survey.outlines import Point
from edgedeck.sensors.thermal.image import ZERO_CELSIUS

FORMAT_VERSION = 1
SURVEY_FILE = "survey.toml"
_SPANS_TOLERANCE = 0.02


class Deck(Table):
    length: Size | None = None
    width: Size | None = None
    outline: Outline | None = None
    skew: Real = Field(default=0, ge=-80, le=80)
    """The skew in degrees. Above zero, the right edge starts at a later station than the left."""
    spans: list[Size] = Field(default=[], max_length=500)

    @model_validator(mode="after")
    def _check_dimensions(self) -> Self:
        if [bool(self.length), bool(self.width)] != [not self.outline] * 2:
            raise ValueError("give either length and width, or an outline")
        if self.spans and abs(sum(self.spans) / self.extent - 1) > _SPANS_TOLERANCE:
            raise ValueError(
                f"the spans add up to {sum(self.spans):.2f} m, not the deck's {self.extent:.2f} m"
            )
        return self

    @property
    def skew_slope(self) -> float:
        """The change in station of a deck end or a pier, per metre of offset."""
        return math.tan(math.radians(self.skew))

    @property
    def edge(self) -> list[Point]:
        if self.outline:
            return self.outline
        length, width = self.length or 0, self.width or 0
        shift = width * self.skew_slope
        return [(0, 0), (length, 0), (length + shift, width), (shift, width)]

    @property
    def start(self) -> float:
        """The station of the first span's start, at offset 0."""
        return min(station - offset * self.skew_slope for station, offset in self.edge)

    @property
    def extent(self) -> float:
        return max(station - offset * self.skew_slope for station, offset in self.edge) - self.start


class Line(Table):
    file: Path
    offset: Length
    start: Length | None = None
    """The station of the first trace. It defaults to the deck end at which the line begins."""
    direction: Annotated[Literal["forward", "reverse"], Word] = "forward"
    length: Size | None = None
    """The distance from the first trace to the last. It overrides the header's trace spacing."""
    channel: int | None = Field(default=None, ge=1, strict=True)


class ThermalImage(Table):
    file: Path
    corners: Corners = []
    """The image's corners on the deck. If empty, they are computed from the control points."""
    unit: Annotated[Literal["c", "k", "f"] | None, Word] = None
    scale: Real | None = None
    offset: Real = 0
    """The temperature in `unit` is the stored value times `scale`, plus this offset."""
    emissivity: Real | None = Field(default=None, gt=0, le=1)
    distance: Size | None = None
    reflected_c: Real | None = Field(default=None, ge=-100, le=100)
    air_c: Real | None = Field(default=None, ge=-60, le=70)
    window_transmission: Real | None = Field(default=None, gt=0, le=1)

    @property
    def camera(self) -> dict[str, float]:
        """The overrides for a FLIR JPEG's settings, by the field names of `flir.Camera`."""
        given = {
            "emissivity": self.emissivity,
            "distance_m": self.distance,
            "reflected": None if self.reflected_c is None else self.reflected_c + ZERO_CELSIUS,
            "air": None if self.air_c is None else self.air_c + ZERO_CELSIUS,
            "window_transmission": self.window_transmission,
        }
        return {name: value for name, value in given.items() if value is not None}


class PhotoPlace(Table):
    file: Path
    """A photo, or a folder of them."""
    corners: Corners | None = None
    mm_per_px: Real | None = None


class Control(Table):
    """A control point: a position on the deck, with its map or geographic coordinates."""

    station: Length
    offset: Length
    easting: Real | None = None
    northing: Real | None = None
    latitude: Real | None = Field(default=None, ge=-90, le=90)
    longitude: Real | None = Field(default=None, ge=-180, le=180)

    @model_validator(mode="after")
    def _check_coordinates(self) -> Self:
        given = [
            v is not None for v in (self.easting, self.northing, self.latitude, self.longitude)
        ]
        if given not in ([True, True, False, False], [False, False, True, True]):
            raise ValueError("give either easting and northing, or latitude and longitude")
        return self


class Area(Table):
    outline: Outline
    name: str = ""


class Hollow(Area):
    depth: Annotated[Literal["shallow", "deep"] | None, Word] = None


class Settings(Table):
    """The thresholds that the user may set. docs/inspector/surveys.md explains the defaults."""

    permittivity: Real | None = Field(default=None, ge=2, le=30)
    suspect_db: Real = Field(default=6, gt=0, le=40)
    contrast_c: Real = Field(default=0.5, gt=0, le=20)
    defects_look: Annotated[Literal["warm", "cool"], Word] = "warm"
    weather_was_fit: StrictBool = False
    """Whether the weather would have revealed a delamination, so that no contrast means sound."""
    line_width: Strip | None = None
    crack_band: Strip = FOOT
    fair_width: CrackWidth = 0.012 * INCH
    poor_width: CrackWidth = 0.05 * INCH
    fair_spacing: Size = 3 * FOOT
    poor_spacing: Size = FOOT

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.fair_width >= self.poor_width or self.fair_spacing <= self.poor_spacing:
            raise ValueError("a poor crack must be wider than a fair one, and poor spacing closer")
        return self


class Survey(Table):
    format_version: int = Field(default=FORMAT_VERSION, ge=1, strict=True)
    name: str = "Deck"
    simulated: StrictBool = False
    system: SystemName = "si"
    """The unit system, taken from the file's `units` or else from its first length."""
    deck: Deck | None = None
    exclude: list[Area] = Field(default=[], max_length=2000)
    line: list[Line] = Field(default=[], max_length=5000)
    thermal: list[ThermalImage] = Field(default=[], max_length=10_000)
    photo: list[PhotoPlace] = []
    sounded: list[Area] = Field(default=[], max_length=2000)
    hollow: list[Hollow] = Field(default=[], max_length=5000)
    control: list[Control] = []
    crs: str | None = None
    """The coordinate system of the eastings and northings. It defaults to that of the GeoTIFFs."""
    settings: Settings = Settings()

    @property
    def files(self) -> list[Path]:
        entries: list[Line | ThermalImage | PhotoPlace] = [*self.line, *self.thermal, *self.photo]
        return [entry.file for entry in entries]

    @model_validator(mode="after")
    def _check_entries(self) -> Self:
        if self.hollow and not self.sounded:
            raise ValueError(
                "[[hollow]] needs a [[sounded]] outline: outside one, nothing is known"
            )
        if len(self.control) not in (0, 2):
            raise ValueError(f"give two [[control]] points, not {len(self.control)}")
        for number, image in enumerate(self.thermal, start=1):
            if not (image.corners or self.control):
                raise ValueError(
                    f"thermal {number} corners: give them, or for a GeoTIFF two [[control]] points"
                )
        for line in self.line:
            if line.direction == "reverse" and line.start is None and not self.deck:
                raise ValueError(f"{line.file.name} runs in reverse: give its start, or a [deck]")
        return self
