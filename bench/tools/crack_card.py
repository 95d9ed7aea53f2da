"""Draws the figure for a built-in crack model's card, which shows failures on simulated concrete.

Each case is simulated many times. The figure shows its first failure, or its first sample if the
model never fails on it.
"""

import argparse
from collections.abc import Callable
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from bench.accuracy.crack_robustness import ALARM
from bench.accuracy.hardships import LOOK_ALIKES, Rgb, Rng
from bench.tools.pretrained import HOME
from edgedeck.scan.cracks.overlays import CRACK, tint
from edgedeck.sensors.simulate.photos import draw_photo, sound_concrete
from tests.helpers.crack_scores import TOLERANCE, Marker, Photo, marker, near
from tests.helpers.drawn_cracks import centre_line, draw

SIDE = 192
DRAWINGS = 50


def sound(rng: Rng) -> Rgb:
    return sound_concrete(rng, (SIDE, SIDE)).clip(0, 255).astype(np.uint8)[..., None].repeat(3, 2)


def cracked(width: float, depth: float, sway: float, rng: Rng) -> Photo:
    line = centre_line(rng.uniform(0, 180), 2 * SIDE, sway, SIDE)
    core = draw(np.full((SIDE, SIDE, 3), 255, np.uint8), line, max(width, 2), 1)[..., 0] < 128
    return draw(sound(rng), line, width, depth), core


def uncracked(change: Callable[[Rgb, Rng], Rgb], rng: Rng) -> Photo:
    return change(sound(rng), rng), np.zeros((SIDE, SIDE), np.bool_)


CASES = {
    "Crooked crack": partial(draw_photo, height=SIDE, width=SIDE),
    "Wavy crack, 16 px wide": partial(cracked, 16, 0.7, 12),
    "Wavy crack, 48 px wide": partial(cracked, 48, 0.7, 12),
    "Faint hairline": partial(cracked, 1, 0.25, 12),
    "Dead-straight crack": partial(cracked, 4, 0.6, 0),
    "Sound concrete": partial(uncracked, lambda rgb, rng: rgb),
    **{name.capitalize(): partial(uncracked, change) for name, change in LOOK_ALIKES.items()},
}


def fails(mark: Marker, photo: Photo) -> bool:
    """Return whether the model misses over half of a crack, or marks sound concrete."""
    mask, truth = mark(photo[0]), photo[1]
    return near(mask, TOLERANCE)[truth].mean() < 0.5 if truth.any() else mask.mean() > ALARM


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="crack")
    parser.add_argument("--out", help="else beside the built-in model's card")
    options = parser.parse_args()
    mark, figure = marker(options.model), Figure((11, 4.7), layout="constrained")
    figure.suptitle("Simulated pictures, with the model's marks in red")
    for axes, (name, case) in zip(figure.subplots(2, 6).flat, CASES.items(), strict=True):
        photos = [case(np.random.default_rng(seed)) for seed in range(DRAWINGS)]
        failed = [photo for photo in photos if fails(mark, photo)]
        rgb, truth = (failed or photos)[0]
        outcome = f"{'missed' if truth.any() else 'marked'} in {len(failed)} of {DRAWINGS}"
        print(f"{name}: {outcome}")
        axes.imshow(tint(rgb.copy(), CRACK * mark(rgb).astype(np.uint8)))
        axes.set_title(f"{name}\n{outcome}", fontsize=10)
        axes.set_axis_off()
    figure.savefig(options.out or HOME / options.model / "failures.jpg", dpi=110)


if __name__ == "__main__":
    main()
