import copy

import pytest
import torch

from edgedeck.models.anet.architecture import SPEC, Architecture
from edgedeck.models.anet.layers import Stage
from edgedeck.models.anet.network import ANet
from edgedeck.models.catalogue import build_network
from edgedeck.train.optimizer import Optimizer
from tests.helpers.plain_anet import AsDrawn, normalised

pytestmark = pytest.mark.quick

MARGIN = SPEC.tiling.margin
FADED = {1: [2], 2: [0, 5, 9], 3: [31], 4: [1, 2, 3, 60]}


@pytest.fixture
def pixels(photo):
    return torch.tensor(normalised(photo[:64, :96]))


@pytest.fixture
def faded(random_network, photo):
    """A network with known dead maps, and what silencing made of it."""
    network = random_network()
    for stage in network.encoder:
        stage.norm.bias.data.abs_().add_(2)
        stage.conv.weight.data.mul_(0.05)
    for stage, maps in {0: [1], **FADED}.items():
        network.encoder[stage].norm.weight.data[maps] = 0
        network.encoder[stage].norm.bias.data[maps] = 0
    return network, ANet.pruner.silence(network, [photo[:192, :320]])


def test_the_stages_have_the_papers_kernels(random_network):
    network = random_network()
    shapes = [tuple(s.conv.weight.shape) for s in [*network.encoder, *reversed(network.decoder)]]
    widths = [3, 4, 8, 16, 32, 64, 32, 16, 8, 4, 4]
    assert shapes == [(widths[i + 1], widths[i], 7, 7) for i in range(10)]
    assert network.head.in_features == 124 + 4


def test_the_folded_network_is_the_one_that_the_paper_draws(random_network, pixels):
    network = random_network().double()
    drawn = AsDrawn(network)(pixels.double())
    assert drawn.std() > 0.1
    torch.testing.assert_close(network(pixels.double()), drawn, atol=1e-9, rtol=0)


def test_training_upsamples_as_predicting_does(random_network, pixels):
    network = random_network(Architecture(dropout=(0,) * 6)).double()
    pixels = pixels.double()
    predicted = network(pixels)
    network.training = True  # Not its batch norms.
    torch.testing.assert_close(network(pixels), predicted, atol=1e-9, rtol=0)


def test_a_narrow_stage_trains_like_plain_batch_norm():
    torch.manual_seed(0)
    stage, maps = Stage(4, 4), torch.randn(4, 4, 128, 128) + 0.1
    plain = copy.deepcopy(stage)
    torch.testing.assert_close(stage(maps), plain.norm(plain.conv(maps)).relu(), atol=0.1, rtol=0)
    torch.testing.assert_close(stage.norm.running_mean, plain.norm.running_mean)
    torch.testing.assert_close(stage.norm.running_var, plain.norm.running_var, atol=1e-3, rtol=0)


def test_no_pixel_is_felt_past_the_tile_margin(random_network):
    network = random_network().double()
    pixels = torch.randn(1, 3, 32, 640).double()
    changed = pixels.clone()
    changed[..., 320:352] = 0
    felt = (network(pixels) != network(changed)).any(dim=1)[0].nonzero()
    assert 320 - MARGIN <= felt.min() < 320 - MARGIN // 2
    assert 352 + MARGIN // 2 < felt.max() < 352 + MARGIN


def test_silencing_finds_the_faded_maps_but_spares_stage_one(faded):
    _, stages = faded
    assert [stage.silenced for stage in stages] == [[], *FADED.values()]
    assert (stages[2].fsr, stages[2].fss_before, stages[2].fss_after) == (3 / 16, 65536, 53248)


def test_side_pruning_shrinks_the_head_and_changes_no_answer(faded, pixels):
    network, stages = faded
    pruned = ANet.pruner.prune(network, stages, "side")
    assert pruned.head.in_features == 128 - 9
    torch.testing.assert_close(pruned(pixels), network(pixels))


def test_trunk_pruning_deletes_the_filters_and_their_decoder_channels(faded, pixels):
    network, stages = faded
    pruned = ANet.pruner.prune(network, stages, "trunk")
    assert pruned.architecture.widths == (4, 7, 13, 31, 60)
    for stage in (1, 2, 3):
        network.decoder[stage + 1].norm.weight.data[FADED[stage]] = 0
        network.decoder[stage + 1].norm.bias.data[FADED[stage]] = 0
    torch.testing.assert_close(pruned.double()(pixels.double()), network.double()(pixels.double()))


def test_mending_a_pruned_trunk_changes_only_its_decoder(faded, pixels):
    pruned = ANet.pruner.prune(*faded, "trunk").train()
    before, optimizer = copy.deepcopy(pruned.state_dict()), Optimizer(pruned)
    pruned(pixels).mean().backward()
    optimizer.step(0.01)
    changed = {name for name, now in pruned.state_dict().items() if not now.equal(before[name])}
    assert {name.split(".")[0] for name in changed - {"head.bias"}} == {"decoder"}


def test_a_run_that_states_only_its_widths_keeps_its_decoder_and_dropout():
    network = build_network(SPEC, {"widths": [4, 8, 16, 32, 64]})
    assert (network.head.in_features, set(network.architecture.dropout)) == (128, {0.1})


def test_the_penalty_presses_the_weaker_maps_of_the_deep_stages(random_network):
    network = random_network()
    assert ANet.pruner.sparsity(network, progress=0) == 0
    ANet.pruner.sparsity(network, progress=0.5).backward()
    gradients = [stage.norm.weight.grad for stage in network.encoder]
    assert [0 if g is None else int(g.count_nonzero()) for g in gradients] == [0, 0, 4, 16, 32]
    last = network.encoder[4].norm
    strength = last.weight + last.bias.relu()
    assert strength[gradients[4] > 0].max() < strength[gradients[4] == 0].min()
