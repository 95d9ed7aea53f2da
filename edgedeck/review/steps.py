"""Defines the steps that an inspector can take on the page. Each one edits `review.toml`."""

from typing import Annotated, Any, Literal

import shapely
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from edgedeck.core.errors import EdgedeckError
from edgedeck.report.wording import kind_name
from edgedeck.review.history import Done
from edgedeck.review.snapshot import Snapshot
from edgedeck.scan.corrections.bars import earlier_moves, matched_changes
from edgedeck.scan.corrections.file import Editor
from edgedeck.scan.corrections.photos import lies_inside
from edgedeck.scan.corrections.result import Listed
from edgedeck.scan.cracks.result import State
from edgedeck.scan.review_record import (
    BarChange,
    DrawnArea,
    DrawnCrack,
    Grade,
    Id,
    Judgement,
    Name,
    Note,
    Scale,
    Title,
)
from edgedeck.sensors.survey.outlines import Point

_IN_METRES = {"bare": 1}
_SAME_STATION_M = 0.001


class _Step(BaseModel):
    """The base class of the steps, which the page sends as JSON.

    Each step has a method `apply(editor, shown)`, where `editor` edits the review and `shown` is
    the scan as the page last listed it. The method returns a description of what it did, or raises
    `EdgedeckError` or pydantic's `ValidationError` if the step is invalid.
    """

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    def entry(self) -> dict[str, Any]:
        """Return the step's fields as a table for `review.toml`."""
        return self.model_dump(mode="json", exclude={"do"}, exclude_defaults=True)


class Judge(_Step):
    """Sets the verdict on a finding. An empty verdict clears it."""

    do: Literal["judge"]
    id: Id
    verdict: Literal["", "accepted", "rejected", "sealed"]

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        judgement = editor.review.judgement(self.id)._replace(verdict=self.verdict)
        _judge(editor, shown, self.id, judgement)
        return Done(f"{self.id} {self.verdict or 'cleared'}", self.id)


class SetNote(_Step):
    do: Literal["note"]
    id: Id
    note: Note

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        _kind_of(self.id, editor, shown)
        editor.set_notes({self.id: self.note.strip()})
        return Done(f"A note on {self.id}", self.id)


class SetState(_Step):
    """Overrides the condition state of a finding or a photo.

    If `state` is None, the override is removed.
    """

    do: Literal["state"]
    id: Id = ""
    file: Name = ""
    state: State | None = None
    reason: Note = ""

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        grade = self.entry() | {"reason": self.reason}
        reason = Grade.model_validate(grade).reason if self.state else ""
        if self.id:
            previous = editor.review.judgement(self.id)
            # Grading a finding implies that it is real, so it also accepts the finding.
            is_undecided = self.state and previous.verdict in ("", "rejected")
            verdict = "accepted" if is_undecided else previous.verdict
            _judge(editor, shown, self.id, Judgement(verdict, previous.note, self.state, reason))
        else:
            _check_on_photo(shown, self.file, [])
            editor.remove("grade", lambda entry: entry.file == self.file)
            if self.state:
                editor.add("grade", self.entry())
        state = f"state {self.state}" if self.state else "its computed state"
        return Done(f"{self.id or self.file} set to {state}", self.id, self.file)


class DrawCrack(_Step):
    """Adds a crack, drawn either in `pixels` on a photo or at `places` on the plan, in metres."""

    do: Literal["crack"]
    file: Name = ""
    pixels: list[tuple[int, int]] = []
    places: list[Point] = []
    width: str = ""
    """The crack's width as the inspector typed it, including the unit."""

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        DrawnCrack.model_validate(self.entry(), context=_IN_METRES)
        deck = shown.result().deck
        outline = deck and shapely.make_valid(shapely.Polygon(deck.plan.deck.edge))
        if self.file:
            _check_on_photo(shown, self.file, self.pixels)
        elif not (outline and shapely.LineString(self.places).intersects(outline)):
            raise EdgedeckError("That lies off the deck.")
        return _draw(editor, "crack", self.entry())


class DrawArea(_Step):
    """Adds an area, drawn either in `pixels` on a photo or as an `outline` on the plan."""

    do: Literal["area"]
    kind: str
    outline: list[Point] = []
    file: Name = ""
    pixels: list[tuple[int, int]] = []
    depth: str = ""

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        DrawnArea.model_validate(self.entry(), context=_IN_METRES)
        deck = shown.result().deck
        if self.file:
            _check_on_photo(shown, self.file, self.pixels)
        elif not (deck and (deck.plan.covered([self.outline]) & deck.plan.inside).any()):
            raise EdgedeckError(
                "That lies off the deck, or is too small to cover a cell of the plan."
            )
        return _draw(editor, "area", self.entry())


