"""Writes the manifest that both built-in crack models train on.

python -m bench.tools.crack_data build/data/decks-and-surfaces
"""

import csv
import hashlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from tests.helpers.real_data import crack_data

SHARES = {"test": 0.2, "select": 0.06, "calibrate": 0.06}
SHORTEST, MOST_CRACK = 80, 0.3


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


def traced(image: Path, folder: Path) -> Path | str:
    """Write the mask of a wide, dark crack, which a threshold traces better than a model does."""
    grey = cv2.GaussianBlur(cv2.imread(str(image), cv2.IMREAD_GRAYSCALE), (0, 0), 1.5)
    darkest, concrete = np.percentile(grey, [1, 60])
    dark = (grey < concrete - 0.4 * (concrete - darkest)).view(np.uint8)
    dark = cv2.morphologyEx(dark, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    _, pieces, boxes, _ = cv2.connectedComponentsWithStats(dark)
    mask = dark * (np.hypot(boxes[:, 2], boxes[:, 3]) > SHORTEST)[pieces]
    if not 0 < mask.mean() <= MOST_CRACK:
        return "cracked"
    cv2.imwrite(str(path := folder / f"{image.stem}.png"), 255 * mask)
    return path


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
    (out / "masks").mkdir(parents=True, exist_ok=True)
    with (out / "manifest.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, ["image", "mask", "group", "split", "approximate", "set"])
        writer.writeheader()
        for row in rows():
            if row["set"] == "metu-wide-unmasked":
                row |= {"mask": traced(row["image"], out / "masks"), "approximate": "yes"}
            paths = {key: os.path.relpath(v, out) for key, v in row.items() if isinstance(v, Path)}
            writer.writerow(row | paths)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
