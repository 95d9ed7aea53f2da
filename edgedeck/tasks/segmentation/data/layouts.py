"""Pairs photos with their labels in each supported layout of segmentation data."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError, error_listing
from edgedeck.core.files import list_files
from edgedeck.sensors.labels.drawings import is_label_file
from edgedeck.sensors.labels.shapes import PhotoLabels
from edgedeck.sensors.photo import is_photo
from edgedeck.sensors.table import as_label, read_rows
from edgedeck.store.records import Split
from edgedeck.tasks.dataset import SPLIT_WORDS
from edgedeck.tasks.segmentation.data import matching
from edgedeck.tasks.segmentation.data.label_map import LabelMap
from edgedeck.tasks.unlabelled import find_unlabelled, is_unlabelled, note_unused

_MASK_ENDINGS = ("", "_mask", "-mask", ".mask")
_MASK_FOLDERS = {"masks", "train_lab", "test_lab"}
_COLUMNS = ("image", "mask", "group", "split", "simulated", "approximate")
_MASK_WORDS = ("clear", "cracked")
"""The words that can replace a mask, either in a manifest's mask column or as a folder name."""
_NO = ("", "no", "false", "0")
_MAX_LISTED = 3
_LAYOUTS = (
    "It needs LabelMe, COCO, CVAT or YOLO files, or a manifest.csv, or images/ beside masks/, or "
    "train_img/, train_lab/, test_img/ and test_lab/."
)


@dataclass(frozen=True)
class Pair:
    """A photo and its mask or label file, with the metadata that the layout provides."""

    image: Path
    mask: Path | None
    group: str | None = None
    split: Split | None = None
    simulated: bool = False
    drawn: tuple[PhotoLabels, LabelMap] | None = None
    """This photo's shapes and their label map, if `mask` is a label file and not an image."""
    name: str | None = None
    """The sample's name, if the layout provides one."""
    known: str | None = None
    """One of `_MASK_WORDS`, for a photo that is labelled without a mask."""
    approximate: bool = False


def find_pairs(path: Path, labels_needed: bool = True, classes: Sequence[str] = ()) -> list[Pair]:
    """Find each photo and its labels, under a folder or in a manifest or label file.

    Unless `labels_needed`, the result includes unlabelled photos, which have no mask.
    """
    if path.is_file() and is_label_file(path) and path.suffix.lower() != ".txt":
        if pairs := _from_label_files([path], path.parent, classes, whole=False):
            return pairs
        raise EdgedeckError(f"{path}: holds no LabelMe, COCO, CVAT or YOLO labels.")
    if path.is_file():
        plain = not labels_needed and is_photo(path)
        return [Pair(path, None)] if plain else _from_manifest(path, labels_needed, classes)
    if not path.is_dir():
        raise EdgedeckError(f"{path}: no such folder or manifest.")
    pairs = _from_layout(path, labels_needed, classes)
    unlabelled = find_unlabelled(path, (pair.image for pair in pairs), labels_needed)
    pairs += [Pair(photo, None, split=split) for photo, split in unlabelled.items()]
    if not pairs:
        raise EdgedeckError(f"{path}: no labelled photos found. {_LAYOUTS}")
    # The photos that the label files don't cover have already been reported.
    named = _pictures(path) if any(pair.drawn and pair.name for pair in pairs) else []
    note_unused(path, [*named, *(file for pair in pairs for file in (pair.image, pair.mask))])
    return pairs


