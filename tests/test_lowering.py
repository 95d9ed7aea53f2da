import copy

import numpy as np
import pytest
import torch
from onnx.reference import ReferenceEvaluator

from edgedeck.runtime.engine import open_engine
from edgedeck.runtime.recipe import WeightRecipe
from edgedeck.runtime.run import Run
from edgedeck.tasks.crack.activations import DECODER, ENCODER
from edgedeck.tasks.crack.head import Head, HeadRecord
from edgedeck.tasks.crack.lowering import lower
from edgedeck.tasks.crack.network import Architecture
from edgedeck.tasks.crack.tiles import bordered
from edgedeck.train.weights import load_network

ARCHITECTURES = {
    "whole": Architecture(),
    "narrow end": Architecture(last=2),
    "side": Architecture(side=((0, 1, 2, 3), (1, 6), (0, 3, 15), (7,), (2, 40))),
    "trunk": Architecture(widths=(4, 5, 7, 1, 9), side=[range(n) for n in (4, 5, 7, 1, 9)]),
}
RUNTIMES = pytest.mark.parametrize("runtime", ["onnx", "openvino"])


def in_torch(network, rgb):
    return network(torch.tensor(rgb)[None])[0].detach().numpy()


def in_float64(network, rgb):
    graph, record = lower(network.double())
    head = Head(HeadRecord(**record), np.float64)
    outputs = ReferenceEvaluator(graph).run(None, {"pixels": bordered(rgb)})
    return head.logits(head.maps(outputs), head.weights)


def in_runtime(runtime, lowered, rgb):
    engine, head = (
        open_engine(runtime, lowered[0].SerializeToString()),
        Head(HeadRecord(**lowered[1])),
    )
    return head.logits(head.maps(engine.run(bordered(rgb))), head.weights), engine


@pytest.fixture(scope="module")
def trained():
    run = Run.open("crack")
    return load_network(run, "trunk"), run.record.variants["trunk"].ranges


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_the_rewrites_are_exact_in_float64(random_network, name):
    network = random_network(ARCHITECTURES[name])
    rgb = np.random.default_rng(0).integers(256, size=(64, 96, 3), dtype=np.uint8)
    np.testing.assert_allclose(in_float64(network, rgb), in_torch(network, rgb), atol=1e-8)


def test_ties_in_pooling_go_where_pytorch_sends_them(random_network, photo):
    network, rgb = random_network(), photo[:64, :64]
    for stage in network.encoder:  # Every map is then flat and positive: all four elements tie.
        stage.norm.weight.data[::2] = 0
        stage.norm.bias.data[::2] = 1
    np.testing.assert_allclose(in_float64(network, rgb), in_torch(network, rgb), atol=1e-8)


def test_lowering_leaves_the_network_alone(trained):
    network, ranges = trained
    before = copy.deepcopy(network.state_dict())
    lower(network, (ranges, WeightRecipe()))
    torch.testing.assert_close(network.state_dict(), before, atol=0, rtol=0)


@RUNTIMES
def test_the_float_graph_gives_torchs_mask(trained, photo, runtime):
    rgb = photo[:192, :320]
    logits, engine = in_runtime(runtime, lower(trained[0]), rgb)
    expected = in_torch(trained[0], rgb)
    assert (expected > 0).any()
    assert np.mean((logits > 0) == (expected > 0)) >= 0.999
    assert np.median(np.abs(logits - expected)) < 1e-3  # bf16 or f16 would be far off.
    assert engine.integer_layers(ENCODER + DECODER) == set()


@RUNTIMES
@pytest.mark.parametrize("keep_float", [[], ["encoder1", "decoder3"], ["encoder4", "decoder1"]])
def test_int8_runs_as_integers_wherever_the_recipe_allows(trained, photo, runtime, keep_float):
    (network, ranges), rgb = trained, photo[:192, :320]
    lowered = lower(network, (ranges, WeightRecipe(keep_float=keep_float)))
    logits, engine = in_runtime(runtime, lowered, rgb)
    assert engine.integer_layers(ENCODER + DECODER) == {*ENCODER, *DECODER} - {*keep_float}
    expected = in_torch(network, rgb)
    assert np.abs(logits - expected).mean() < 0.1 * expected.std()
