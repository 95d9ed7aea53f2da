"""The network of "Attention Fusion for Bridge Deck Delamination Detection"."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.runtime.records import Record
from edgedeck.tasks.delam.encoders import Attention, RadarEncoder, ThermalEncoder
from edgedeck.tasks.delam.geometry import DROPOUT, WIDTH
from edgedeck.tasks.delam.labels import CLASSES


class Architecture(Record):
    """The defaults are the product. The rest are the arms of bench/delam_fusion.py."""

    attention: bool = True
    """Whether the two tokens attend to each other, or are only concatenated."""
    position_code: bool = True
    encoder_dropout: float = 0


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


class FusionNet(nn.Module):
    """Two encoders, their fusion, and heads for the class and for its variance."""

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture = architecture
        self.radar = RadarEncoder(architecture.position_code, architecture.encoder_dropout)
        self.thermal = ThermalEncoder(architecture.encoder_dropout)
        self.fusion = Fusion(architecture.attention)
        self.class_head, self.variance_head = _head(), _head()

    def forward(self, traces: Tensor, patches: Tensor, present: Tensor) -> Outputs:
        """`present` (N, 2) says which samples have a trace and which a patch.

        Only those are given, so that a missing sensor costs nothing and can't sway batch norm.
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


def _head() -> nn.Sequential:
    return nn.Sequential(nn.Linear(WIDTH, 64), nn.ReLU(), nn.Linear(64, len(CLASSES)))
