"""Measures how often `compare` reports an unchanged crack, and detects one that grew by 25 %.

Two shots, or takes, are simulated from each real photo. Each is warped, re-exposed, blurred, given
noise and recompressed differently. To simulate growth, the last fifth of a labelled crack is
painted out of the earlier take, so the part that the later take adds is a real crack. The labels
are used only to decide what to paint out.

The limits in `edgedeck/scan/changes` were chosen with `--choose`, on DeepCrack's training photos.
Without that option, this scores DeepCrack's test photos and the field photos.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from scipy import ndimage
from skimage.graph import MCP_Geometric
from skimage.morphology import skeletonize

from bench.common import command
from edgedeck.scan.changes.scans import compare
from edgedeck.sensors.photo import read_photo
from tests.helpers.real_data import crack_data

CHOOSE = {"DeepCrack, training": ("deepcrack/train_img", "deepcrack/train_lab", 3)}
REPORT = {
    "DeepCrack, test": ("deepcrack/test_img", "deepcrack/test_lab", 2),
    "Field photos": ("away/field/images", "away/field/masks", 2),
}
"""Each set's photos and labels, and the step between the photos that are used."""
GROWTH, SHORTEST_PX, MM_PER_PX = 0.25, 150, 0.2


def viewpoint(shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """Sample a homography: up to 8 degrees, 10 % zoom, 5 % shift, and some perspective."""
    size = np.array(shape[1::-1], np.float32)
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32) * size
    turn = cv2.getRotationMatrix2D((size / 2).tolist(), rng.uniform(-8, 8), rng.uniform(0.9, 1.1))
    moved = cv2.transform(corners[None], turn)[0] + size * rng.uniform(-0.05, 0.05, 2)
    moved += size * rng.uniform(-0.02, 0.02, (4, 2))
    return cv2.getPerspectiveTransform(corners, moved.astype(np.float32))


def take(rgb: np.ndarray, view: np.ndarray, seed: list[int], path: Path) -> None:
    """Save the photo as another camera would see it, in uneven light."""
    rng, (height, width) = np.random.default_rng(seed), rgb.shape[:2]
    seen = cv2.warpPerspective(
        rgb, view, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT
    )
    seen = cv2.GaussianBlur(seen / np.float32(255), (0, 0), rng.uniform(0.1, 0.6))
    light = cv2.resize(rng.uniform(0.9, 1.1, (2, 2)), (width, height))[..., None]
    seen = 255 * seen ** rng.uniform(0.85, 1.2) * light * rng.uniform(0.8, 1.15)
    seen = seen * rng.uniform(0.96, 1.04, 3) + rng.normal(0, 2, seen.shape)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(seen.clip(0, 255).astype("u1")).save(path, quality=int(rng.integers(70, 96)))


def last_fifth(labels: np.ndarray, common: np.ndarray) -> np.ndarray | None:
    """Return a mask of the last fifth of the longest labelled crack's visible length.

    Return None if that crack is too short.
    """
    skeleton = skeletonize(labels)
    pieces = ndimage.label(skeleton, np.ones((3, 3)))[0]
    lengths = np.bincount(pieces[skeleton & common], minlength=1)
    if lengths.max() < SHORTEST_PX:
        return None
    crack = pieces == lengths.argmax()

    def distances(start: tuple[int, ...]) -> np.ndarray:
        return MCP_Geometric(np.where(crack, 1.0, -1)).find_costs([start])[0]

    from_anywhere = np.where(crack, distances(tuple(np.argwhere(crack)[0])), -1)
    from_tip = distances(np.unravel_index(from_anywhere.argmax(), crack.shape))
    end = from_tip <= np.quantile(from_tip[crack & common], GROWTH / (1 + GROWTH))
    nearest = ndimage.distance_transform_edt(~skeleton, return_indices=True)[1]
    return end[tuple(nearest)] & ndimage.binary_dilation(labels, iterations=5)


