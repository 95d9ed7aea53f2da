"""The graph passes alone."""

import numpy as np
import onnx
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch import nn

from edgedeck.export import graphs, rewrites
from edgedeck.export.general import GeneralLowering, example_feeds
from edgedeck.export.silence import Silencer
from edgedeck.metrics.ranking import aurc
from edgedeck.models.lowering import open_probe
from edgedeck.store.spec import ImageInput, ModelSpec
from edgedeck.train.to_onnx import to_onnx

pytestmark = pytest.mark.quick

SPEC = ModelSpec(
    task="classification",
    network="onnx",
    classes=["a", "b"],
    preprocessing=ImageInput(mean=[0.5] * 3, std=[0.25] * 3, size=(16, 16)),
)


class Tangle(nn.Module):
    """A residual, a depthwise layer, a gate, a concatenation, a transposed layer and dropout."""

    def __init__(self, padding):
        super().__init__()
        self.stem, self.branch, self.side = (nn.Conv2d(n, 6, 3, padding=1) for n in (3, 6, 3))
        self.depthwise, self.gate = nn.Conv2d(6, 6, 3, padding=1, groups=6), nn.Conv2d(6, 6, 1)
        self.dropout, self.mix = nn.Dropout2d(0.2), nn.Conv2d(12, 6, 3, padding=padding)
        self.up, self.hidden, self.last = (
            nn.ConvTranspose2d(6, 6, 2, 2),
            nn.Linear(6, 6),
            nn.Linear(6, 2),
        )

    def forward(self, images):
        maps = nn.functional.leaky_relu(self.stem(images))
        maps = self.dropout(maps + self.branch(maps))
        side = self.depthwise(self.side(images))
        side = side * self.gate(side.mean((2, 3), keepdim=True)).sigmoid()
        maps = self.up(self.mix(torch.cat([maps, side], 1)).tanh())
        return self.last(self.hidden(maps.mean((2, 3))).tanh())


def silenced(dead, padding=1, constant=0.0):
    """The output channels left in each layer, once the first two of the `dead` are constant."""
    torch.manual_seed(0)
    network = Tangle(padding)
    for layer in (getattr(network, name) for name in dead):
        (layer.weight.data[:, :2] if layer is network.up else layer.weight.data[:2]).zero_()
        layer.bias.data[:2] = constant
    model = onnx.load_from_string(to_onnx(network, {"x": np.zeros((1, 3, 16, 16), "f4")}))
    whole, rng = GeneralLowering.of(SPEC, model), np.random.default_rng(0)
    feeds = [[rng.normal(size=(1, 3, 16, 16)).astype("f4"), *whole.masks()] for _ in range(8)]
    silencer, before = Silencer(whole.model, feeds[0]), whole.model.SerializeToString()
    pruned = silencer.silenced(silencer.responses(feeds), 1e-6)
    assert whole.model.SerializeToString() == before
    unseen = [*example_feeds(SPEC)[0], *whole.masks(rng=None if constant else rng)]
    np.testing.assert_allclose(
        *(open_probe(m).run(*unseen)[0] for m in (pruned, whole.model)), atol=1e-5
    )
    values, kinds = graphs.activations(pruned, unseen), ("Conv", "ConvTranspose", "Gemm")
    return sorted(values[n.output[0]].shape[1] for n in pruned.graph.node if n.op_type in kinds)


@pytest.mark.parametrize(
    ("dead", "narrowed"),
    [
        ([], 0),
        (["stem"], 0),
        (["branch"], 0),
        (["stem", "branch"], 2),
        (["depthwise"], 3),
        (["mix"], 1),
        (["up"], 1),
        (["hidden"], 1),
        (["stem", "branch", "depthwise", "mix", "up", "hidden", "last"], 8),
    ],
)
def test_dead_channels_go_with_all_that_is_tied_to_them_and_change_no_answer(dead, narrowed):
    assert silenced(dead) == [2] + [4] * narrowed + [6] * (8 - narrowed)


def test_a_constant_goes_into_the_next_bias_unless_padding_would_show_it():
    assert silenced(["up", "hidden"], constant=0.7).count(4) == 2
    assert silenced(["stem", "branch"], constant=0.7).count(4) == 0
    assert silenced(["mix"], constant=0.7).count(4) == 0


@given(st.lists(st.booleans(), min_size=1, max_size=60))
def test_aurc_is_the_mean_error_among_the_surest(wrong):
    wrong, counts = np.array(wrong, float), np.arange(1, len(wrong) + 1)
    assert aurc(np.ones(len(wrong)), wrong) == pytest.approx(np.mean(wrong.cumsum() / counts))
    assert aurc(counts[-1:], wrong.sum(keepdims=True)) == pytest.approx(wrong.mean())


class Gated(nn.Module):
    """A stem of three channels, and a squeeze-and-excitation gate written with `mean`."""

    def __init__(self):
        super().__init__()
        self.stem, self.gate, self.last = nn.Conv2d(3, 8, 3), nn.Conv2d(8, 8, 1), nn.Linear(8, 2)

    def forward(self, images):
        maps = self.stem(images).relu()
        return self.last((maps * self.gate(maps.mean((2, 3), keepdim=True)).sigmoid()).mean((2, 3)))


def test_the_rewrites_for_speed_change_no_answer():
    (feed,) = example_feeds(SPEC)
    plain = onnx.load_from_string(to_onnx(Gated(), {"image": feed[0]}))
    fast, ranges = rewrites.with_padded_stems(rewrites.with_pooled_means(plain), {"image": [1, 2]})
    kinds = [node.op_type for node in fast.graph.node]
    assert [kinds.count(kind) for kind in ("Pad", "GlobalAveragePool", "ReduceMean")] == [1, 1, 1]
    assert list(ranges.values()) == [[1, 2]] * 2
    np.testing.assert_allclose(*(open_probe(m).run(*feed)[0] for m in (fast, plain)), atol=1e-6)


def test_only_zeroed_filters_are_deleted_without_data():
    network, (feed,) = (
        nn.Sequential(nn.Conv2d(3, 8, 3), nn.ReLU(), nn.Conv2d(8, 2, 3)),
        example_feeds(SPEC),
    )
    network[0].weight.data[:3] = network[0].bias.data[:3] = 0
    network[0].bias.data[3] = -50  # Asleep on this input, but another could wake it.
    model = onnx.load_from_string(to_onnx(network, {"image": feed[0]}))
    kernels = graphs.constants(Silencer(model, feed).without_zeroed(feed)).values()
    assert {each.shape[:2] for each in kernels if each.ndim == 4} == {(5, 3), (2, 5)}
