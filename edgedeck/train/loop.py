"""This module implements the training loop.

A step's randomness depends only on the seed, the phase and the step number, so a resumed training
continues exactly.
"""

import math
import time
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
import torch

from edgedeck.core.console import note, progress_bar
from edgedeck.core.errors import EdgedeckError
from edgedeck.models.network import Network
from edgedeck.runtime.pool import ModelPool
from edgedeck.store.run import Epoch
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.task import Batches, TrainableTask
from edgedeck.train.checkpoint import Checkpoint
from edgedeck.train.optimizer import Optimizer
from edgedeck.train.progress import epoch_lines
from edgedeck.train.silencing import sparsity

_WARM_UP_STEPS = 30
_DECAY_SHARE = 0.7
_SETTLED = 0.75
_NORM_MOMENTUM = (0.02, 0.1)


@dataclass(frozen=True)
class Phase:
    """A phase of training ends when it reaches its limit on epochs, seconds or steps."""

    name: str
    epochs: float
    seconds: float
    learning_rate: float
    sparse: bool
    max_steps: float = math.inf


@dataclass(frozen=True)
class Loop:
    """A loop trains networks on one source of batches, and saves a checkpoint after each epoch."""

    task: TrainableTask
    batches: Batches
    select: Sequence[Sample]
    checkpoint: Checkpoint

    def run(self, network: Network, phase: Phase) -> None:
        """Train a network for one phase, resuming from the checkpoint if the phase has begun.

        The network is left in eval mode. Its weights are those with the best F1 on the select split
        among the epochs that ended in the last quarter of the phase.

        Raises:
            EdgedeckError: If the loss stops being finite.
        """
        optimizer = Optimizer(network, network.schedule.pretrained)
        history, saved = self.checkpoint.record.history, self.checkpoint.tensors
        if epochs := [epoch for epoch in history if epoch.phase == phase.name]:
            network.load_state_dict(saved[f"{phase.name}/weights"])
            for name, tensor in saved[f"{phase.name}/optimizer"].items():
                optimizer.state[name].copy_(tensor)

        def progress(epoch: Epoch) -> float:
            return self._progress(phase, epoch.steps, epoch.seconds)

        while not epochs or progress(epochs[-1]) < 1:
            epoch = self._epoch(network, optimizer, phase, epochs[-1] if epochs else None)
            # Earlier weights can score as well by chance, but their channels haven't faded yet.
            settled = [other.select_f1 for other in epochs if progress(other) >= _SETTLED]
            if epoch.select_f1 >= max(settled, default=0):
                self.checkpoint.keep(f"{phase.name}/best", network.state_dict())
            self.checkpoint.keep(f"{phase.name}/weights", network.state_dict())
            self.checkpoint.keep(f"{phase.name}/optimizer", optimizer.state)
            epochs.append(epoch)
            history.append(epoch)
            self.checkpoint.write()
            warnings = self.task.warnings(epoch.select)
            note("\n  ".join(epoch_lines(epoch, len(epochs), progress(epoch), warnings)))
        network.load_state_dict(saved[f"{phase.name}/best"])
        network.eval()

    def _epoch(
        self, network: Network, optimizer: Optimizer, phase: Phase, last: Epoch | None
    ) -> Epoch:
        first, started = (last.steps, last.seconds) if last else (0, 0.0)
        started = time.monotonic() - started
        device = next(network.parameters()).device
        stream = [self.checkpoint.record.settings.seed, zlib.crc32(phase.name.encode())]
        losses: list[float] = []
        norms: defaultdict[str, float] = defaultdict(float)
        network.train()
        with progress_bar() as bar:
            shown = bar.add_task(phase.name, total=1)
            for step in range(first, first + self.batches.steps_per_epoch):
                progress = self._progress(phase, step, time.monotonic() - started)
                if progress >= 1 and losses:
                    break
                bar.update(shown, completed=progress)
                _steady_norms(network, step)
                rng = np.random.default_rng([*stream, step])
                torch.manual_seed(int(rng.integers(2**63)))
                batch = [torch.from_numpy(array).to(device) for array in self.batches.draw(rng)]
                with mixed_precision(network):
                    loss, gradients = network.loss(batch)
                for name, gradient in gradients.items():
                    norms[name] += gradient
                losses.append(loss.item())
                if not np.isfinite(losses[-1]):
                    raise EdgedeckError(f"Training diverged at step {step}. Try another --seed.")
                if phase.sparse:
                    penalty = network.pruner.sparsity if network.pruner else sparsity
                    loss = loss + penalty(network, progress)
                torch.autograd.backward(loss)
                with mixed_precision(network):
                    optimizer.step(phase.learning_rate * _schedule(step, progress))
            with mixed_precision(network):
                scores = self.task.monitor(self.task.predictor(ModelPool(network)), self.select)
        return Epoch(
            phase=phase.name,
            steps=first + len(losses),
            seconds=time.monotonic() - started,
            loss=fmean(losses),
            select_f1=scores["f1"] or 0,
            select=scores,
            gradient_shares={name: p / sum(norms.values()) for name, p in norms.items() if p},
        )

    def _progress(self, phase: Phase, steps: int, seconds: float) -> float:
        planned = min(phase.epochs * self.batches.steps_per_epoch, phase.max_steps)
        return max(steps / planned, seconds / phase.seconds)


def mixed_precision(network: Network) -> torch.autocast:
    """Return an autocast context that uses bfloat16 if the schedule and the device allow it."""
    device = next(network.parameters()).device
    wanted = network.schedule.bfloat16 and _has_bfloat16(device)
    return torch.autocast(device.type if wanted else "cpu", torch.bfloat16, enabled=wanted)


def _has_bfloat16(device: torch.device) -> bool:
    """Return whether the device has native bfloat16. Emulation is far slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())


def _steady_norms(network: Network, step: int) -> None:
    """Lower the batch norm momentum as training goes on, since small batches are noisy."""
    for layer in network.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = float(np.clip(10 / (step + 1), *_NORM_MOMENTUM))


def _schedule(step: int, progress: float) -> float:
    """Return the learning rate factor: a short warm-up, a plateau, then linear decay to zero."""
    return min((step + 1) / _WARM_UP_STEPS, 1) * min(max(1 - progress, 0) / _DECAY_SHARE, 1)