def painted_out(rgb: np.ndarray, region: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Fill a region with the surrounding brightness and the texture of nearby sound concrete."""
    cracked = ndimage.binary_dilation(labels, iterations=5)
    sound = (~cracked).astype(np.float32)[..., None]
    weight = ndimage.gaussian_filter(sound, (12, 12, 0))
    level = ndimage.gaussian_filter(rgb * sound, (12, 12, 0)) / weight.clip(1e-6)
    shifts = [(y, x) for y in range(-60, 61, 30) for x in range(-60, 61, 30)]
    shift = min(shifts, key=lambda by: np.roll(cracked, by, (0, 1))[region].sum())
    filled = level + np.roll((rgb - level) * sound, shift, (0, 1))
    blend = ndimage.gaussian_filter(region.astype(np.float32), 1)[..., None]
    return (blend * filled + (1 - blend) * rgb).clip(0, 255).astype("u1")


def prepare(folder: Path, images: str, masks: str, step: int) -> None:
    """Write and scan the takes `same`, `shorter` and `new`, and mark where each crack grew."""
    for number, path in enumerate(sorted(crack_data(images).iterdir())[::step]):
        rgb, rng, name = read_photo(path), np.random.default_rng(number), f"{number:03}"
        labels = np.asarray(Image.open(crack_data(masks) / f"{path.stem}.png").convert("L")) > 127
        views, size = [viewpoint(rgb.shape, rng) for _ in range(2)], rgb.shape[1::-1]
        take(rgb, views[0], [number, 0], folder / f"same/{name}.jpg")
        take(rgb, views[1], [number, 1], folder / f"new/{name}.jpg")
        whole = np.ones(labels.shape, np.uint8)
        seen = [cv2.warpPerspective(whole, np.linalg.inv(view), size) > 0 for view in views]
        if (end := last_fifth(labels, seen[0] & seen[1])) is not None:
            shorter = painted_out(rgb, end, labels)
            take(shorter, views[0], [number, 0], folder / f"shorter/{name}.jpg")
            grown = cv2.warpPerspective(end.astype(np.uint8), views[1], size)
            np.savez_compressed(folder / f"{name}.npz", grown=grown > 0)
    for name in ("same", "shorter", "new"):
        out = str(folder / f"{name}-scan")
        command(["scan", str(folder / name), "--mm-per-px", str(MM_PER_PX), "--out", out])


def score(folder: Path) -> str:
    """Compare the takes, and describe the rates of false alarms and of detections."""
    same = compare(folder / "same-scan", folder / "new-scan")[0]
    grown = compare(folder / "shorter-scan", folder / "new-scan")[0]
    truth = {f"{path.stem}.jpg": np.load(path)["grown"] for path in folder.glob("*.npz")}
    found = {
        change.photo
        for change in grown.changes
        if change.change in ("grown", "new")
        and change.photo in truth
        and ndimage.binary_dilation(truth[change.photo], iterations=5)[change.y_px, change.x_px]
    }
    wrong, refused = len(same.changes), len(grown.not_comparable)
    reasons = Counter(each.reason.rpartition(": ")[2] for each in grown.not_comparable)
    return (
        f"  Unchanged: {wrong} of {same.common_cracks} cracks reported "
        f"({wrong / same.common_cracks:.1%}), in {same.common_photos} pairs; "
        f"{len(same.not_comparable)} more pairs weren't comparable.\n"
        f"  Grown by {GROWTH:.0%}: {len(found)} found in {grown.common_photos} pairs "
        f"({len(found) / grown.common_photos:.1%}); with the {refused} that weren't comparable, "
        f"{len(found) / len(truth):.1%}.\n"
        f"  Why not: {dict(reasons)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choose", action="store_true", help="Use the photos for choosing limits.")
    for name, source in (CHOOSE if parser.parse_args().choose else REPORT).items():
        with tempfile.TemporaryDirectory() as folder:
            prepare(Path(folder), *source)
            print(name, score(Path(folder)), sep="\n", flush=True)


if __name__ == "__main__":
    main()