def _from_layout(path: Path, labels_needed: bool, classes: Sequence[str]) -> list[Pair]:
    """Pair the photos of a folder with their labels, leaving out those under unlabelled/."""
    entries = {entry.name.lower(): entry for entry in path.iterdir()}
    if "manifest.csv" in entries:
        return _from_manifest(entries["manifest.csv"], labels_needed, classes)
    if files := _files(path, is_label_file):
        if any(_pictures(entries[name]) for name in entries.keys() & _MASK_FOLDERS):
            for file in [file for file in files if file.suffix.lower() != ".txt"][:1]:
                note(f"{path}: using its masks, and not its label files such as {file.name}.")
        elif pairs := _from_label_files(files, path, classes, whole=True):
            return pairs
    has_masks = bool(entries.keys() & _MASK_FOLDERS)
    if not labels_needed and not has_masks and (photos := _files(path, is_photo)):
        return [Pair(photo, None) for photo in photos]

    def side_by_side(images: str, masks: str, split: Split | None) -> list[Pair]:
        if images not in entries:
            return []
        return _from_folders(entries[images], entries.get(masks, path / masks), split)

    pairs = side_by_side("train_img", "train_lab", "train")
    pairs += side_by_side("test_img", "test_lab", "test")
    pairs += side_by_side("images", "masks", None)
    known = _without_masks(path)
    if known and not pairs:
        raise EdgedeckError(f"{path}: no photo has a mask. {_LAYOUTS}")
    return pairs + known


def _from_manifest(manifest: Path, labels_needed: bool, classes: Sequence[str]) -> list[Pair]:
    pairs, problems = [], []
    required = 2 if labels_needed else 1
    rows = list(read_rows(manifest, _COLUMNS[:required], _COLUMNS[required:]))
    for line, row in rows:
        split = as_label(row["split"])
        if not row["image"] or (labels_needed and not row["mask"]):
            problems.append(f"line {line}: {row['image'] or row['mask']} needs an image and a mask")
        elif split and split not in SPLIT_WORDS:
            problems.append(
                f"line {line}: the split {row['split']!r} isn't train, select, calibrate or test"
            )
        else:
            image, mask = (manifest.parent / row[k].replace("\\", "/") for k in ("image", "mask"))
            simulated, approximate = (as_label(row[k]) not in _NO for k in _COLUMNS[-2:])
            group = as_label(row["group"]) or None
            pair = Pair(
                image, mask if row["mask"] else None, group, SPLIT_WORDS.get(split), simulated
            )
            if (word := as_label(row["mask"])) in _MASK_WORDS:
                pair = replace(pair, mask=None, known=word)
            pairs.append(replace(pair, approximate=approximate))
    if problems or not pairs:
        raise error_listing(f"{manifest}: can't be used.", problems or ["it lists no photos"])
    return _with_label_files(pairs, manifest, classes)


def _with_label_files(pairs: list[Pair], manifest: Path, classes: Sequence[str]) -> list[Pair]:
    """Load the shapes for the manifest rows whose mask is a label file.

    The file may belong to that row's photo alone, or list it among others.
    """
    rows = defaultdict(list)
    for pair in pairs:
        if pair.mask and is_label_file(pair.mask):
            rows[pair.mask].append(Path(os.path.normpath(pair.image)))
    if not rows:
        return pairs
    indexes = {file: matching.PhotoIndex(list(dict.fromkeys(rows[file]))) for file in rows}
    by_photo = defaultdict(list)
    for labels in matching.read_all(list(rows)):
        photos = indexes[labels.source].candidates(labels)
        if labels.is_named_for_photo:
            photos = rows[labels.source]
        if len(set(photos)) == 1:
            by_photo[labels.source, photos[0]].append(labels)
    label_map, problems = LabelMap.read(manifest.parent, classes), []
    for index, pair in enumerate(pairs):
        if pair.mask and pair.mask in rows:
            entries = by_photo[pair.mask, Path(os.path.normpath(pair.image))]
            if len(entries) == 1:
                pairs[index] = replace(pair, drawn=(entries[0], label_map))
            else:
                problems.append(f"{pair.mask}: needs one set of labels for {pair.image} alone")
    if problems:
        raise error_listing(f"{manifest}: can't be used.", problems)
    label_map.check([pair.drawn[0] for pair in pairs if pair.drawn])
    return pairs


