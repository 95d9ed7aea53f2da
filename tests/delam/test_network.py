import numpy as np
import pytest
import torch

from edgedeck.models.fusion.architecture import Architecture
from edgedeck.models.fusion.network import FusionNet
from edgedeck.tasks.delamination.augment import DeckBatches
from edgedeck.train.optimizer import Optimizer
from tests.helpers.models import built_in_task

pytestmark = pytest.mark.quick


def batch(rows, labels):
    network = FusionNet(Architecture())
    labels = torch.full((len(rows),), labels)
    return [*network.preprocess(rows), labels, torch.ones(len(rows)), torch.zeros(3)]


CONTEXT = 4 * 32 * 7  # The first layer's weights for four more channels.


def test_each_part_has_the_papers_parameters(network):
    counts = {n: sum(p.numel() for p in part.parameters()) for n, part in network.named_children()}
    assert counts == {
        "radar": 118_272 + CONTEXT,
        "thermal": 274_723,
        "fusion": 115_712,
        "class_head": 8_451,
        "variance_head": 8_451,
    }
    assert sum(parameter.numel() for parameter in network.parameters()) == 525_609 + CONTEXT


def test_attention_over_two_tokens_is_sixteen_sigmoid_gates(network):
    torch.manual_seed(0)
    attention, tokens = network.fusion.attention.double(), torch.randn(5, 2, 128).double()
    queries, keys, values = (
        layer(tokens).view(5, 2, 8, 16)
        for layer in (attention.query, attention.key, attention.value)
    )
    gates = torch.sigmoid((queries * (keys[:, :1] - keys[:, 1:])).sum(dim=3, keepdim=True) / 4)
    gated = attention.out((gates * values[:, :1] + (1 - gates) * values[:, 1:]).flatten(2))
    torch.testing.assert_close(attention.mix(attention.weights(tokens, tokens), tokens), gated)

    stock = torch.nn.MultiheadAttention(128, 8, batch_first=True).double()
    projections = (attention.query, attention.key, attention.value)
    stock.in_proj_weight.data = torch.cat([layer.weight for layer in projections])
    stock.in_proj_bias.data = torch.cat([layer.bias for layer in projections])
    stock.out_proj.load_state_dict(attention.out.state_dict())
    torch.testing.assert_close(stock(tokens, tokens, tokens)[0], gated)


def test_the_entropy_term_spreads_attention(rows):
    torch.manual_seed(0)
    network = FusionNet(FusionNet.architecture)
    network.radar.attention.query.weight.data *= 20
    rows["present"] = True, False
    inputs, optimizer = batch(rows, 0), Optimizer(network)
    inputs[4].zero_()  # With no weight on any sample, only the entropy term is left.
    before = network(*inputs[:3]).attention_entropy.item()
    for _ in range(10):
        network.loss(inputs)[0].backward()
        optimizer.step(0.03)
    assert before + 0.3 < network(*inputs[:3]).attention_entropy.item() <= np.log(64)


def test_the_position_code_tells_an_early_echo_from_a_late_one():
    traces = torch.zeros(2, 512)
    traces[0, 160], traces[1, 320] = 3, 3
    gaps = []
    for position_code in (False, True):
        torch.manual_seed(0)
        tokens, _ = FusionNet(Architecture(position_code=position_code)).eval().radar(traces)
        gaps.append((tokens[0] - tokens[1]).norm().item())
    assert gaps[0] < 1e-5 < gaps[1] / 10


@pytest.mark.parametrize(
    ("logits", "costly"), [((9, 0, 0), True), ((0, 9, 0), False), ((0, 0, 9), False)]
)
def test_an_unknown_depth_allows_either_depth_but_not_intact(network, rows, logits, costly):
    for head, bias in ((network.class_head, logits), (network.variance_head, (-9, -9, -9))):
        head[-1].weight.data.zero_()
        head[-1].bias.data = torch.tensor(bias, dtype=torch.float32)
    value, norms = network.loss(batch(rows, 3))
    assert value.item() == pytest.approx(1.5 * (9 - np.log(2)) * costly, abs=0.01)
    assert [name for name, pull in norms.items() if pull] == ["unknown depth"]


def test_predicted_noise_softens_a_confident_mistake(network, rows):
    def cost(variance):
        torch.manual_seed(0)
        network.variance_head[-1].weight.data.zero_()
        network.variance_head[-1].bias.data.fill_(variance)
        return network.loss(batch(rows, 2))[0].item()

    network.class_head[-1].weight.data.zero_()
    network.class_head[-1].bias.data = torch.tensor([6.0, 0, 0])
    assert cost(9) < cost(-9) - 1


def test_the_logit_offset_is_the_logarithm_of_the_weight_that_a_class_really_gets(decks):
    samples = built_in_task("delam").read(decks).samples
    batches, rng = DeckBatches(samples, FusionNet.spec.preprocessing), np.random.default_rng(0)
    drawn = [batches.draw(rng) for _ in range(100)]
    pull = sum(np.bincount(each.labels, each.weights, 3) for each in drawn)
    frequency = np.bincount(np.concatenate([sample.labels for sample in samples]))
    weights, offset = np.log(pull / frequency), drawn[0].log_class_weights
    np.testing.assert_allclose(weights - weights[0], offset - offset[0], atol=0.1)
    np.testing.assert_allclose(
        offset - offset[0], -2 / 3 * np.log(frequency / frequency[0]), atol=0.01
    )
    assert {tuple(each) for each in drawn[0].present.tolist()} == {(1, 1), (1, 0), (0, 1)}
