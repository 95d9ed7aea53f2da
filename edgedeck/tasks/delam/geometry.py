"""The fusion network's sizes, for training and the field alike."""

from typing import Final, Literal

WIDTH: Final = 128
HEADS: Final = 8
STEPS: Final = 64
"""The times that the radar's attention compares."""

DROPOUT: Final = 0.1
"""After each layer of the fusion's MLP, in training and in each MC pass."""

Sensor = Literal["radar", "thermal"]
SENSORS: Final[tuple[Sensor, Sensor]] = ("radar", "thermal")
