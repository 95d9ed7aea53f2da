"""What `review.toml` holds. Lengths are in metres."""

import datetime
import re
from collections import Counter
from functools import cached_property
from itertools import count
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, model_validator

from edgedeck.core.units import INCH
from edgedeck.scan.cracks.result import Status
from edgedeck.scan.deck.result import Drawn, Source
from edgedeck.sensors.labels.shapes import Coordinate
from edgedeck.sensors.survey.record import Area, Hollow, Length, Outline, Small, Survey, Table, Word

FORMAT_VERSION = 1
VERDICTS: tuple[Status, ...] = ("rejected", "sealed", "accepted")

_MOST = 20_000
_SMALL_SPALL_M = 6 * INCH


def as_id(typed: Any) -> str:
    if not (found := re.fullmatch(r"\s*([ACD])[\s-]*0*(\d{1,9})\s*", str(typed).upper())):
        raise ValueError(f"{typed!r} isn't an id, such as C12 or A3")
    return found[1] + found[2]


def _ids(typed: Any) -> Any:
    """One id, a list of them, or several typed in one string."""
    texts = map(str, typed if isinstance(typed, list) else [typed])
    parts = (part for text in texts for part in re.split(r"[,;]|(?<=\d)\s", text))
    return list(dict.fromkeys(as_id(part) for part in parts if part.strip()))


def _text(typed: Any) -> Any:
    return typed.isoformat() if isinstance(typed, datetime.date) else typed


def _has_length(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    if len(set(points)) < 2:
        raise ValueError("it needs two different points")
    return points


Id = Annotated[str, BeforeValidator(as_id)]
Ids = Annotated[list[str], BeforeValidator(_ids), Field(max_length=10 * _MOST)]
Note = Annotated[str, Field(max_length=2000), BeforeValidator(_text)]
Words = Annotated[str, Field(max_length=200), BeforeValidator(_text)]
Name = Annotated[str, AfterValidator(lambda name: name.strip().replace("\\", "/"))]
_PATH = Field(max_length=2000), AfterValidator(_has_length)


class Title(Table):
    bridge: Words = ""
    date: Words = ""
    inspector: Words = ""
    firm: Words = ""


class Drawing(Table):
    id: Id = ""
    note: Note = ""


class DrawnCrack(Drawing):
    file: Name = ""
    pixels: Annotated[list[tuple[Coordinate, Coordinate]], *_PATH] = []
    places: Annotated[list[tuple[Length, Length]], *_PATH] = []
    width: Small | None = None

    @model_validator(mode="after")
    def _lies_somewhere(self) -> Self:
        if not (bool(self.file) == bool(self.pixels) != bool(self.places)):
            raise ValueError("give either a photo's file and pixels, or places on the deck")
        return self


class DrawnArea(Drawing):
    kind: Annotated[Drawn | Literal["sounded"], Word]
    outline: Outline
    state: Literal[2, 3] | None = None
    depth: Annotated[Literal["shallow", "deep"] | None, Word] = None

    @property
    def graded(self) -> int:
        """Its state, after defect 1080 of AASHTO element 12."""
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


class Unmatched(Table):
    """A verdict or note whose finding a later scan didn't find again, with its place."""

    was: Id
    verdict: Status = ""
    note: Note = ""
    file: Name = ""
    source: Source | None = None
    shape: str = ""
    """As well-known text: a crack's pixels, or an area's places in metres."""


class Review(Table):
    format_version: int = Field(default=FORMAT_VERSION, ge=1, strict=True)
    accepted: Ids = []
    rejected: Ids = []
    sealed: Ids = []
    reviewed: Annotated[list[Name], BeforeValidator(lambda v: [v] if type(v) is str else v)] = []
    """The photos that were checked whole."""
    title: Title = Title()
    notes: dict[Id, Note] = {}
    crack: list[DrawnCrack] = Field(default=[], max_length=_MOST)
    area: list[DrawnArea] = Field(default=[], max_length=2000)
    bar: list[BarChange] = Field(default=[], max_length=_MOST)
    unmatched: list[Unmatched] = []

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for name in set(self.rejected) & {*self.accepted, *self.sealed}:
            raise ValueError(f"{name} is rejected, and accepted or sealed too. Keep one")
        for name, times in Counter(each.id for each in self.drawings if each.id).items():
            if times > 1 or name[0] != "D":
                raise ValueError(f"{name}: each drawn finding needs an id of its own, such as D1")
        return self

    @property
    def drawings(self) -> list[DrawnCrack | DrawnArea]:
        return [*self.crack, *self.area]

    @property
    def ids(self) -> list[str]:
        """Those that have a verdict or a note."""
        return list(dict.fromkeys([*self._verdicts, *self.notes]))

    @property
    def defects(self) -> list[DrawnArea]:
        return [a for a in self.area if a.kind != "sounded" and self.status(a.id) != "rejected"]

    @cached_property
    def _verdicts(self) -> dict[str, Status]:
        return {name: verdict for verdict in VERDICTS[::-1] for name in getattr(self, verdict)}

    def status(self, name: str) -> Status:
        verdict = self._verdicts.get(name, "")
        return "drawn" if name[0] == "D" and verdict in ("", "accepted") else verdict

    def completed(self) -> Self:
        """The review with an id for each drawing, and all of their notes under `notes`."""
        taken = {each.id for each in self.drawings}
        free = (name for number in count(1) if (name := f"D{number}") not in taken)
        drawn = {
            key: [e.model_copy(update={"id": e.id or next(free)}) for e in getattr(self, key)]
            for key in ("crack", "area")
        }
        notes = {e.id: e.note for own in drawn.values() for e in own if e.note} | self.notes
        return self.model_copy(update={**drawn, "notes": notes})

    def with_soundings(self, survey: Survey) -> Survey:
        """The survey with this review's soundings too. What is hollow was sounded."""
        own = [a for a in self.area if self.status(a.id) != "rejected"]
        sounded = [Area(outline=a.outline) for a in own if a.kind in ("sounded", "hollow")]
        hollow = [Hollow(outline=a.outline, depth=a.depth) for a in own if a.kind == "hollow"]
        both = {"sounded": survey.sounded + sounded, "hollow": survey.hollow + hollow}
        return survey.model_copy(update=both)
