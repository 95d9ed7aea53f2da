"""Reads a user's samples from `.npz` files.

A file holds one array for each model input, a `label` array, and optionally a `group` array.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.console import track
from edgedeck.core.errors import EdgedeckError, read_each
from edgedeck.core.files import list_files
from edgedeck.sensors.npz import SCAN_OUTPUTS, Opener, scratch_folder, unpack_npz
from edgedeck.sensors.photo import IGNORED_LEVEL
from edgedeck.sensors.table import as_label
from edgedeck.store.records import Split
from edgedeck.store.spec import ImageInput, ModelSpec, Tensor, TensorInputs
from edgedeck.tasks.dataset import SPLIT_WORDS, LabelledData, Sample, given_splits, without_copies
from edgedeck.tasks.images import ImageCache, resized
from edgedeck.tasks.observation import UNKNOWN

_PHOTO_LAYOUT_NAMES = ("manifest.csv", "images")


def has_npz(path: Path) -> bool:
    """Return whether the path holds .npz files and has no manifest.csv or images folder."""
    if path.is_dir() and any(entry.name.lower() in _PHOTO_LAYOUT_NAMES for entry in path.iterdir()):
        return False
    return bool(_files(path))


def read_npz_samples(path: Path, spec: ModelSpec, labels_needed: bool) -> LabelledData:
    """Read the samples of one .npz file, or of all those under a folder.

    Args:
        path: The file or folder. Inside a folder, a file or subfolder that is named after a split
            assigns its rows to that split.
        spec: The model's description, which gives the inputs and classes.
        labels_needed: Whether every file must have a `label` array.

    Returns:
        One sample for each row, without duplicates.

    Raises:
        EdgedeckError: If there are no .npz files, or their arrays don't fit the model.
    """
    files = _required_files(path)
    root = path.parent if path.is_file() else path
    read = partial(_read, root=root, spec=spec, cache=ImageCache(), labels_needed=labels_needed)
    by_file = read_each("The data can't be used as it is.", read, track(files, "Reading"))
    rows = [(sample, split) for split, file_samples in by_file for sample in file_samples]
    given = given_splits(rows, "group") if path.is_dir() else {}
    samples = without_copies([sample for sample, _ in rows], given)
    named = any(sample.group != sample.name for sample in samples)
    return LabelledData(path.resolve(), samples, given, simulated=False, groups_are_named=named)


def first_row(path: Path, names: Sequence[str]) -> dict[str, NDArray[Any]]:
    """Return the first row of the first file, for each of `names` that it has an array for.

    The arrays keep a batch axis of length 1, and floats are converted to float32.
    """
    wanted = list(map(as_label, names))
    with scratch_folder() as scratch:
        arrays = unpack_npz(_required_files(path)[0], scratch, wanted[:1], wanted)
        rows = {k: np.array(np.atleast_1d(arrays[k]())[:1]) for k in wanted if k in arrays}
    return {k: row.astype(np.float32) if row.dtype.kind == "f" else row for k, row in rows.items()}


def class_number(label: object, spec: ModelSpec) -> int:
    """Return the class index for a label, which is a case-insensitive class name or an index."""
    names, text = list(map(as_label, spec.classes)), as_label(str(label))
    if text in names:
        return names.index(text)
    # If class names are themselves numbers, treat any other number as an error, not as an index.
    numbers = [] if any(map(str.isdecimal, names)) else list(map(str, range(len(names))))
    if text.removesuffix(".0") in numbers:
        return numbers.index(text.removesuffix(".0"))
    raise EdgedeckError(f"{str(label)!r} isn't one of the classes {', '.join(spec.classes)}")


def as_rows(arrays: Mapping[str, Any], settings: TensorInputs) -> NDArray[np.void]:
    """Validate preprocessed tensors and pack them into one structured array.

    Args:
        arrays: An array (N, ...) for each model input, by name.
        settings: The names, shapes and dtypes of the model's inputs.

    Returns:
        A structured array (N,) with one field for each input.

    Raises:
        EdgedeckError: If an array has the wrong shape or dtype, or holds NaN, infinity or values
            that the input's dtype can't represent.
    """
    fields, count = [], None
    for tensor in settings.tensors:
        values = np.asarray(arrays[tensor.name])
        count = len(values) if count is None and values.ndim else count
        sides = zip(values.shape, [count, *tensor.shape], strict=False)
        fits = values.ndim == 1 + len(tensor.shape) and all(b in (0, a) for a, b in sides)
        if not (fits and count and np.can_cast(values.dtype, tensor.dtype, "same_kind")):
            wanted = ", ".join(["N", *(str(side or "any") for side in tensor.shape)])
            raise EdgedeckError(
                f"{tensor.name} is {values.dtype} of shape {values.shape}, and the model needs "
                f"{tensor.dtype} of shape ({wanted}), with one N for all inputs."
            )
        if values.dtype == np.uint8 and values.ndim == 4 and tensor.dtype != "uint8":
            raise EdgedeckError(f"{tensor.name} holds pictures. Give model.toml an [input] table.")
        if not np.isfinite(values).all():
            raise EdgedeckError(f"{tensor.name} holds NaN or infinity.")
        if not np.can_cast(values.dtype, tensor.dtype):
            _check_range(values, tensor)
        fields.append((tensor.name, tensor.dtype, values.shape[1:]))
    rows = np.empty(count or 0, fields)
    for tensor in settings.tensors:
        rows[tensor.name] = arrays[tensor.name]
    return rows


def _check_range(values: NDArray[Any], tensor: Tensor) -> None:
    """Reject values that would wrap around or become infinite in the input's narrower dtype."""
    dtype = np.dtype(tensor.dtype)
    limits = np.finfo(dtype) if dtype.kind == "f" else np.iinfo(dtype)
    if ((values < limits.min) | (values > limits.max)).any():
        raise EdgedeckError(
            f"{tensor.name} holds values from {values.min():g} to {values.max():g}, which don't "
            f"fit the model's {dtype} input. Scale them as in training."
        )


