"""Reads model.toml, the user's description of a model, and completes it from the graph."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from edgedeck.core.errors import EdgedeckError, check_version, schema_errors
from edgedeck.core.files import read_toml
from edgedeck.export.user.file import ModelFile
from edgedeck.sensors.table import as_label
from edgedeck.store.spec import Filter, ImageInput, ModelSpec, Tensor, TensorInputs

FORMAT_VERSION = 1

_MAX_SIDE = 4096
_SPELLINGS = {"rgb": "RGB", "bgr": "BGR", "gray": "grey", "nchw": "NCHW", "nhwc": "NHWC"}


def _word(typed: Any) -> Any:
    return _SPELLINGS.get(as_label(typed), as_label(typed)) if isinstance(typed, str) else typed


_Word = BeforeValidator(_word)
_Many = BeforeValidator(lambda typed: typed if isinstance(typed, list | tuple) else [typed])
_Side = Annotated[int, Field(ge=1, le=_MAX_SIDE)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _in_any_case(cls, given: Any) -> Any:
        return {as_label(k): v for k, v in given.items()} if isinstance(given, dict) else given


class InputTable(_Table):
    size: tuple[_Side, _Side] | None = None
    resize: _Side | tuple[_Side, _Side] | None = None
    letterbox: bool = False
    fill: int = Field(0, ge=0, le=255)
    filter: Annotated[Filter, _Word] = "bilinear"
    mean: Annotated[list[Annotated[float, Field(ge=0, le=1)]], _Many] | None = None
    std: Annotated[list[Annotated[float, Field(gt=0, le=1)]], _Many] | None = None
    order: Annotated[Literal["RGB", "BGR", "grey"], _Word] | None = None
    layout: Annotated[Literal["NCHW", "NHWC"], _Word] | None = None
    multiple: int | None = Field(None, ge=1, le=512)
    margin: int | None = Field(None, ge=0, le=1024)


class DropoutTable(_Table):
    after: Annotated[list[str], _Many] = Field(min_length=1)
    rate: float = Field(gt=0, lt=1)


class ModelToml(_Table):
    """The keys of model.toml, which docs/engineer/own-models.md explains."""

    format_version: int = Field(FORMAT_VERSION, ge=1)
    task: Annotated[Literal["classification", "segmentation"], _Word]
    classes: list[Annotated[str, Field(min_length=1)]] = Field(min_length=2)
    minority: Annotated[list[str], _Many] = []
    output: Annotated[Literal["logits", "probabilities"], _Word] | None = None
    output_name: str | None = None
    input: InputTable | None = None
    dropout: DropoutTable | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        known = {as_label(name): name for name in self.classes}
        if len(known) < len(self.classes):
            raise ValueError("two classes have the same name")
        if unknown := [name for name in self.minority if as_label(name) not in known]:
            raise ValueError(f"minority names {unknown[0]!r}, which isn't among the classes")
        if self.task == "segmentation" and not self.input:
            raise ValueError("segmentation needs an [input] table, with mean and std")
        if self.input and self.input.resize and self.input.letterbox:
            raise ValueError("input.resize crops a picture and input.letterbox pads it: give one")
        if self.task == "segmentation" and self.input and self.input.resize:
            raise ValueError("input.resize would leave the cropped edges of a photo unmarked")
        self.minority = [known[name] for name in dict.fromkeys(map(as_label, self.minority))]
        return self

    @classmethod
    def of(cls, spec: ModelSpec) -> Self:
        """Return the description that a user's bundle was exported with."""
        fields = spec.model_dump(include={"task", "classes", "minority"})
        if isinstance(settings := spec.preprocessing, ImageInput):
            fields["input"] = settings.model_dump(exclude={"dtype"})
            if spec.tiling and not settings.size:
                fields["input"] |= {"multiple": spec.tiling.stride, "margin": spec.tiling.margin}
        return cls.model_validate(fields)


def toml_beside(model: Path) -> Path | None:
    wanted = f"{model.stem}.toml".lower()
    return next((path for path in model.parent.glob("*") if path.name.lower() == wanted), None)


def read_description(path: Path) -> ModelToml:
    fields = read_toml(path)
    check_version(path, "model.toml", fields.get("format_version"), FORMAT_VERSION)
    with schema_errors(f"{path}: this description can't be used."):
        return ModelToml.model_validate(fields)


def missing_description(model: Path) -> EdgedeckError:
    return EdgedeckError(
        f"{model}: needs a description, in {model.stem}.toml beside it or in --spec. "
        f"`edgedeck inspect {model.name}` prints one to start from."
    )


