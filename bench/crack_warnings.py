"""The share of photos that get each of the crack model's warnings.

The statistics are fitted here, on cracks/decks, so the figures hold for any model trained on it.
Blur and bad exposure are simulated.
"""

import argparse
import csv
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import skimage.data
from common import built_in_task, crack_data
from numpy.typing import NDArray

import edgedeck
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.tasks.dataset import SPLITS, Dataset, split
from edgedeck.tasks.segmentation.ood import statistics
from edgedeck.tasks.segmentation.predictor import Segmenter
from edgedeck.tasks.segmentation.quality import BLURRED, DARK, OUT_OF_DISTRIBUTION, OVEREXPOSED

Photo = NDArray[np.uint8]

WARNINGS = {"dark": DARK, "burnt": OVEREXPOSED, "blurred": BLURRED, "unlike": OUT_OF_DISTRIBUTION}
NOT_CONCRETE = (
    "astronaut.png brick.png camera.png cell.png chelsea.png chessboard_RGB.png coffee.png "
    "coins.png color.png grass.png gravel.png horse.png hubble_deep_field.jpg ihc.png logo.png "
    "moon.png motorcycle_left.png page.png retina.jpg rocket.jpg text.png"
)


def levels(values: NDArray[Any]) -> Photo:
    return values.round().clip(0, 255).astype(np.uint8)


def defocused(rgb: Photo, sigma: float) -> Photo:
    return cv2.GaussianBlur(rgb, (0, 0), sigma)


def shaken(rgb: Photo, length: int, degrees: float) -> Photo:
    line = np.zeros((length + 2, length + 2), np.float32)
    line[length // 2 + 1, 1:-1] = 1
    turn = cv2.getRotationMatrix2D((length // 2 + 1,) * 2, degrees, 1)
    line = cv2.warpAffine(line, turn, line.shape)
    return cv2.filter2D(rgb, -1, line / line.sum())


def recorded(rgb: Photo, rng: np.random.Generator) -> Photo:
    """With the noise and compression that a camera adds after any blur."""
    jpeg = encode(levels(rgb + rng.normal(0, 1.5, (*rgb.shape[:2], 1))), ".jpg")
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)[..., ::-1]


def changes(rng: np.random.Generator) -> Iterator[tuple[str, Callable[[Photo], Photo]]]:
    for sigma in (1, 1.5, 2, 4, 8):
        yield f"Gaussian blur, sigma {sigma}", lambda rgb, s=sigma: defocused(rgb, s)
    for length in (5, 9, 21):
        yield f"motion, {length} px", lambda rgb, n=length: shaken(rgb, n, rng.uniform(0, 180))
    yield "sigma 2, levels x 0.6", lambda rgb: levels(0.6 * defocused(rgb, 2))
    yield "sigma 2, noise and JPEG", lambda rgb: recorded(defocused(rgb, 2), rng)
    yield "9 px, noise and JPEG", lambda rgb: recorded(shaken(rgb, 9, rng.uniform(0, 180)), rng)
    for gain in (0.15, 0.25, 0.6, 1.2, 1.6, 3.0):
        yield f"levels x {gain}", lambda rgb, g=gain: levels(g * rgb)
    yield "in grey", lambda rgb: np.dstack([cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)] * 3)


def fitted(dataset: Dataset) -> Segmenter:
    return replace(edgedeck.load("crack", 1, runtime="onnx"), statistics=statistics(dataset))


def report(name: str, model: Segmenter, photos: Iterable[Photo]) -> None:
    said = [model.check_photo(photo) for photo in photos]
    counts = Counter(warning for each in said for warning in each)
    shares = [*(counts[warning] for warning in WARNINGS.values()), sum(map(bool, said))]
    print(f"{name:44}{len(said):7}", *(f"{count / len(said):7.1%}" for count in shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--split", nargs="+", choices=SPLITS, default=["select", "calibrate"])
    options = parser.parse_args()

    with (crack_data("decks") / "manifest.csv").open() as file:
        surface_of = {row["image"]: row["surface"] for row in csv.DictReader(file)}
    decks = split(built_in_task("crack").read(crack_data("decks")))
    samples = [sample for name in options.split for sample in decks.splits[name]]
    model, rng = fitted(decks), np.random.default_rng(0)

    print(f"The statistics take {len(json.dumps(statistics(decks)))} bytes.")
    print(f"{'':44} photos", *(f"{name:>7}" for name in (*WARNINGS, "any")))
    report(f"decks, {' and '.join(options.split)}", model, (s.inputs[:] for s in samples))
    for name, change in changes(rng):
        report(f"  {name}", model, (change(sample.inputs[:]) for sample in samples))
    for surface in sorted(set(surface_of.values())):
        photos = [sample.inputs[:] for sample in samples if surface_of[sample.name] == surface]
        others = {
            name: [sample for sample in part if surface_of[sample.name] != surface]
            for name, part in decks.splits.items()
        }
        report(surface, model, photos)
        report("  fitted on the other two", fitted(replace(decks, splits=others)), photos)

    deepcrack = sorted((crack_data("deepcrack") / "train_img").iterdir())
    report("DeepCrack, training images", model, map(read_photo, deepcrack))
    bundled = [Path(skimage.data.__file__).with_name(name) for name in NOT_CONCRETE.split()]
    report("scikit-image's pictures", model, map(read_photo, bundled))
    report("uniform noise", model, rng.integers(0, 256, (20, 256, 256, 3), np.uint8))


if __name__ == "__main__":
    main()
