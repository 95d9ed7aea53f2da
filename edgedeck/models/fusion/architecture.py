"""The fusion network's description and sizes, which need no torch."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.sensors.labels.deck import CLASSES
from edgedeck.store.records import Record
from edgedeck.store.spec import DeckPreprocessing, ModelSpec

SPEC: Final = ModelSpec(
    task="delam",
    network="fusion",
    classes=list(CLASSES),
    preprocessing=DeckPreprocessing(context=True),
)

WIDTH: Final = 128
HEADS: Final = 8
STEPS: Final = 64
"""The times that the radar's attention compares."""

RADAR_LAYERS: Final = ((1, 32, 7, 2, 3), (32, 64, 5, 2, 3), (64, WIDTH, 3, 1, 4))
"""Inputs, outputs, taps, stride and dilation. The paper gives no strides. Without them the layers
would see a quarter of one echo, at four times the cost."""

SILENCED: Final = {
    "radar.layers.1": 1 / 4,
    "thermal.layers.0": 1 / 2,
    "thermal.layers.1": 1 / 2,
    "thermal.layers.2": 5 / 8,
}
"""The share of each layer's channels that should fade. What is left is a multiple of 16."""

PATCH_SPREAD: Final = 48
"""The thermal encoder divides a patch's contrast, in levels, by this."""
DROPOUT: Final = 0.1
"""After each layer of the fusion's MLP, in training and in each MC pass."""


class Architecture(Record):
    """The network's options. bench/accuracy/delam_fusion.py tries them."""

    attention: bool = True
    """Whether the two tokens attend to each other, or are only concatenated."""
    position_code: bool = True
    encoder_dropout: float = 0
    radar_inputs: int = 1
    """The first layer's channels: the paper's one, or more for a trace in its context."""


def position_code() -> NDArray[np.float32]:
    """(STEPS, WIDTH): sinusoids that tell when an echo came, and so shallow from deep."""
    radians = np.arange(STEPS)[:, None] * 100 ** -np.linspace(0, 1, WIDTH // 2)
    return np.hstack([np.sin(radians), np.cos(radians)]).astype(np.float32)