def described(file: ModelFile, toml: ModelToml) -> ModelSpec:
    """Check the description against the graph, and return a spec without tiling or output kind."""
    if not file.inputs or not all(tensor.shape for tensor in file.inputs):
        raise EdgedeckError("each of its inputs must state its axes, with the batch first.")
    rows = [tensor.model_copy(update={"shape": tensor.shape[1:]}) for tensor in file.inputs]
    if odd := [t for t in rows if t.dtype in ("float16", "bfloat16", "object", "unknown")]:
        raise EdgedeckError(f"its input {odd[0].name} is {odd[0].dtype}. Export it in float32.")
    return ModelSpec(
        task=toml.task,
        network="onnx",
        classes=toml.classes,
        preprocessing=_image_input(rows, toml.input) if toml.input else TensorInputs(tensors=rows),
        minority=toml.minority,
        batch=file.inputs[0].shape[0] or 1,
    )


def layouts(shape: list[int]) -> list[Literal["NCHW", "NHWC"]]:
    """Return the layouts in which one sample of this shape could be an image."""
    sides: dict[Literal["NCHW", "NHWC"], int] = {"NCHW": 0, "NHWC": 2}
    return [name for name, axis in sides.items() if len(shape) == 3 and shape[axis] in (1, 3)]


def _image_input(rows: list[Tensor], table: InputTable) -> ImageInput:
    shape, dtype = rows[0].shape, rows[0].dtype
    if len(rows) > 1 or len(shape) != 3 or dtype not in ("float32", "uint8"):
        takes = ", ".join(f"{t.name}, {t.dtype} {t.shape}" for t in rows)
        raise EdgedeckError(
            f"[input] is for one picture in float32 or uint8, and it takes {takes}."
        )
    fitting = layouts(shape)
    if not (layout := table.layout or (fitting[0] if len(fitting) == 1 else None)):
        raise EdgedeckError(f'its input is {shape}. Give input.layout, "NCHW" or "NHWC".')
    channels, *sides = shape if layout == "NCHW" else (shape[2], *shape[:2])
    order = table.order or ("grey" if channels == 1 else "RGB")
    if channels not in (0, planes := 1 if order == "grey" else 3):
        raise EdgedeckError(f"it takes {channels} channels in {layout}, and {order} has {planes}.")
    size = table.size or ((sides[0], sides[1]) if all(sides) else None)
    if any(side not in (0, given) for side, given in zip(sides, size or (0, 0), strict=True)):
        raise EdgedeckError(f"it takes pictures of {sides}, so input.size must be that.")
    if not size and (table.resize or table.letterbox):
        raise EdgedeckError("input.resize and input.letterbox need input.size.")
    if table.resize and size and np.less(table.resize, size).any():
        raise EdgedeckError(f"input.resize must be at least input.size, {list(size)}.")
    values = table.model_dump(include={"resize", "letterbox", "fill", "filter"})
    for key, plain in (("mean", 0.5), ("std", 1.0)):
        given = [plain] if dtype == "uint8" else getattr(table, key)
        if not given or len(given) not in (1, planes):
            raise EdgedeckError(
                f"its description needs input.{key}, as in training: one number, or one for each "
                "channel, of values from 0 to 1."
            )
        values[key] = given * (planes // len(given))
    fields = {"size": size, "order": order, "layout": layout, "dtype": dtype}
    return ImageInput.model_validate(values | fields)


def starter(file: ModelFile) -> str:
    """Return a model.toml template. Keys that the graph doesn't determine are commented out."""
    output = file.outputs[0].shape
    fitting = layouts(file.inputs[0].shape[1:]) if len(file.inputs) == 1 else []
    segments = bool(fitting) and len(output) > 2 and output[-2:] != [1, 1]
    count = 1 if len(output) in (0, 1, 3) else output[-1 if fitting == ["NHWC"] else 1]
    names = json.dumps([f"class{index}" for index in range(max(count, 2))])
    lines = [
        f'task = "{"segmentation" if segments else "classification"}"',
        f"classes = {names}  # Name them, in the order of the outputs.",
    ]
    if len(file.outputs) > 1:
        lines.append(f"# output_name = {json.dumps(file.outputs[0].name)}")
    if fitting:
        sides = file.inputs[0].shape[2:] if fitting[0] == "NCHW" else file.inputs[0].shape[1:3]
        size = f"size = {sides}" if all(sides) else "# size = [224, 224]"
        lines += ["", "[input]", f"{size}  # Height, width. Without it: any size."]
        lines.append("# mean = [0.485, 0.456, 0.406]  # As in training, of RGB values from 0 to 1.")
        lines.append("# std = [0.229, 0.224, 0.225]")
    return "\n".join(lines)