def _files(path: Path) -> list[Path]:
    paths = [f for f in list_files(path) if f.name not in SCAN_OUTPUTS] if path.is_dir() else [path]
    return [f for f in paths if f.suffix.lower() == ".npz" and f.name[0] != "." and f.is_file()]


def _required_files(path: Path) -> list[Path]:
    if not (files := _files(path)):
        raise EdgedeckError(
            f"{path}: holds no .npz files. With no [input] table in its model.toml, the model's "
            "data is preprocessed tensors; for pictures, add that table."
        )
    return files


def _read(
    file: Path, root: Path, spec: ModelSpec, cache: ImageCache, labels_needed: bool
) -> tuple[Split | None, list[Sample]]:
    """Return a file's split and its samples."""
    settings, name = spec.preprocessing, file.relative_to(root)
    tensors = settings.tensors if isinstance(settings, TensorInputs) else []
    inputs = [as_label(tensor.name) for tensor in tensors] or ["image"]
    words = map(as_label, name.with_suffix("").parts)
    split = next((SPLIT_WORDS[word] for word in words if word in SPLIT_WORDS), None)
    with scratch_folder() as scratch:
        required = [*inputs, "label"] if labels_needed else inputs
        arrays = unpack_npz(file, scratch, required, [*inputs, "label", "group"])
        try:
            return split, list(_samples(arrays, name.as_posix(), spec, cache))
        except EdgedeckError as error:
            cause = str(error).removeprefix(f"{file}: ").rstrip(".")
            raise EdgedeckError(f"{file}: {cause}.") from error


def _samples(
    arrays: Mapping[str, Opener], file: str, spec: ModelSpec, cache: ImageCache
) -> Iterator[Sample]:
    shapes = {key: opener().shape for key, opener in arrays.items()}
    lengths = {shape[:1] for key, shape in shapes.items() if shape or key != "group"}
    if len(lengths) > 1 or not any(length := lengths.pop()):
        raise EdgedeckError(f"its arrays need a row for each sample, and have the shapes {shapes}")
    if spec.tiling and len(spec.classes) == 2 and "label" in arrays:
        values = {value for row in range(length[0]) for value in np.unique(arrays["label"]()[row])}
        if IGNORED_LEVEL in values and 1 not in values:
            raise EdgedeckError(
                "label holds 255 and no 1, so 255 could mean the second class or pixels to ignore. "
                "Number the classes 0 and 1"
            )
    for row in range(length[0]):
        fields = {
            key: np.array(read()[row] if shapes[key] else read()) for key, read in arrays.items()
        }
        inputs, name = _inputs(fields, spec), f"{file}, row {row}"
        group = as_label(str(_single(fields["group"]))) if "group" in fields else name
        digest = hashlib.sha256(inputs.tobytes()).hexdigest()[:16]
        labels: Any
        if spec.tiling:
            labels, ignored = _mask(fields.get("label"), inputs.shape[:2], len(spec.classes))
            cached_ignored = cache.add(ignored) if ignored.any() else None
            labels = cache.add(labels)
        else:
            given = fields.get("label")
            label = UNKNOWN if given is None else class_number(_single(given), spec)
            labels, cached_ignored = np.array([label], np.uint8), None
        stored, labelled = cache.add(inputs), "label" in fields
        yield Sample(name, group, digest, stored, labels, ignored=cached_ignored, labelled=labelled)


def _single(values: NDArray[Any]) -> object:
    """Return the one name or number that a row holds."""
    if values.size != 1:
        raise EdgedeckError("label and group must each be one name or number for a sample")
    value = values.item()
    return int(value) if isinstance(value, bool) else value


def _inputs(row: Mapping[str, NDArray[Any]], spec: ModelSpec) -> NDArray[Any]:
    if isinstance(settings := spec.preprocessing, TensorInputs):
        return as_rows({t.name: row[as_label(t.name)][None] for t in settings.tensors}, settings)
    assert isinstance(settings, ImageInput)
    if (image := row["image"]).dtype != np.uint8 or image.shape[2:] != (3,) or not image.size:
        raise EdgedeckError(
            f"image holds {image.dtype} rows of shape {image.shape}, not uint8 RGB (H, W, 3). For "
            "preprocessed tensors, leave the [input] table out of model.toml"
        )
    return image if spec.tiling else resized(image, settings)


def _mask(
    values: NDArray[Any] | None, shape: tuple[int, ...], classes: int
) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """Validate a photo's label mask, and return its labels and the pixels to ignore."""
    values = np.zeros(shape, np.uint8) if values is None else values
    allowed = [*range(classes), IGNORED_LEVEL]
    if values.shape != shape or not np.isin(values, allowed).all():
        raise EdgedeckError(f"label must be (N, H, W), of class numbers from 0 to {classes - 1}")
    ignored = values == IGNORED_LEVEL
    return np.where(ignored, 0, values).astype(np.uint8 if classes > 2 else np.bool_), ignored