def _from_label_files(
    files: Sequence[Path], folder: Path, classes: Sequence[str], *, whole: bool
) -> list[Pair]:
    """Pair label files with photos.

    `whole` says that these are all of the folder's label files. The photos in clear/ and cracked/
    are then added, and any other photo without labels is reported.
    """
    annotations = matching.read_first_kind([Path(os.path.normpath(file)) for file in files])
    if not annotations:
        return []
    root = _photo_folder(Path(os.path.normpath(folder)))
    photos, label_map = _files(root, is_photo), LabelMap.read(root, classes)
    matched = matching.PhotoIndex(photos).match(annotations)
    label_map.check(annotations)
    known = [pair for pair in _without_masks(root) if whole and pair.image not in matched]
    used = {*matched, *(pair.image for pair in known)}
    if whole and (bare := [photo.name for photo in photos if photo not in used]):
        note(
            f"Leaving out the photos with no labels: {_summary(bare)}. To use one as free of "
            "cracks, put it in clear/, save a LabelMe file with no shapes for it, or list it in "
            "COCO."
        )
    listings = {photo: labels for photo, labels in matched.items() if not labels.is_named_for_photo}
    if empty := [photo.name for photo, labels in listings.items() if not labels.shapes]:
        note(
            f"Taking as free of cracks the photos listed with no annotation: {_summary(empty)}. "
            "If they just aren't labelled yet, export without them."
        )
    splits = [matching.split_of(labels, root) for labels in matched.values()]
    if len(set(splits)) == 1:  # A split name that all the files share doesn't divide the data.
        splits = [None] * len(splits)
    names = [Path(os.path.relpath(photo, root)).as_posix() for photo in matched]
    return known + [
        Pair(photo, labels.source, split=split, drawn=(labels, label_map), name=name)
        for (photo, labels), split, name in zip(matched.items(), splits, names, strict=True)
    ]


def _without_masks(root: Path) -> list[Pair]:
    """List the photos in the folders clear/ and cracked/."""
    folders = [each for each in sorted(root.iterdir()) if each.name.lower() in _MASK_WORDS]
    return [Pair(photo, None, known=f.name.lower()) for f in folders for photo in _pictures(f)]


def _photo_folder(folder: Path) -> Path:
    """Return the folder that holds the photos. For COCO's annotations/, that is its parent."""
    inside = folder.resolve().name.lower() == "annotations" and not _pictures(folder)
    return Path(os.path.normpath(folder / "..")) if inside else folder


def _summary(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MAX_LISTED} more" if len(names) > _MAX_LISTED else ""
    return ", ".join(names[:_MAX_LISTED]) + more


def _from_folders(images: Path, masks: Path, split: Split | None) -> list[Pair]:
    by_stem = defaultdict(list)
    for mask in _pictures(masks):
        by_stem[_stem(mask, masks)].append(mask)
    pairs, problems = [], []
    owners: dict[Path, Path] = {}
    for image in _pictures(images):
        if is_unlabelled(image.relative_to(images.parent)):
            continue
        stem = _stem(image, images)
        matches = [mask for ending in _MASK_ENDINGS for mask in by_stem.get(stem + ending, ())]
        if not matches:
            problems.append(f"{image}: has no mask of the same name in {masks}")
        elif len(matches) > 1:
            problems.append(
                f"{image}: both {matches[0].name} and {matches[1].name} could be its mask"
            )
        elif (owner := owners.setdefault(matches[0], image)) != image:
            problems.append(f"{image}: {matches[0].name} could be its mask or that of {owner.name}")
        else:
            pairs.append(Pair(image, matches[0], split=split))
    if problems:
        raise error_listing(
            "Every photo needs one mask of its own. Move photos that have none to a folder named "
            f"unlabelled/ beside {images.name}/.",
            problems,
        )
    return pairs


def _pictures(folder: Path) -> list[Path]:
    return list(filter(is_photo, list_files(folder)))


def _files(folder: Path, wanted: Callable[[Path], bool]) -> list[Path]:
    """List the wanted files of the data's folder, leaving out those under unlabelled/."""
    return [
        path
        for path in list_files(folder)
        if wanted(path) and not is_unlabelled(path.relative_to(folder))
    ]


def _stem(path: Path, folder: Path) -> str:
    return as_label(path.relative_to(folder).with_suffix("").as_posix())
