"""Writes the manifest that both built-in crack models train on.

python -m bench.tools.crack_data build/data/decks-and-surfaces
"""

import csv
import hashlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from tests.helpers.real_data import crack_data

SHARES = {"test": 0.2, "select": 0.06, "calibrate": 0.06}


def split_of(group: str) -> str:
    """Assign a source photo to a split, by a hash of its name.

    METU doesn't identify its source photos, so all of it is used for training, as are the four
    MDMCS photos.
    """
    place = int(hashlib.sha256(group.encode()).hexdigest(), 16) % 1000 / 1000
    for name, share in SHARES.items():
        if (place := place - share) < 0 and not group.startswith(("metu", "mdmcs")):
            return name
    return "train"


def rows() -> Iterator[dict[str, object]]:
    decks, surfaces = crack_data("decks"), crack_data("surfaces")
    with (decks / "manifest.csv").open() as file:
        for row in csv.DictReader(file):
            files = {key: decks / row[key] for key in ("image", "mask")}
            yield {**files, "group": row["group"], "split": row["split"], "set": "decks"}
    for image in sorted([*surfaces.glob("*/images/*"), *surfaces.glob("*/tiles/*")]):
        name, group = image.parents[1].name, image.stem.split("_")[0]
        if name == "mdmcs-spall":  # Its masks mark spalls, and leave its cracks unlabelled.
            continue
        mask = image.parents[1] / "masks" / f"{image.stem}.png"
        words = {"clear": "clear", "unmasked": "cracked"}
        yield {
            "image": image,
            "mask": words.get(name.rpartition("-")[2], mask),
            "group": group,
            "split": split_of(f"mdmcs-{group}" if name == "mdmcs-cracks" else group),
            "approximate": "yes" * name.endswith("traced"),
            "set": name,
        }


def main(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with (out / "manifest.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, ["image", "mask", "group", "split", "approximate", "set"])
        writer.writeheader()
        for row in rows():
            paths = {key: os.path.relpath(v, out) for key, v in row.items() if isinstance(v, Path)}
            writer.writerow(row | paths)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