class Erase(_Step):
    """Removes a crack or an area that the inspector drew. Its id is not used again."""

    do: Literal["erase"]
    id: Id

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        if self.id not in (each.id for each in editor.review.drawings):
            raise EdgedeckError(f"{self.id}: only what was drawn can be erased. Reject it instead.")
        editor.set_judgements({self.id: Judgement()})
        for key in ("crack", "area"):
            editor.remove(key, lambda entry: entry.id == self.id)
        editor.set("last_erased", max(editor.review.last_erased, int(self.id[1:])))
        return Done(f"{self.id} erased", self.id)


class SetScale(_Step):
    """Sets a photo's scale from two points in it that are a known distance apart."""

    do: Literal["scale"]
    file: Name
    pixels: tuple[Point, Point]
    length: str
    """The distance between the points as the inspector typed it, including the unit."""

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        scale = Scale.model_validate(self.entry())
        _check_on_photo(shown, self.file, self.pixels)
        editor.remove("scale", lambda entry: entry.file == self.file)
        editor.add("scale", self.entry())
        return Done(f"{self.file} scaled to {scale.mm_per_px:.4g} mm a pixel", file=self.file)


class ChangeBar(_Step):
    """Moves or deletes the bar that now lies at `station`, in metres.

    A bar has at most one correction, so this replaces any earlier move of the same bar.
    """

    do: Literal["bar"]
    file: Name
    station: float
    to: float | None = None
    deleted: bool = False

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        changes, deck = editor.review.bar, shown.findings.deck
        lines = [line for line in deck.lines if line.result.file == self.file] if deck else []
        moves = [changes[i] for line in lines for i in earlier_moves(line, changes, self.station)]
        entry = self.entry() | ({"station": moves[0].station} if moves else {})
        entry |= {"note": notes} if (notes := " ".join(e.note for e in moves if e.note)) else {}
        others = [each for each in changes if each not in moves]
        if len(others) not in matched_changes(lines, [*others, BarChange.model_validate(entry)]):
            raise EdgedeckError("The line has no bar there, or the bar would be off the line.")
        _record_changed_areas(editor, shown)
        editor.remove("bar", lambda each: each in moves)
        if self.to is None or abs(self.to - entry["station"]) > _SAME_STATION_M:
            editor.add("bar", entry)
        what = f"A bar of {self.file} {'deleted' if self.deleted else 'moved'}"
        return Done(what, file=self.file, station=self.station)


class CheckPhoto(_Step):
    """Records whether the inspector has checked the whole of a photo."""

    do: Literal["check"]
    file: Name
    checked: bool

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        _check_on_photo(shown, self.file, [])
        others = [name for name in editor.review.reviewed if name != self.file]
        editor.set_list("reviewed", others + [self.file] * self.checked)
        what = "checked whole" if self.checked else "not checked"
        return Done(f"{self.file} marked as {what}", file=self.file)


class SetTitle(_Step):
    do: Literal["title"]
    title: Title

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        editor.set_title(self.title.model_dump(exclude_unset=True))
        return Done("The title block changed")


class Drop(_Step):
    """Removes a correction that matches nothing in the scan."""

    do: Literal["drop"]
    key: str

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        loose = _unmatched_correction(self.key, editor, shown)
        if loose.table in ("crack", "area"):
            return Erase(do="erase", id=loose.id).apply(editor, shown)
        if loose.table == "reviewed":
            editor.set_list("reviewed", [n for n in editor.review.reviewed if n != loose.entry])
        elif loose.table:
            _record_changed_areas(editor, shown)
            editor.remove(loose.table, lambda entry: entry == loose.entry)
        else:
            editor.set_judgements({loose.id: Judgement()})
        return Done("An unmatched correction dropped", self.key)


