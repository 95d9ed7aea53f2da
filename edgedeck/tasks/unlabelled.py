"""Finds the unlabelled files in a data folder, and reports the files that aren't used."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.files import list_files
from edgedeck.sensors.photo import is_photo
from edgedeck.sensors.table import as_label
from edgedeck.store.records import Split
from edgedeck.tasks.dataset import SPLIT_WORDS

_NOT_PICTURES = {
    ".csv", ".db", ".ini", ".json", ".md", ".names", ".onnx", ".toml", ".txt", ".xml", ".yaml",
}  # fmt: skip
_FOLDER_NAMES = {"unlabelled", "unlabeled"}
_SPLIT_FOLDERS: dict[str, Split] = {**SPLIT_WORDS, "train_img": "train", "test_img": "test"}


def is_unlabelled(name: Path, classes: Sequence[str] = ()) -> bool:
    """Return whether a file is under unlabelled/, in the data's root or in a split's folder.

    Args:
        name: The file's path, relative to the data's folder.
        classes: A classifier's classes. A folder named for one of them holds that class.
    """
    folders = list(map(as_label, name.parts[:-1]))
    wanted = _FOLDER_NAMES - set(map(as_label, classes))
    return any(
        folder in wanted and (depth == 0 or folders[depth - 1] in _SPLIT_FOLDERS)
        for depth, folder in enumerate(folders)
    )


def find_unlabelled(
    root: Path, listed: Iterable[Path], labels_needed: bool, classes: Sequence[str] = ()
) -> dict[Path, Split | None]:
    """List the pictures in the data's unlabelled/ folders.

    Args:
        root: The data's folder.
        listed: The pictures that the data's layout already includes. They aren't returned again.
        labels_needed: If true, the pictures are left out with a note.
        classes: A classifier's classes. A folder named for one of them holds that class.

    Returns:
        Each picture's path, with the split that one of its folders is named after, or None.
    """
    paths: dict[Path, Split | None] = {}
    for file in list_files(root, faults={}):
        if is_photo(file) and is_unlabelled(name := file.relative_to(root), classes):
            splits = (_SPLIT_FOLDERS.get(as_label(folder)) for folder in name.parts[:-1])
            paths[file] = next(filter(None, splits), None)
    if paths and labels_needed:
        note(f"Leaving out the unlabelled pictures ({len(paths)}), such as {next(iter(paths))}.")
        return {}
    known = set(map(os.path.normpath, listed))
    return {file: split for file, split in paths.items() if os.path.normpath(file) not in known}


def note_unused(root: Path, used: Iterable[Path | None]) -> None:
    """Report the files under a data folder that might be pictures but weren't read."""
    faults: dict[str, str] = {}
    known = {os.path.realpath(path) for path in used if path}
    unused = [
        name.as_posix()
        for file in list_files(root, faults)
        if file.suffix and file.suffix.lower() not in _NOT_PICTURES
        if not is_unlabelled(name := file.relative_to(root)) and os.path.realpath(file) not in known
    ]
    if unused:
        note(
            f"Leaving out the files that the layout doesn't use, or whose kind can't be read "
            f"({len(unused)}): {', '.join(unused[:3])}{', ...' if len(unused) > 3 else '.'}"
        )
    for fault in faults.values():
        note(f"Leaving out {fault}")
