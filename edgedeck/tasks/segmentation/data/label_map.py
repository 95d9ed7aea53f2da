"""Reads labels.toml, which says how to interpret masks and label files that are ambiguous."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, field_validator

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError, error_listing, schema_errors
from edgedeck.core.files import read_toml
from edgedeck.sensors.labels.masks import Background, MaskConvention, Meaning255, find_convention
from edgedeck.sensors.labels.shapes import PhotoLabels, Shape
from edgedeck.sensors.table import as_label

NAME = "labels.toml"

Meaning = Literal["crack", "ignore", "sound", "hole"]
"""What a shape marks. A `hole` erases earlier cracks, like `_background_` in LabelMe's exports."""

_LISTS: tuple[Meaning, ...] = ("crack", "ignore", "sound")
_LABELME_LINE_WIDTH = 10


class _Settings(BaseModel, extra="forbid", coerce_numbers_to_str=True, frozen=True):
    """The keys of labels.toml."""

    format_version: Literal[1] = 1
    crack: list[str] = []
    ignore: list[str] = []
    sound: list[str] = []
    line_width_px: int | None = Field(None, ge=1, le=1000)
    drawn_on: Literal["upright", "stored"] | None = None
    mask_background: Background | None = None
    mask_255: Meaning255 | None = None

    @field_validator("mask_background", mode="before")
    @classmethod
    def _black_or_white(cls, given: Any) -> Any:
        return {"black": "dark", "white": "light"}.get(str(given), given)

    @field_validator(*_LISTS, mode="before")
    @classmethod
    def _one_or_many(cls, given: Any) -> Any:
        return given if isinstance(given, list) else [given]


class LabelMap(_Settings, frozen=True):
    """The settings of labels.toml, and the meaning that they give each label."""

    path: Path
    meanings: dict[str, Meaning]
    classes: list[str]
    """The classes of a user's own model. All but the first are painted as cracks are."""

    @classmethod
    def read(cls, folder: Path, classes: Sequence[str] = ()) -> "LabelMap":
        path = next((p for p in folder.iterdir() if p.name.lower() == NAME), folder / NAME)
        with schema_errors(f"{path}: can't be used."):
            keys = read_toml(path, lower_case=True) if path.exists() else {}
            file = _Settings.model_validate(keys)
        meanings: dict[str, Meaning] = {}
        for meaning in _LISTS:
            for label in getattr(file, meaning):
                if (other := meanings.setdefault(as_label(label), meaning)) != meaning:
                    raise EdgedeckError(f"{path}: {label!r} is under {other} and {meaning}.")
        return cls(**dict(file), path=path, meanings=meanings, classes=list(map(as_label, classes)))

    @property
    def of_cracks(self) -> bool:
        """Whether cracks are the only thing marked, for a built-in model or a user's."""
        return [name.removesuffix("s") for name in self.classes[1:]] in ([], ["crack"])

    def mask_convention(self, masks: Iterable[Path]) -> MaskConvention:
        """Infer how to read these masks, from their contents and the settings in labels.toml."""
        return find_convention(
            masks,
            max(len(self.classes), 2),
            of_cracks=self.of_cracks,
            settings=self.path,
            background=self.mask_background,
            value_255=self.mask_255,
        )

    @property
    def stroke_width(self) -> int:
        return self.line_width_px or _LABELME_LINE_WIDTH

    def meaning(self, shape: Shape) -> Meaning | None:
        label = as_label(shape.label)
        if label in self.classes:
            return "crack" if self.classes.index(label) else "hole"
        if label in self.meanings:
            return self.meanings[label]
        if label == "_background_":
            return "hole"
        built_in: dict[str, Meaning] = {"crack": "crack", "cracks": "crack", "ignore": "ignore"}
        return built_in.get(label.strip("_"))

    def class_of(self, shape: Shape) -> int:
        """Return the class index to paint a shape with, if its meaning is `crack`."""
        for name in (as_label(shape.label), "crack"):
            if name in self.classes[1:]:
                return self.classes.index(name)
        if len(self.classes) > 2:
            raise ValueError(f"its label isn't one of the classes {', '.join(self.classes)}")
        return 1

    def check(self, annotations: Sequence[PhotoLabels]) -> None:
        """Reject labels of unknown meaning, and report the assumptions made about the rest."""
        unknown: dict[str, list[PhotoLabels]] = {}
        kinds = set()
        for labels in annotations:
            for shape in labels.shapes:
                kinds.add((shape.kind, meaning := self.meaning(shape)))
                if meaning is None:
                    unknown.setdefault(as_label(shape.label), []).append(labels)
        if unknown:
            raise error_listing(
                f"What do these labels mean? List each in {self.path}, under crack, under sound "
                "(not a crack, and to be learnt as such, like a joint) or under ignore (left out "
                'of training and scoring). For example: crack = ["hairline", "transverse crack"]',
                [
                    f"{label!r}: {len(uses)} drawn, the first in {uses[0].source}"
                    for label, uses in sorted(unknown.items())
                ],
            )
        if not self.line_width_px and kinds & {("line", "crack"), ("line", "ignore")}:
            note(
                f"Lines are taken as {self.stroke_width} pixels wide, as in LabelMe's exports. "
                f"For another width, set line_width_px in {self.path}."
            )
        if kinds & {("rectangle", "crack"), ("circle", "crack")}:
            note(
                "Some cracks are drawn as rectangles or circles, and their whole area counts as "
                "crack. If they only enclose a crack, draw its outline instead."
            )
