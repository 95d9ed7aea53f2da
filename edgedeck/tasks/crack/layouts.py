"""Finds each photo's mask in the three layouts of crack data."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from edgedeck.core.errors import EdgedeckError, listed
from edgedeck.runtime.records import Split
from edgedeck.sensors.photo import is_photo
from edgedeck.sensors.table import as_label, read_rows
from edgedeck.tasks.dataset import SPLIT_WORDS

_MASK_ENDINGS = ("", "_mask", "-mask", ".mask")
_MASK_FOLDERS = {"masks", "train_lab", "test_lab"}
_COLUMNS = ("image", "mask", "group", "split", "simulated")


@dataclass(frozen=True)
class Pair:
    """A photo and its mask, with what the layout says of them."""

    image: Path
    mask: Path | None
    group: str | None = None
    split: Split | None = None
    simulated: bool = False


def find_pairs(path: Path, labels_needed: bool = True) -> list[Pair]:
    """Every pair under a folder, or in a manifest. Either all have a mask, or none has."""
    if path.is_file():
        plain = not labels_needed and is_photo(path)
        return [Pair(path, None)] if plain else _from_manifest(path, labels_needed)
    if not path.is_dir():
        raise EdgedeckError(f"{path}: no such folder or manifest.")
    entries = {entry.name.lower(): entry for entry in path.iterdir()}
    if "manifest.csv" in entries:
        return _from_manifest(entries["manifest.csv"], labels_needed)
    if not labels_needed and not entries.keys() & _MASK_FOLDERS and (photos := _pictures(path)):
        return [Pair(photo, None) for photo in photos]

    def side_by_side(images: str, masks: str, split: Split | None) -> list[Pair]:
        if images not in entries:
            return []
        return _from_folders(entries[images], entries.get(masks, path / masks), split)

    pairs = side_by_side("train_img", "train_lab", "train")
    pairs += side_by_side("test_img", "test_lab", "test")
    pairs += side_by_side("images", "masks", None)
    if not pairs:
        raise EdgedeckError(
            f"{path}: no labelled photos found. It needs a manifest.csv, or images/ beside masks/, "
            "or train_img/, train_lab/, test_img/ and test_lab/."
        )
    return pairs


def _from_manifest(manifest: Path, labels_needed: bool) -> list[Pair]:
    pairs, problems = [], []
    required = 2 if labels_needed else 1
    rows = list(read_rows(manifest, _COLUMNS[:required], _COLUMNS[required:]))
    labelled = labels_needed or any(row["mask"] for _, row in rows)
    for line, row in rows:
        split = as_label(row["split"])
        if not row["image"] or (labelled and not row["mask"]):
            problems.append(f"line {line}: {row['image'] or row['mask']} needs an image and a mask")
        elif split and split not in SPLIT_WORDS:
            problems.append(
                f"line {line}: the split {row['split']!r} isn't train, select, calibrate or test"
            )
        else:
            image, mask = (manifest.parent / row[k].replace("\\", "/") for k in ("image", "mask"))
            simulated = as_label(row["simulated"]) not in ("", "no", "false", "0")
            group = as_label(row["group"]) or None
            pairs.append(
                Pair(image, mask if labelled else None, group, SPLIT_WORDS.get(split), simulated)
            )
    if problems or not pairs:
        raise listed(f"{manifest}: can't be used.", problems or ["it lists no photos"])
    return pairs


def _from_folders(images: Path, masks: Path, split: Split | None) -> list[Pair]:
    by_stem = defaultdict(list)
    for mask in _pictures(masks):
        by_stem[_stem(mask, masks)].append(mask)
    pairs, problems = [], []
    owners: dict[Path, Path] = {}
    for image in _pictures(images):
        stem = _stem(image, images)
        found = [mask for ending in _MASK_ENDINGS for mask in by_stem.get(stem + ending, ())]
        if not found:
            problems.append(f"{image}: has no mask of the same name in {masks}")
        elif len(found) > 1:
            problems.append(f"{image}: both {found[0].name} and {found[1].name} could be its mask")
        elif (owner := owners.setdefault(found[0], image)) != image:
            problems.append(f"{image}: {found[0].name} could be its mask or that of {owner.name}")
        else:
            pairs.append(Pair(image, found[0], split=split))
    if problems:
        raise listed("Every photo needs one mask of its own.", problems)
    return pairs


def _pictures(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*"))
        if is_photo(path) and not any(p.startswith(".") for p in path.relative_to(folder).parts)
    ]


def _stem(path: Path, folder: Path) -> str:
    return as_label(path.relative_to(folder).with_suffix("").as_posix())
