"""The fusion network's model spec and layer sizes, which can be imported without torch."""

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
"""The number of time steps in the radar encoder's attention."""

RADAR_LAYERS: Final = ((1, 32, 7, 2, 3), (32, 64, 5, 2, 3), (64, WIDTH, 3, 1, 4))
"""Each layer's input channels, output channels, kernel size, stride and dilation. The paper gives
no strides. Without them the receptive field would cover a quarter of one echo, at four times the
cost."""

SILENCED: Final = {
    "radar.layers.1": 1 / 4,
    "thermal.layers.0": 1 / 2,
    "thermal.layers.1": 1 / 2,
    "thermal.layers.2": 5 / 8,
}
"""The fraction of each layer's channels to drive to zero. The remainder is a multiple of 16."""

PATCH_SPREAD: Final = 48
"""The thermal encoder divides a patch's contrast, in 8-bit pixel values, by this."""
DROPOUT: Final = 0.1
"""The dropout rate after each layer of the fusion MLP, in training and in each MC pass."""


class Architecture(Record):
    """The network's options, which bench/accuracy/delam_fusion.py compares."""

    attention: bool = True
    """Whether the two tokens attend to each other, or are only concatenated."""
    position_code: bool = True
    encoder_dropout: float = 0
    radar_inputs: int = 1
    """The first layer's input channels: one as in the paper, or more for a trace with context."""


def position_code() -> NDArray[np.float32]:
    """Return the sinusoidal position encoding (STEPS, WIDTH).

    It tells the network when an echo arrived, which separates shallow defects from deep ones.
    """
    radians = np.arange(STEPS)[:, None] * 100 ** -np.linspace(0, 1, WIDTH // 2)
    return np.hstack([np.sin(radians), np.cos(radians)]).astype(np.float32)
