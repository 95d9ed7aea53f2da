"""Defines the content of `review.toml`. Lengths are in metres."""

import datetime
import hashlib
import json
import math
import re
from collections import Counter, defaultdict
from functools import cached_property
from itertools import count
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StrictBool,
    model_validator,
)

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.units import INCH, metres
from edgedeck.scan.cracks.result import State, Status
from edgedeck.sensors.labels.shapes import Coordinate
from edgedeck.sensors.scales import check_scale
from edgedeck.sensors.survey.fields import Length, Outline, Table, Word
from edgedeck.sensors.survey.outlines import check_outline

FORMAT_VERSION = 1
VERDICTS: tuple[Status, ...] = ("rejected", "sealed", "accepted")

Source = Literal["radar", "thermal", "network"]
Drawn = Literal["delamination", "hollow", "spall", "patch", "rebar"]
"""The kinds of area that an inspector can add to the quantities."""

FILE_TABLES = ("crack", "area", "bar", "grade", "scale")
"""The TOML arrays of tables whose entries may name a photo or a radar line."""

_MAX_ENTRIES = 20_000
_PLAIN_ID = re.compile(r"[ACD][1-9][0-9]{0,8}")
_WIDEST_CRACK_M, _LONGEST_RULER_M = 0.1, 1000
_SHORTEST_RULER_PX = 20  # A click that is one pixel off then changes the scale by 5 % at most.
_SMALL_SPALL_M = 6 * INCH


def as_id(typed: Any) -> str:
    if not (match := re.fullmatch(r"\s*([ACD])[\s-]*0*(\d{1,9})\s*", str(typed).upper())):
        raise ValueError(f"{typed!r} isn't an id, such as C12 or A3")
    return match[1] + match[2]


def _parse_ids(typed: Any) -> Any:
    """Read one id, a list of them, or several typed in one string."""
    texts = list(map(str, typed if isinstance(typed, list) else [typed]))
    if all(map(_PLAIN_ID.fullmatch, texts)):  # A fast path for the review page's ids.
        return list(dict.fromkeys(texts))
    parts = (part for text in texts for part in re.split(r"[,;]|(?<=\d)\s", text))
    return list(dict.fromkeys(as_id(part) for part in parts if part.strip()))


def _date_as_text(typed: Any) -> Any:
    return typed.isoformat() if isinstance(typed, datetime.date) else typed