class Reassign(_Step):
    """Moves an unmatched correction to a finding, a photo, or the bar at a station."""

    do: Literal["reassign"]
    key: str
    id: Id = ""
    file: Name = ""
    station: float = 0

    def apply(self, editor: Editor, shown: Snapshot) -> Done:
        loose = _unmatched_correction(self.key, editor, shown)
        if loose.table in ("", "unmatched"):
            self._to_finding(loose, editor, shown)
        elif loose.table == "bar":
            bar = loose.entry.model_dump(include={"to", "deleted"})
            editor.remove("bar", lambda entry: entry == loose.entry)
            ChangeBar(do="bar", file=self.file, station=self.station, **bar).apply(editor, shown)
        elif loose.table == "reviewed" or not loose.file:
            raise EdgedeckError("That correction can't be reassigned. It can only be dropped.")
        else:
            _check_on_photo(shown, self.file, getattr(loose.entry, "pixels", []))
            index = getattr(editor.review, loose.table).index(loose.entry)
            editor.set_in(editor.tables(loose.table)[index], "file", self.file)
        return Done(f"An unmatched correction given to {self.id or self.file}", self.key)

    def _to_finding(self, loose: Listed, editor: Editor, shown: Snapshot) -> None:
        if (_kind_of(self.id, editor, shown) == "crack") != (loose.kind == "crack"):
            needed = "a crack" if loose.kind == "crack" else "an area"
            raise EdgedeckError(f"Choose {needed} for it.")
        given = loose.entry.judgement if loose.table else editor.review.judgement(loose.id)
        current = editor.review.judgement(self.id)
        note = "; ".join(dict.fromkeys(filter(None, (current.note, given.note))))
        judgement = (given if given.verdict or given.state else current)._replace(note=note)
        _judge(editor, shown, self.id, judgement, cleared="" if loose.table else loose.id)
        editor.remove("unmatched", lambda entry: entry == loose.entry)


Step = (
    Judge | SetNote | SetState | DrawCrack | DrawArea | Erase | SetScale | ChangeBar | CheckPhoto
    | SetTitle | Drop | Reassign
)  # fmt: skip
STEP: TypeAdapter[Step] = TypeAdapter(Annotated[Step, Field(discriminator="do")])


def _kind_of(name: str, editor: Editor, shown: Snapshot) -> str:
    """Return "crack", "area", or "uncounted" for an area that has no condition state."""
    result, review = shown.result(), editor.review
    cracks = (crack for photo in result.found for crack in photo.cracks)
    if any(each.id == name for group in (review.crack, cracks) for each in group):
        return "crack"
    for drawn in (each for each in review.area if each.id == name):
        return "uncounted" if drawn.kind == "sounded" else "area"
    for area in (*result.deck.areas, *result.deck.rejected) if result.deck else ():
        if area.region.id == name and name[0] == "A":
            return "area" if area.region.counted else "uncounted"
    raise EdgedeckError(f"This scan has no {name or 'such finding'}.")


def _judge(
    editor: Editor, shown: Snapshot, name: str, judgement: Judgement, cleared: str = ""
) -> None:
    """Check and set a finding's judgement, and clear that of the id `cleared` if one is given."""
    kind = _kind_of(name, editor, shown)
    if judgement.verdict == "sealed" and kind != "crack":
        raise EdgedeckError(f"{name} is an area, and only a crack can be sealed.")
    if judgement.state and kind == "uncounted":
        raise EdgedeckError(f"{name} isn't in any quantity, so it has no state to override.")
    editor.set_judgements(({cleared: Judgement()} if cleared else {}) | {name: judgement})


def _check_on_photo(shown: Snapshot, file: str, pixels: Any) -> None:
    photo = next((each for each in shown.findings.summary.photos if each.photo == file), None)
    if not photo:
        raise EdgedeckError(f"This scan has no photo {file}.")
    if not lies_inside(pixels, photo):
        raise EdgedeckError("That lies off the photo.")


def _draw(editor: Editor, key: str, entry: dict[str, Any]) -> Done:
    """Add a drawing to the review, under the next id that has never been used."""
    taken = [editor.review.last_erased, *(int(each.id[1:]) for each in editor.review.drawings)]
    name = f"D{max(taken) + 1}"
    editor.add(key, {"id": name, **entry})
    kind = kind_name(entry.get("kind", key)).removesuffix(", drawn")
    return Done(f"{name} drawn ({kind})", name, entry.get("file", ""))


def _unmatched_correction(key: str, editor: Editor, shown: Snapshot) -> Listed:
    """Look up an unmatched correction by its key, and check that the review still has it."""
    loose = shown.loose_ends().get(key)
    if not loose or loose.entry not in getattr(editor.review, loose.table or "ids"):
        raise EdgedeckError("That correction has been dropped or reassigned already.")
    return loose


def _record_changed_areas(editor: Editor, shown: Snapshot) -> None:
    """Record the shapes of the areas that were changed by corrected bars.

    This lets them keep their ids when another bar is corrected.
    """
    deck = shown.result().deck
    areas = (*deck.areas, *deck.rejected) if deck else ()
    shapes = {
        a.region.id: shapely.to_wkt(a.shape, rounding_precision=3) for a in areas if a.is_changed
    }
    recorded = {each.id: each.shape for each in editor.review.changed_area}
    shapes = {name: shape for name, shape in shapes.items() if shape != recorded.get(name)}
    editor.remove("changed_area", lambda each: each.id in shapes)
    for name, shape in shapes.items():
        editor.add("changed_area", {"id": name, "shape": shape})
