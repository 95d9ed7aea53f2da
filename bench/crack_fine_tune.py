"""Peak memory and time of fine-tuning on 60 simulated photos of 5000 x 3000. Linux only.

    python bench/crack_fine_tune.py [OPTIONS OF train, by default --epochs 1]

Each photo has a LabelMe file with polygons, a region to ignore, and the photo embedded.
"""

import base64
import json
import sys
import tempfile
from pathlib import Path

import cv2
import numpy as np
from common import peak_memory

from edgedeck.sensors.photo import encode
from edgedeck.sensors.simulate.photos import draw_photo

PHOTOS, WIDTH, HEIGHT = 60, 5000, 3000
SIDE, PIECES = 1000, 8


def write_photos(folder: Path) -> None:
    """Each is laid from a few simulated squares: drawing 900 megapixels would take longer."""
    rng = np.random.default_rng(0)
    pieces = [draw_photo(rng, SIDE, SIDE) for _ in range(PIECES)]
    folder.mkdir()
    for index in range(PHOTOS):
        rgb, shapes = np.empty((HEIGHT, WIDTH, 3), np.uint8), []
        for top in range(0, HEIGHT, SIDE):
            for left in range(0, WIDTH, SIDE):
                piece, mask = pieces[rng.integers(PIECES)]
                rgb[top : top + SIDE, left : left + SIDE] = piece
                shapes += outlines(mask, (left, top))
        shapes.append(
            {"label": "ignore", "shape_type": "rectangle", "points": [[0, 0], [900, 700]]}
        )
        photo, name = encode(rgb, ".jpg"), f"deck-{index:02}"
        labels = {
            "shapes": shapes,
            "imagePath": f"{name}.jpg",
            "imageData": base64.b64encode(photo).decode(),
            "imageWidth": WIDTH,
            "imageHeight": HEIGHT,
        }
        (folder / f"{name}.jpg").write_bytes(photo)
        (folder / f"{name}.json").write_text(json.dumps(labels))


def outlines(mask: np.ndarray, corner: tuple[int, int]) -> list[dict]:
    contours, _ = cv2.findContours(
        mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=corner
    )
    return [{"label": "crack", "points": c[:, 0].tolist()} for c in contours if len(c) > 2]


def main() -> None:
    options = sys.argv[1:] or ["--epochs", "1"]
    with tempfile.TemporaryDirectory() as folder:
        write_photos(Path(folder, "photos"))
        train = ["train", "crack", "--data", "photos", "--init", "crack", *options]
        print(f"{' '.join(train)}:", peak_memory(train, folder))


if __name__ == "__main__":
    main()
