"""The network and loss of "Attention Fusion for Bridge Deck Delamination Detection"."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.core.arrays import chunks
from edgedeck.models.fusion.architecture import DROPOUT, SILENCED, SPEC, WIDTH, Architecture
from edgedeck.models.fusion.encoders import Attention, RadarEncoder, ThermalEncoder
from edgedeck.models.network import Network, Schedule
from edgedeck.sensors.labels.deck import CLASSES, UNKNOWN_DEPTH, allowed_classes
from edgedeck.tasks.delamination import context
from edgedeck.tasks.delamination.model import deck_preprocessing, in_each_view
from edgedeck.tasks.delamination.patches import zoomed
from edgedeck.tasks.delamination.readings import Readings

NOISE_WEIGHT: Final = 0.5
ENTROPY_WEIGHT: Final = 0.01

_NOISE_DRAWS = 16
_LABELS = (*CLASSES, "unknown depth")
_ALLOWED = allowed_classes(np.arange(UNKNOWN_DEPTH + 1, dtype=np.uint8))


class Outputs(NamedTuple):
    logits: Tensor
    variance: Tensor
    """The variance of the noise on each logit."""
    attention_entropy: Tensor
    """The mean entropy of the radar's attention over time, in nats."""


class Fusion(nn.Module):
    """Fuses the two sensors' tokens into one feature vector."""

    def __init__(self, attention: bool) -> None:
        super().__init__()
        self.embeddings = nn.Parameter(0.02 * torch.randn(2, WIDTH))
        self.attention = Attention() if attention else None
        self.first, self.second = nn.Linear(2 * WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, tokens: Tensor, present: Tensor) -> Tensor:
        """Map tokens (N, 2, WIDTH) and their `present` flags (N, 2) to features (N, WIDTH)."""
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
    architecture = Architecture(radar_inputs=context.CHANNELS)
    schedule = Schedule(epochs=30, learning_rate=0.01)
    silenced: Mapping[str, float] = {f"{layer}.norm": share for layer, share in SILENCED.items()}

    def __init__(self, architecture: Architecture) -> None:
        super().__init__(architecture)
        self.radar = RadarEncoder(
            architecture.radar_inputs, architecture.position_code, architecture.encoder_dropout
        )
        self.thermal = ThermalEncoder(architecture.encoder_dropout)
        self.fusion = Fusion(architecture.attention)
        self.class_head, self.variance_head = _head(), _head()

    def forward(self, traces: Tensor, patches: Tensor, present: Tensor) -> Outputs:
        """Classify N samples, each of which may lack a sensor.

        Only the rows that have a sensor are passed, so that a missing sensor costs nothing and
        doesn't affect batch norm.

        Args:
            traces: The radar inputs of the samples that have radar (rows, channels, samples).
            patches: The thermal patches of the samples that have one (rows, 64, 64, 3).
            present: Whether each sample has radar, and whether it has a thermal patch (N, 2).
        """
        tokens, entropy = self.tokens(traces, patches, present)
        features = self.fusion(tokens, present)
        variance = functional.softplus(self.variance_head(features))
        return Outputs(self.class_head(features), variance, entropy)

    def tokens(self, traces: Tensor, patches: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        """Return tokens (N, 2, WIDTH), zero for a missing sensor, and the attention entropy."""
        tokens = self.fusion.embeddings.new_zeros(len(present), 2, WIDTH)
        entropy = tokens.new_zeros(())
        # Where the CPU has bfloat16, it halves a step's time. Weights and scoring stay float32.
        use_bfloat16 = self.training and torch.cpu._is_avx512_bf16_supported()
        with torch.autocast("cpu", torch.bfloat16, enabled=use_bfloat16):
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
        """Convert readings to the arguments of `forward`."""
        present, like = readings["present"].copy(), self.fusion.embeddings
        settings = deck_preprocessing(self.spec)
        pictures = zoomed(readings["patch"][present[:, 1]], settings)
        arrays = (context.radar_input(readings[present[:, 0]], settings), pictures, present)
        traces, *others = (torch.from_numpy(array).to(like.device) for array in arrays)
        return [traces.to(like.dtype), *others]


NETWORK = FusionNet


def _head() -> nn.Sequential:
    return nn.Sequential(nn.Linear(WIDTH, 64), nn.ReLU(), nn.Linear(64, len(CLASSES)))


def fusion_loss(
    outputs: Sequence[Tensor], labels: Tensor, weights: Tensor, log_class_weights: Tensor
) -> tuple[Tensor, dict[str, float]]:
    """Compute the training loss.

    Args:
        outputs: The logits (N, 3), their variances (N, 3) and the mean attention entropy.
        labels: Each sample's class (N,), or `UNKNOWN_DEPTH` for a delamination of either depth.
        weights: Each sample's weight (N,).
        log_class_weights: The logarithms of the class weights, which are added to the logits.

    Returns:
        The loss, and for each label the sum of its samples' gradient norms at the logits.
    """
    logits, variance, attention_entropy = outputs
    # Class weights shift the best logits by their logarithm, which no temperature undoes. Adding
    # that here leaves the network's own logits with it already subtracted.
    logits = logits + log_class_weights
    allowed = torch.tensor(_ALLOWED, device=labels.device)[labels]

    def log_likelihood(values: Tensor) -> Tensor:
        return values.log_softmax(dim=-1).masked_fill(~allowed, -torch.inf).logsumexp(dim=-1)

    noise = torch.randn(_NOISE_DRAWS, *logits.shape, device=logits.device)
    corrupted = log_likelihood(logits + (variance + 1e-6).sqrt() * noise)
    under_noise = corrupted.logsumexp(dim=0) - np.log(_NOISE_DRAWS)
    fit = -(weights * (log_likelihood(logits) + NOISE_WEIGHT * under_noise)).mean()

    sizes = torch.autograd.grad(fit, logits, retain_graph=True)[0].norm(dim=1)
    norms = {name: sizes[labels == label].sum().item() for label, name in enumerate(_LABELS)}
    return fit - ENTROPY_WEIGHT * attention_entropy, norms
