"""The encoders that turn a radar trace and a thermal patch into one token each.

The radar encoder's strides, dilations and positional encoding let it see a whole echo and its
arrival time. By default neither encoder has dropout, so T passes cost little more than one.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.models.fusion import architecture
from edgedeck.models.fusion.architecture import HEADS, PATCH_SPREAD, RADAR_LAYERS, STEPS, WIDTH
from edgedeck.tasks.delamination.patches import BACKGROUND

_ENTROPY_SAMPLES = 16


class Layer(nn.Module):
    """A convolution, batch norm and ReLU. A trace is treated as an image one row high."""

    def __init__(self, conv: nn.Conv2d, dropout: float) -> None:
        super().__init__()
        self.conv, self.norm = conv, nn.BatchNorm2d(conv.out_channels)
        self.dropout = nn.Dropout2d(dropout)

    def forward(self, maps: Tensor) -> Tensor:
        activations: Tensor = self.dropout(self.norm(self.conv(maps)).relu_())
        return activations


class Attention(nn.Module):
    """Self-attention in two steps, so that its weights can be read and averaged."""

    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.out = (nn.Linear(WIDTH, WIDTH) for _ in range(4))

    def weights(
        self, query_tokens: Tensor, tokens: Tensor, present: Tensor | None = None
    ) -> Tensor:
        """Compute the attention weights (N, HEADS, Q, L).

        Args:
            query_tokens: The tokens that attend (N, Q, WIDTH).
            tokens: The tokens that are attended to (N, L, WIDTH).
            present: Which of `tokens` exist (N, L). The others get zero weight.
        """
        queries, keys = _by_head(self.query(query_tokens)), _by_head(self.key(tokens))
        scores: Tensor = (queries * (WIDTH // HEADS) ** -0.5) @ keys.mT
        if present is not None:
            scores = scores.masked_fill(~present[:, None, None], -torch.inf)
        return scores.softmax(dim=3)

    def mix(self, weights: Tensor, tokens: Tensor) -> Tensor:
        """Apply attention weights (N, HEADS, Q, L) to the tokens, giving (N, Q, WIDTH)."""
        by_head = weights @ _by_head(self.value(tokens))
        mixed: Tensor = self.out(by_head.transpose(1, 2).flatten(2))
        return mixed


class RadarEncoder(nn.Module):
    """Three convolutions, attention over time, and a mean."""

    def __init__(self, channels: int, coded: bool, dropout: float) -> None:
        super().__init__()
        self.layers = nn.Sequential()
        for inputs, outputs, taps, stride, dilation in RADAR_LAYERS:
            padding = (0, taps // 2 * dilation)
            inputs = inputs if self.layers else channels
            conv = nn.Conv2d(inputs, outputs, (1, taps), (1, stride), padding, (1, dilation))
            self.layers.append(Layer(conv, dropout))
        self.code: Tensor
        code = torch.from_numpy(architecture.position_code()) * coded
        self.register_buffer("code", code, persistent=False)
        self.attention, self.out = Attention(), nn.Linear(WIDTH, WIDTH)

    def forward(self, traces: Tensor) -> tuple[Tensor, Tensor]:
        """Return tokens (N, WIDTH) for traces (N, channels, samples), and the attention entropy.

        The entropy is a mean in nats. It is zero outside training.
        """
        maps = traces.reshape(len(traces), -1, 1, traces.shape[-1])
        maps = self.layers(maps.contiguous(memory_format=torch.channels_last))
        steps = maps[:, :, 0].mT.unflatten(1, (STEPS, -1)).mean(dim=2) + self.code.to(maps.dtype)
        # The token is a mean over queries, so training estimates it from half of them.
        query_tokens = steps[:, int(torch.randint(2, ())) :: 2] if self.training else steps
        weights = self.attention.weights(query_tokens, steps)
        # What follows the weights is linear, so the mean over time can come first.
        mean = self.attention.mix(weights.mean(dim=2, keepdim=True), steps)[:, 0]
        entropy = self.code.new_zeros(())
        if self.training:
            sampled = weights[:_ENTROPY_SAMPLES].float()
            entropy = -(sampled * (sampled + 1e-9).log()).sum(dim=3).mean()
        return self.out(mean), entropy


class ThermalEncoder(nn.Module):
    """Four convolutions, channel attention, spatial attention and a global mean."""

    WIDTHS = (3, 32, 64, WIDTH, WIDTH)

    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.layers = nn.ModuleList(
            Layer(nn.Conv2d(inputs, outputs, 3, padding=1), dropout)
            for inputs, outputs in zip(self.WIDTHS, self.WIDTHS[1:], strict=False)
        )
        self.squeeze, self.excite = nn.Linear(WIDTH, WIDTH // 2), nn.Linear(WIDTH // 2, WIDTH)
        self.places = nn.Conv2d(2, 1, 7, padding=3)
        self.out = nn.Linear(WIDTH, WIDTH)

    def forward(self, patches: Tensor) -> Tensor:
        """Encode patches (N, 64, 64, 3) of 8-bit pixel values as tokens (N, WIDTH)."""
        maps = (patches.permute(0, 3, 1, 2).to(self.out.bias.dtype) - BACKGROUND) / PATCH_SPREAD
        for index, layer in enumerate(self.layers):
            maps = layer(functional.max_pool2d(maps, 2) if index else maps)
        channels = self.excite(self.squeeze(maps.mean(dim=(2, 3))).relu()).sigmoid()
        maps = maps * channels[:, :, None, None]
        places = self.places(torch.stack([maps.mean(dim=1), maps.amax(dim=1)], dim=1)).sigmoid()
        token: Tensor = self.out((maps * places).mean(dim=(2, 3)))
        return token


def _by_head(values: Tensor) -> Tensor:
    return torch.unflatten(values, 2, (HEADS, -1)).transpose(1, 2)
