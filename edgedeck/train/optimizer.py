"""The optimizer uses Muon for kernels and Adam for all other parameters.

Its state is plain tensors, which fit in a safetensors file. torch.optim.Muon isn't used because it
accepts only matrices and computes in bfloat16, which most laptop CPUs emulate.
"""

import torch
from torch import Tensor, nn

_MOMENTUM = 0.9
_SQUARES = 0.99
_DECAY = 0.01
_PRETRAINED_RATE = 0.2


class Optimizer:
    """This optimizer combines Muon and Adam, and keeps all of its state in `state`.

    Args:
        network: The network to optimize.
        pretrained: Text in the names of the pretrained parameters, which get a lower learning rate.
    """

    def __init__(self, network: nn.Module, pretrained: str | None = None) -> None:
        self._pretrained = pretrained
        self._parameters = dict(network.named_parameters())
        self.state = {"steps": torch.zeros(())}
        for name, parameter in self._parameters.items():
            self.state[f"{name}.mean"] = torch.zeros_like(parameter)
            if not _is_kernel(parameter):
                self.state[f"{name}.square"] = torch.zeros_like(parameter)

    @torch.no_grad()
    def step(self, learning_rate: float) -> None:
        steps = float(self.state["steps"].add_(1))
        for name, parameter in self._parameters.items():
            gradient, parameter.grad = parameter.grad, None
            if gradient is None:
                continue
            is_pretrained = self._pretrained is not None and self._pretrained in name
            rate = learning_rate * (_PRETRAINED_RATE if is_pretrained else 1)
            mean = self.state[f"{name}.mean"].lerp_(gradient, 1 - _MOMENTUM)
            if _is_kernel(parameter):
                parameter.mul_(1 - rate * _DECAY)
                direction = _orthogonal(gradient.lerp(mean, _MOMENTUM).flatten(1))
            else:
                square = self.state[f"{name}.square"].lerp_(gradient.square(), 1 - _SQUARES)
                spread = (square / (1 - _SQUARES**steps)).sqrt() + 1e-8
                direction = mean / (1 - _MOMENTUM**steps) / spread
            parameter.sub_(direction.reshape(parameter.shape), alpha=rate)


def _is_kernel(parameter: Tensor) -> bool:
    """Return whether to use Muon: for convolution kernels and for matrices that aren't narrow.

    A matrix with a side of 8 or less is taken to be an embedding or an output layer.
    """
    return parameter.ndim > 2 or (parameter.ndim == 2 and min(parameter.shape) > 8)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Orthogonalize a matrix approximately, by Newton-Schulz iteration."""
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.7750 * gram) @ matrix
    return matrix
