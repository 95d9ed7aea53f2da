"""The network of "Attention Fusion for Bridge Deck Delamination Detection"."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.core.chunks import chunks
from edgedeck.models.fusion.architecture import DROPOUT, SPEC, WIDTH, Architecture
from edgedeck.models.fusion.encoders import Attention, RadarEncoder, ThermalEncoder
from edgedeck.models.fusion.loss import fusion_loss
from edgedeck.models.network import Network, Schedule
from edgedeck.sensors.labels.deck import CLASSES
from edgedeck.tasks.classification.model import deck_preprocessing, in_each_view
from edgedeck.tasks.classification.patches import zoomed
from edgedeck.tasks.classification.readings import Readings


class Outputs(NamedTuple):
    logits: Tensor
    variance: Tensor
    """Of the noise on each logit."""
    attention_entropy: Tensor
    """The mean entropy of the radar's attention over time, in nats."""


class Fusion(nn.Module):
    """From a token for each sensor to one vector of features."""

    def __init__(self, attention: bool) -> None:
        super().__init__()
        self.embeddings = nn.Parameter(0.02 * torch.randn(2, WIDTH))
        self.attention = Attention() if attention else None
        self.first, self.second = nn.Linear(2 * WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, tokens: Tensor, present: Tensor) -> Tensor:
        """Tokens (N, 2, WIDTH), and which are `present` (N, 2), to (N, WIDTH)."""
        tokens = tokens + self.embeddings
        if self.attention:
            weights = self.attention.weights(tokens, tokens, present)
            tokens = self.attention.mix(weights, tokens)
        hidden = self.dropout(self.first(tokens.flatten(1)).relu())
        features: Tensor = self.dropout(self.second(hidden).relu())
        return features


class FusionNet(Network):
    """Two encoders, their fusion, and heads for the class and for its variance."""

    spec = SPEC
    architecture = Architecture()
    schedule = Schedule(epochs=30, learning_rate=0.01)

    def __init__(self, architecture: Architecture) -> None:
        super().__init__(architecture)
        self.radar = RadarEncoder(architecture.position_code, architecture.encoder_dropout)
        self.thermal = ThermalEncoder(architecture.encoder_dropout)
        self.fusion = Fusion(architecture.attention)
        self.class_head, self.variance_head = _head(), _head()

    def forward(self, traces: Tensor, patches: Tensor, present: Tensor) -> Outputs:
        """Classifies N samples, of which `present` (N, 2) says which have each sensor.

        Only those rows are given, so that a missing sensor costs nothing and can't sway batch norm.
        """
        tokens, entropy = self.tokens(traces, patches, present)
        features = self.fusion(tokens, present)
        variance = functional.softplus(self.variance_head(features))
        return Outputs(self.class_head(features), variance, entropy)

    def tokens(self, traces: Tensor, patches: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        """(N, 2, WIDTH), zero for a missing sensor, and the entropy of the radar's attention."""
        tokens = self.fusion.embeddings.new_zeros(len(present), 2, WIDTH)
        entropy = tokens.new_zeros(())
        # Where the CPU has bfloat16, it halves a training step. Weights and scoring stay float32.
        quick = self.training and torch.cpu._is_avx512_bf16_supported()
        with torch.autocast("cpu", torch.bfloat16, enabled=quick):
            if len(traces):
                radar, entropy = self.radar(traces)
                tokens[present[:, 0], 0] = radar.to(tokens.dtype)
            if len(patches):
                tokens[present[:, 1], 1] = self.thermal(patches).to(tokens.dtype)
        return tokens, entropy

    def loss(self, batch: Sequence[Tensor]) -> tuple[Tensor, dict[str, float]]:
        return fusion_loss(self(*batch[:3]), *batch[3:])

    @torch.no_grad()
    def logits(self, readings: Readings) -> NDArray[np.float32]:
        parts = []
        for rows in (readings[chunk] for chunk in chunks(len(readings), 32)):
            tokens, _ = self.eval().tokens(*self.preprocess(rows))
            views = (torch.tensor(v, device=tokens.device) for v in in_each_view(rows["present"]))
            parts.append(torch.stack([self.class_head(self.fusion(tokens, v)) for v in views], 1))
        return np.asarray(torch.cat(parts).cpu())

    def preprocess(self, readings: Readings) -> list[Tensor]:
        """The readings as the arguments of `forward`."""
        present, like = readings["present"].copy(), self.fusion.embeddings
        pictures = zoomed(readings["patch"][present[:, 1]], deck_preprocessing(self.spec))
        arrays = (readings["trace"][present[:, 0]], pictures, present)
        traces, *others = (torch.from_numpy(array).to(like.device) for array in arrays)
        return [traces.to(like.dtype), *others]


NETWORK = FusionNet


def _head() -> nn.Sequential:
    return nn.Sequential(nn.Linear(WIDTH, 64), nn.ReLU(), nn.Linear(64, len(CLASSES)))
