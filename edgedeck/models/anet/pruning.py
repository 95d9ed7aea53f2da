"""Feature silencing and pruning for ANet: drives weak channels to zero, then removes them."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

from edgedeck.models.anet.layers import ANetLayers
from edgedeck.models.losses import sparsity_penalty
from edgedeck.store.records import Prune, Scores
from edgedeck.store.run import SilencedStage
from edgedeck.tasks.segmentation.model import Photo

THRESHOLD = 0.001
"""A channel whose mean response is at or below this is silenced. It is low because a channel that
fires only on cracks has a small mean."""

_FSS_SIDE = 256
"""The image side for which the feature space size (FSS), in values per stage, is reported."""
_PENALTY = 0.02
# The fraction of channels to penalize in stages 3 to 5. The first two stages have none to spare.
_PENALISED = {2: 1 / 4, 3: 1 / 2, 4: 1 / 2}
_F1_MARGIN, _PIECES_MARGIN = 0.005, 1.1


class ANetPruner:
    def sparsity(self, network: ANetLayers, progress: float) -> Tensor:
        """Return an L1 penalty on the weaker channels of each deep stage.

        With batch norm, no channel goes to zero without such a penalty. An encoder channel is
        penalized together with the decoder channel that uses its pooling indices, since `trunk`
        pruning deletes both.
        """
        layers = []
        for stage, share in _PENALISED.items():
            tied = (network.encoder[stage], *network.decoder[stage + 1 : stage + 2])
            strength = torch.stack([s.norm.weight.abs() + s.norm.bias.relu() for s in tied]).sum(0)
            layers.append((strength, share))
        return sparsity_penalty(layers, _PENALTY, progress)

    @torch.no_grad()
    def silence(self, network: ANetLayers, inputs: Iterable[Photo]) -> list[SilencedStage]:
        """Choose one set of silenced channels for all inputs, and zero their head weights."""
        encoded = (network.eval().trunk(network.preprocess(tile))[0] for tile in inputs)
        means = [[maps.mean(dim=(0, 2, 3)) for maps in stages] for stages in encoded]
        head, silencing = network.head.weight[0].split(network.architecture.head_widths), []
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
            silencing.append(silenced_stage)
        return silencing

    def is_acceptable(self, pruned: Scores, whole: Scores) -> bool:
        """Return whether F1 is about as high, and the cracks are hardly more fragmented."""
        as_accurate = (pruned["f1"] or 0) >= (whole["f1"] or 0) - _F1_MARGIN
        return as_accurate and (pruned["pieces"] or 1) <= (whole["pieces"] or 1) * _PIECES_MARGIN

    def prune(
        self, network: ANetLayers, silencing: Sequence[SilencedStage], how: Prune
    ) -> ANetLayers:
        """Return a pruned copy of the network.

        `side` removes the silenced channels from the head, which doesn't change the output.

        `trunk` also deletes their filters, the next stage's inputs, and the decoder channels that
        use their pooling indices. That changes the function, so fine-tune afterwards. Only the
        decoder and the head's bias stay trainable. The rest lost only inactive channels, and is
        frozen so that dropout has the same effect as before.
        """
        widths = network.architecture.widths
        kept = [list(range(width)) for width in widths]
        if how != "none":
            for record in silencing:
                kept[record.stage - 1] = sorted(set(kept[record.stage - 1]) - set(record.silenced))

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
    """Keep only the given input and output channels of one stage's weights, in place."""
    weights[f"{stage}.conv.weight"] = weights[f"{stage}.conv.weight"][outputs][:, inputs]
    for name in ("weight", "bias", "running_mean", "running_var"):
        weights[f"{stage}.norm.{name}"] = weights[f"{stage}.norm.{name}"][outputs]
