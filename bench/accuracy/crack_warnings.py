"""Measures how often a crack model gives each photo warning, and its accuracy on those photos.

Blur and bad exposure are simulated.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import skimage.data

import edgedeck
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.tasks.dataset import Dataset
from edgedeck.tasks.segmentation.expected_f1 import DOUBTFUL
from edgedeck.tasks.segmentation.ood import statistics
from edgedeck.tasks.segmentation.predictor import Segmenter
from edgedeck.tasks.segmentation.quality import BLURRED, DARK, OUT_OF_DISTRIBUTION, OVEREXPOSED
from tests.helpers.blur import Photo, defocused, levels, shaken
from tests.helpers.crack_scores import f1_scores, photos
from tests.helpers.real_data import crack_data

WARNINGS = {
    "dark": DARK,
    "burnt": OVEREXPOSED,
    "blurred": BLURRED,
    "unlike": OUT_OF_DISTRIBUTION,
    "doubtful": DOUBTFUL,
}
NOT_CONCRETE = (
    "astronaut.png brick.png camera.png cell.png chelsea.png chessboard_RGB.png coffee.png "
    "coins.png color.png grass.png gravel.png horse.png hubble_deep_field.jpg ihc.png logo.png "
    "moon.png motorcycle_left.png page.png retina.jpg rocket.jpg text.png"
)


def recorded(rgb: Photo, rng: np.random.Generator) -> Photo:
    """Add the noise and JPEG compression that a camera applies after any blur."""
    jpeg = encode(levels(rgb + rng.normal(0, 1.5, (*rgb.shape[:2], 1))), ".jpg")
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)[..., ::-1]


def changes(rng: np.random.Generator) -> Iterator[tuple[str, Callable[[Photo], Photo]]]:
    yield "sigma 2, noise and JPEG", lambda rgb: recorded(defocused(rgb, 2), rng)
    yield "9 px, noise and JPEG", lambda rgb: recorded(shaken(rgb, 9, rng.uniform(0, 180)), rng)
    for gain in (0.25, 1.6):
        yield f"levels x {gain}", lambda rgb, g=gain: levels(g * rgb)


def fitted(dataset: Dataset) -> Segmenter:
    return replace(edgedeck.load("crack", 1, runtime="onnx"), statistics=statistics(dataset))


def report(name: str, model: Segmenter, pictures: Iterable[Photo]) -> None:
    by_photo = [model.warnings(photo) for photo in pictures]
    counts = Counter(warning for warnings in by_photo for warning in warnings)
    shares = [counts[str(warning)] / len(by_photo) for warning in WARNINGS.values()]
    print(f"{name:34}{len(by_photo):7}", *(f"{share:8.1%}" for share in shares))


def warned_against_the_rest(name: str, model: Segmenter, labelled: list) -> None:
    """Print the mean F1 within 2 px of the cracked photos, grouped by their warning."""
    scores = defaultdict(list)
    for rgb, truth in (photo for photo in labelled if photo[1].any()):
        cause = "".join(model.warnings(rgb)).partition(":")[0] or "No warning"
        scores[cause].append(f1_scores(np.asarray, [(model.predict(rgb).mask, truth)])[1])
    print(name, *(f"  {key}: {len(f1s)}, F1 {np.mean(f1s):.3f}" for key, f1s in scores.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", nargs="?", default="crack-large")
    parser.add_argument("--final", action="store_true")
    options = parser.parse_args()
    # OpenVINO would compile the graph again for each size of photo.
    model, rng = edgedeck.load(options.model, threads=1, runtime="onnx"), np.random.default_rng(0)
    decks = photos("decks", ["test"] if options.final else ["select", "calibrate"])
    unseen = photos("deepcrack", ["test" if options.final else "train"])
    warned_against_the_rest("decks", model, decks)
    warned_against_the_rest("DeepCrack", model, unseen)

    print(f"{'':34} photos", *(f"{name:>8}" for name in WARNINGS))
    report("decks", model, (rgb for rgb, _ in decks))
    for name, change in changes(rng):
        report(f"  {name}", model, (change(rgb) for rgb, _ in decks))
    field = sorted((crack_data("surfaces") / "mdmcs-spall" / "images").iterdir())
    report("MDMCS's field photos", model, map(read_photo, field))
    bundled = [Path(skimage.data.__file__).with_name(name) for name in NOT_CONCRETE.split()]
    report("scikit-image's pictures", model, map(read_photo, bundled))


if __name__ == "__main__":
    main()
