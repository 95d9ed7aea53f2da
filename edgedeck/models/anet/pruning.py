"""Feature silencing and pruning: makes ANet's weak channels fade, then removes those that did."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

from edgedeck.models.anet.layers import ANetLayers
from edgedeck.models.network import fading_penalty
from edgedeck.store.records import Prune, Scores
from edgedeck.store.run import SilencedStage
from edgedeck.tasks.segmentation.model import Photo

THRESHOLD = 0.001
"""A channel whose mean response is at or below this is silenced. It is low because a channel that
fires only on cracks has a small mean."""

_FSS_SIDE = 256
_PENALTY = 0.02
_PENALISED = {2: 1 / 4, 3: 1 / 2, 4: 1 / 2}  # Of stages 3 to 5: the first two have none to spare.
_F1_MARGIN, _PIECES_MARGIN = 0.005, 1.1


class ANetPruner:
    def sparsity(self, network: ANetLayers, progress: float) -> Tensor:
        """An L1 penalty on each deep stage's weaker channels. With batch norm, none fades unaided.

        A channel is penalised together with the decoder channel that its pooling indices place,
        since `trunk` pruning deletes both.
        """
        layers = []
        for stage, share in _PENALISED.items():
            tied = (network.encoder[stage], *network.decoder[stage + 1 : stage + 2])
            strength = torch.stack([s.norm.weight.abs() + s.norm.bias.relu() for s in tied]).sum(0)
            layers.append((strength, share))
        return fading_penalty(layers, _PENALTY, progress)

    @torch.no_grad()
    def silence(self, network: ANetLayers, inputs: Iterable[Photo]) -> list[SilencedStage]:
        """Fixes the silenced set, once for all inputs, and zeroes its weights in the head."""
        encoded = (network.eval().trunk(network.preprocess(tile))[0] for tile in inputs)
        means = [[maps.mean(dim=(0, 2, 3)) for maps in stages] for stages in encoded]
        head, found = network.head.weight[0].split(network.architecture.head_widths), []
        for stage, by_tile in enumerate(zip(*means, strict=True)):
            responses = torch.stack(by_tile).mean(dim=0).tolist()
            strongest = responses.index(max(responses))
            faded = [i for i, mean in enumerate(responses) if mean <= THRESHOLD and i != strongest]
            silenced = faded if stage > 0 else []
            head[stage][silenced] = 0
            area = (_FSS_SIDE >> stage) ** 2
            silenced_stage = SilencedStage(
                stage=stage + 1,
                responses=responses,
                silenced=silenced,
                fss_before=area * len(responses),
                fss_after=area * (len(responses) - len(silenced)),
            )
            found.append(silenced_stage)
        return found

    def is_acceptable(self, pruned: Scores, whole: Scores) -> bool:
        """Whether its F1 is as good, and its cracks are in hardly more pieces."""
        as_accurate = (pruned["f1"] or 0) >= (whole["f1"] or 0) - _F1_MARGIN
        return as_accurate and (pruned["pieces"] or 1) <= (whole["pieces"] or 1) * _PIECES_MARGIN

    def prune(
        self, network: ANetLayers, silencing: Sequence[SilencedStage], how: Prune
    ) -> ANetLayers:
        """A pruned copy. `side` takes the channels out of the head, which changes no answer.

        `trunk` also deletes their filters, the next stage's inputs, and the decoder channels that
        their pooling indices place. That changes the function, so fine-tune afterwards. All but the
        decoder lost only faded maps, and is frozen, so that dropout does what it did before.
        """
        widths = network.architecture.widths
        kept = [list(range(width)) for width in widths]
        if how != "none":
            for found in silencing:
                kept[found.stage - 1] = sorted(set(kept[found.stage - 1]) - set(found.silenced))

        weights = network.state_dict()
        last = list(range(network.architecture.last))
        head = weights["head.weight"].split(network.architecture.head_widths, dim=1)
        columns = [part[:, maps] for part, maps in zip(head, [*kept, last], strict=True)]
        weights["head.weight"] = torch.cat(columns, dim=1)
        side = kept
        if how == "trunk":
            for stage, maps in enumerate(kept):
                _narrow(weights, f"encoder.{stage}", kept[stage - 1] if stage else [0, 1, 2], maps)
                _narrow(weights, f"decoder.{stage}", maps, kept[stage - 1] if stage else last)
            widths = tuple(map(len, kept))
            side = [list(range(width)) for width in widths]

        changes = {"widths": widths, "side": tuple(map(tuple, side))}
        pruned = type(network)(network.architecture.model_copy(update=changes)).to(head[0])
        pruned.spec = network.spec
        pruned.load_state_dict(weights)
        for name, parameter in pruned.named_parameters():
            parameter.requires_grad_(how != "trunk" or name.startswith(("decoder", "head.bias")))
        return pruned.train(network.training)


def _narrow(weights: dict[str, Tensor], stage: str, inputs: list[int], outputs: list[int]) -> None:
    weights[f"{stage}.conv.weight"] = weights[f"{stage}.conv.weight"][outputs][:, inputs]
    for name in ("weight", "bias", "running_mean", "running_var"):
        weights[f"{stage}.norm.{name}"] = weights[f"{stage}.norm.{name}"][outputs]