def _check_path(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    if len(set(points)) < 2:
        raise ValueError("it needs two different points")
    return points


def _with_unit(longest_m: float, advice: str) -> BeforeValidator:
    """Make the validator of a positive length that must be typed with its unit."""

    def parse(typed: Any) -> float:
        try:
            length = metres(typed)
        except EdgedeckError:
            length = 0
        if not 0 < length < longest_m:
            raise ValueError(f"{typed!r} can't be used. Give {advice}")
        return length

    return BeforeValidator(parse)


def _check_reason(reason: str) -> str:
    if not reason.strip():
        raise ValueError("say why the state is overridden")
    return reason.strip()


Width = Annotated[
    float,
    _with_unit(_WIDEST_CRACK_M, "a width under 100 mm with its unit, such as 0.5 mm or 0.02 in"),
]
RulerLength = Annotated[
    float, _with_unit(_LONGEST_RULER_M, "the length with its unit, such as 100 mm or 6 in")
]
Pixel = tuple[Coordinate, Coordinate]
Id = Annotated[str, BeforeValidator(as_id)]
Ids = Annotated[list[str], BeforeValidator(_parse_ids), Field(max_length=10 * _MAX_ENTRIES)]
Note = Annotated[str, Field(max_length=2000), BeforeValidator(_date_as_text)]
Words = Annotated[str, Field(max_length=200), BeforeValidator(_date_as_text)]
Name = Annotated[str, AfterValidator(lambda name: name.strip().replace("\\", "/"))]
_PATH_CHECKS = Field(max_length=2000), AfterValidator(_check_path)


class Title(Table):
    bridge: Words = ""
    date: Words = ""
    inspector: Words = ""
    firm: Words = ""


class Drawing(Table):
    id: Id = ""
    note: Note = ""
    file: Name = ""
    """The photo that it was drawn on. It is empty for a drawing on the plan."""


class DrawnCrack(Drawing):
    pixels: Annotated[list[Pixel], *_PATH_CHECKS] = []
    places: Annotated[list[tuple[Length, Length]], *_PATH_CHECKS] = []
    width: Width | None = None

    @model_validator(mode="after")
    def _lies_somewhere(self) -> Self:
        if not (bool(self.file) == bool(self.pixels) != bool(self.places)):
            raise ValueError("give either a photo's file and pixels, or places on the deck")
        return self


class DrawnArea(Drawing):
    kind: Annotated[Drawn | Literal["sounded"], Word]
    outline: Outline = []
    pixels: Annotated[
        list[Pixel], Field(min_length=3, max_length=2000), AfterValidator(check_outline)
    ] = []
    state: Literal[2, 3] | None = None
    depth: Annotated[Literal["shallow", "deep"] | None, Word] = None

    @model_validator(mode="after")
    def _lies_somewhere(self) -> Self:
        if not (bool(self.file) == bool(self.pixels) != bool(self.outline)):
            raise ValueError("give either an outline on the deck, or a photo's file and pixels")
        if self.file and self.kind not in ("spall", "patch", "rebar"):
            raise ValueError("only a spall, a patch or exposed rebar can be drawn on a photo")
        return self

    @property
    def graded(self) -> int:
        """Its condition state, according to defect 1080 of AASHTO element 12."""
        across = np.linalg.norm(np.array(self.outline)[:, None] - self.outline, axis=2).max()
        return self.state or (3 if self.kind == "spall" and across > _SMALL_SPALL_M else 2)


class BarChange(Table):
    file: Name
    station: Length
    to: Length | None = None
    deleted: StrictBool = False
    note: Note = ""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if self.deleted == (self.to is not None):
            raise ValueError("give either the station to move it to, or deleted = true")
        return self


class Grade(Table):
    """Overrides the computed condition state of a finding or a photo with the inspector's."""

    id: Id = ""
    file: Name = ""
    state: State
    reason: Annotated[Note, AfterValidator(_check_reason)]

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if bool(self.id) == bool(self.file):
            raise ValueError("give either a finding's id, or a photo's file")
        return self


class Scale(Table):
    """Sets a photo's scale from two points on a ruler and the length between them."""

    file: Name
    pixels: tuple[Pixel, Pixel]
    length: RulerLength

    @model_validator(mode="after")
    def _is_plausible(self) -> Self:
        if math.dist(*self.pixels) < _SHORTEST_RULER_PX:
            raise ValueError(f"choose two points at least {_SHORTEST_RULER_PX} pixels apart")
        check_scale(self.mm_per_px, self.file)
        return self

    @property
    def mm_per_px(self) -> float:
        return 1000 * self.length / math.dist(*self.pixels)


class ChangedArea(Table):
    """Records the id and WKT shape of an area that appeared or grew when bars were corrected."""

    id: Id
    shape: str


class Judgement(NamedTuple):
    """Holds everything that the inspector says about one finding."""

    verdict: Status = ""
    note: str = ""
    state: State | None = None
    reason: str = ""

    @property
    def remark(self) -> str:
        """The note and the reason for the state, as the outputs show them."""
        graded = f"State {self.state} by the inspector: {self.reason}" if self.state else ""
        return "; ".join(filter(None, (self.note, graded)))


class Unmatched(Table):
    """Keeps a judgement whose finding isn't in this scan. `was` is the finding's earlier id."""

    was: Id
    verdict: Status = ""
    note: Note = ""
    state: State | None = None
    reason: Note = ""
    file: Name = ""
    source: Source | None = None
    shape: str = ""
    """The shape as well-known text (WKT): in pixels for a crack, and in metres for an area."""

    @property
    def judgement(self) -> Judgement:
        return Judgement(self.verdict, self.note, self.state, self.reason)


class Review(Table):
    format_version: int = Field(default=FORMAT_VERSION, ge=1, strict=True)
    scan: str = ""
    """The fingerprint of the findings that the ids refer to. A handwritten review may lack it."""
    last_erased: int = Field(default=0, ge=0, lt=10**8)
    """The highest number of an erased drawing, so that its id isn't given again."""
    accepted: Ids = []
    rejected: Ids = []
    sealed: Ids = []
    reviewed: Annotated[list[Name], BeforeValidator(lambda v: [v] if type(v) is str else v)] = []
    """The photos that the inspector checked in full."""
    title: Title = Title()
    notes: dict[Id, Note] = {}
    crack: list[DrawnCrack] = Field(default=[], max_length=_MAX_ENTRIES)
    area: list[DrawnArea] = Field(default=[], max_length=2000)
    bar: list[BarChange] = Field(default=[], max_length=_MAX_ENTRIES)
    grade: list[Grade] = Field(default=[], max_length=_MAX_ENTRIES)
    scale: list[Scale] = Field(default=[], max_length=_MAX_ENTRIES)
    changed_area: list[ChangedArea] = Field(default=[], max_length=2000)
    unmatched: list[Unmatched] = []

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for name in set(self.rejected) & {*self.accepted, *self.sealed}:
            raise ValueError(f"{name} is rejected, and accepted or sealed too. Keep one")
        for name, times in Counter(each.id for each in self.drawings if each.id).items():
            if times > 1 or name[0] != "D":
                raise ValueError(f"{name}: each drawn finding needs an id of its own, such as D1")
        for key, names in (
            ("grade", [each.id or each.file for each in self.grade]),
            ("scale", [each.file for each in self.scale]),
        ):
            for name in (name for name, times in Counter(names).items() if times > 1):
                raise ValueError(f"{name} is under [[{key}]] twice. Keep one")
        return self

    @property
    def drawings(self) -> list[DrawnCrack | DrawnArea]:
        return [*self.crack, *self.area]

    @property
    def ids(self) -> list[str]:
        """The ids that have a verdict, a note or a state."""
        return list(dict.fromkeys([*self._verdicts, *self.notes, *self._grades]))

    @property
    def is_blank(self) -> bool:
        """Whether the review has no corrections. It may still have a title block."""
        return not (self.ids or self.reviewed or self.unmatched or self.by_file)

    @property
    def digest(self) -> str:
        unused = {"scan", "last_erased", "changed_area"}
        content = json.dumps(self.model_dump(exclude_defaults=True, exclude=unused), sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()[:16]

    @property
    def plan_areas(self) -> list[DrawnArea]:
        """The drawn areas that have a place on the deck and aren't rejected."""
        return [each for each in self.area if each.outline and self.status(each.id) != "rejected"]

    @property
    def defects(self) -> list[DrawnArea]:
        return [each for each in self.plan_areas if each.kind != "sounded"]

    @cached_property
    def by_file(self) -> dict[str, list[Table]]:
        """The entries of `FILE_TABLES`, by the name of their file, or "" if they name none."""
        entries = defaultdict(list)
        for key in FILE_TABLES:
            for entry in getattr(self, key):
                entries[entry.file].append(entry)
        return dict(entries)

    @cached_property
    def _grades(self) -> dict[str, tuple[State, str]]:
        return {each.id: (each.state, each.reason) for each in self.grade if each.id}

    def judgement(self, name: str) -> Judgement:
        state, reason = self._grades.get(name, (None, ""))
        return Judgement(self.status(name), self.notes.get(name, ""), state, reason)

    @cached_property
    def _verdicts(self) -> dict[str, Status]:
        return {name: verdict for verdict in VERDICTS[::-1] for name in getattr(self, verdict)}

    def status(self, name: str) -> Status:
        verdict = self._verdicts.get(name, "")
        return "drawn" if name.startswith("D") and verdict in ("", "accepted") else verdict

    def completed(self) -> Self:
        """Give each drawing an id and its overriding state, and gather all notes under `notes`."""
        taken = {each.id for each in self.drawings}
        free = (name for number in count(1) if (name := f"D{number}") not in taken)
        cracks = [each.model_copy(update={"id": each.id or next(free)}) for each in self.crack]
        areas = [each.model_copy(update={"id": each.id or next(free)}) for each in self.area]
        states = {each.id: {"state": each.state} for each in self.grade}
        areas = [each.model_copy(update=states.get(each.id)) for each in areas]
        notes = {each.id: each.note for each in (*cracks, *areas) if each.note} | self.notes
        return self.model_copy(update={"crack": cracks, "area": areas, "notes": notes})
