"""The steps that the page can take, each as a change to `review.toml`."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.corrections.file import Editor
from edgedeck.scan.corrections.record import Id, Name, Note, Title
from edgedeck.sensors.survey.record import Point


class _Step(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    def entry(self) -> dict[str, Any]:
        """Its fields, as a table of the file."""
        return self.model_dump(mode="json", exclude={"do"}, exclude_defaults=True)


class Judge(_Step):
    do: Literal["judge"]
    id: Id
    verdict: Literal["", "accepted", "rejected", "sealed"]

    def apply(self, editor: Editor) -> None:
        editor.judge(self.id, self.verdict)


class SetNote(_Step):
    do: Literal["note"]
    id: Id
    note: Note

    def apply(self, editor: Editor) -> None:
        editor.set_notes({self.id: self.note.strip()})


class DrawCrack(_Step):
    do: Literal["crack"]
    file: Name = ""
    pixels: list[tuple[int, int]] = []
    places: list[Point] = []
    width: str = ""
    """As typed, with its unit."""

    def apply(self, editor: Editor) -> None:
        editor.add("crack", {"id": _unused_id(editor), **self.entry()})


class DrawArea(_Step):
    do: Literal["area"]
    kind: str
    outline: list[Point]
    depth: str = ""

    def apply(self, editor: Editor) -> None:
        editor.add("area", {"id": _unused_id(editor), **self.entry()})


class Erase(_Step):
    do: Literal["erase"]
    id: Id

    def apply(self, editor: Editor) -> None:
        editor.judge(self.id, "")
        editor.set_notes({self.id: ""})
        for key in ("crack", "area"):
            if self.id in (ids := [each.id for each in getattr(editor.review, key)]):
                return editor.remove(key, ids.index(self.id))
        raise EdgedeckError(f"{self.id}: only what was drawn can be erased. Reject it instead.")


class ChangeBar(_Step):
    do: Literal["bar"]
    file: Name
    station: float
    to: float | None = None
    deleted: bool = False

    def apply(self, editor: Editor) -> None:
        editor.add("bar", self.entry())


class CheckPhoto(_Step):
    do: Literal["check"]
    file: Name
    checked: bool

    def apply(self, editor: Editor) -> None:
        others = [name for name in editor.review.reviewed if name != self.file]
        editor.set_list("reviewed", others + [self.file] * self.checked)


class SetTitle(_Step):
    do: Literal["title"]
    title: Title

    def apply(self, editor: Editor) -> None:
        editor.set_title(self.title.model_dump(exclude_unset=True))


Step = Judge | SetNote | DrawCrack | DrawArea | Erase | ChangeBar | CheckPhoto | SetTitle
STEP: TypeAdapter[Step] = TypeAdapter(Annotated[Step, Field(discriminator="do")])


def _unused_id(editor: Editor) -> str:
    return f"D{max((int(each.id[1:]) for each in editor.review.drawings), default=0) + 1}"
