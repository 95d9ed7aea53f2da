import copy

import numpy as np
import onnx_ir as ir
import pytest
from onnx.reference import ReferenceEvaluator

from edgedeck.export.pipeline import Quantization, lower
from edgedeck.export.probing import Samples, open_probe
from edgedeck.export.ranges import measure_ranges
from edgedeck.models.anet.architecture import Architecture
from edgedeck.models.anet.head import Head, HeadRecord
from edgedeck.models.anet.lowering import ANetLowering
from edgedeck.models.anet.model import bordered
from edgedeck.models.graphs import serialize
from edgedeck.runtime.engine import open_engine
from edgedeck.store.recipe import Recipe, WeightRecipe
from edgedeck.store.run import Run
from edgedeck.store.spec import PhotoPreprocessing
from edgedeck.train.weights import load_network
from tests.helpers.models import built_in_task

pytestmark = pytest.mark.quick

ARCHITECTURES = {
    "whole": Architecture(),
    "narrow end": Architecture(last=2),
    "side": Architecture(side=((0, 1, 2, 3), (1, 6), (0, 3, 15), (7,), (2, 40))),
    "trunk": Architecture(widths=(4, 5, 7, 1, 9), side=[range(n) for n in (4, 5, 7, 1, 9)]),
}
RUNTIMES = pytest.mark.parametrize("runtime", ["onnx", "openvino"])
NOISE = np.random.default_rng(0).integers(256, size=(64, 96, 3), dtype=np.uint8)


def weights_of(network):
    return {name: tensor.numpy() for name, tensor in network.state_dict().items()}


def as_drawn(network):
    lowering = ANetLowering(network.spec, network.architecture)
    return lowering.graphs(weights_of(network)), lowering


def lowered(network, ranges=None, keep_float=()):
    graphs, lowering = as_drawn(network)
    recipe = Recipe(weights=WeightRecipe(keep_float=list(keep_float)))
    return lower(graphs, Samples(lowering), ranges and Quantization(recipe, ranges, "onnx"))


def in_float64(network, rgb):
    graphs, lowering = as_drawn(network.double())
    (packing,), grey = lowering.rewrites(int8=False), network.spec.preprocessing.grey
    trunk = packing(graphs["trunk"]).model
    head = Head(HeadRecord(**lowering.head({"trunk": trunk})), dtype=np.float64)
    outputs = ReferenceEvaluator(ir.to_proto(trunk)).run(None, {"pixels": bordered(rgb, grey)})
    return head.logits(outputs, head.weights)


def in_runtime(runtime, lowered, rgb):
    engine = open_engine(runtime, serialize(lowered.parts["trunk"]))
    head = Head(HeadRecord(**lowered.head))
    return head.logits(engine.run(bordered(rgb, 128)), head.weights), engine


@pytest.fixture(scope="module")
def trained():
    run = Run.open("crack")
    return load_network(run, "trunk"), run.record.variants["trunk"].ranges


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_the_rewrites_are_exact_in_float64(random_network, name):
    network = random_network(ARCHITECTURES[name])
    np.testing.assert_allclose(in_float64(network, NOISE), network.logits(NOISE), atol=1e-8)


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_the_graph_before_the_rewrites_is_the_network(random_network, name):
    network = random_network(ARCHITECTURES[name])
    (logits,) = open_probe(as_drawn(network)[0]["trunk"]).run(NOISE[None])
    assert np.median(np.abs(logits[0, 0] - network.logits(NOISE))) < 1e-4


def test_the_graph_takes_in_the_preprocessing_that_the_run_stores(random_network):
    network = random_network()
    usual = in_float64(network, NOISE)
    other = PhotoPreprocessing(order="BGR", grey=100, spread=32)
    network.spec = network.spec.model_copy(update={"preprocessing": other})
    np.testing.assert_allclose(in_float64(network, NOISE), network.logits(NOISE), atol=1e-8)
    assert np.abs(network.logits(NOISE) - usual).mean() > 0.1


def test_ties_in_pooling_go_where_pytorch_sends_them(random_network, photo):
    network, rgb = random_network(), photo[:64, :64]
    for stage in network.encoder:  # Every map is then flat and positive: all four elements tie.
        stage.norm.weight.data[::2] = 0
        stage.norm.bias.data[::2] = 1
    np.testing.assert_allclose(in_float64(network, rgb), network.logits(rgb), atol=1e-8)


def test_lowering_leaves_the_weights_alone(trained):
    network, ranges = trained
    before = copy.deepcopy(weights_of(network))
    lowered(network, ranges)
    np.testing.assert_equal(weights_of(network), before)


def test_the_peaks_measured_on_the_graph_are_those_in_torch(trained):
    network, (rgb,) = trained[0], built_in_task("crack").example(0, small=True)
    graphs, lowering = as_drawn(network)
    ranges = measure_ranges(graphs, Samples(lowering, lambda: [rgb]))
    peaks = [ranges[f"{half}{n}"][1] for half in ("encoder", "decoder") for n in range(1, 6)]
    encoded, decoded = network.trunk(network.preprocess(rgb))
    for ours, maps in zip(peaks, encoded + decoded, strict=True):
        np.testing.assert_allclose(ours, maps.detach().amax(dim=(0, 2, 3)), rtol=0.02, atol=1e-3)


@RUNTIMES
def test_the_float_graph_gives_torchs_mask(trained, photo, runtime):
    rgb, own = photo[:192, :320], lowered(trained[0])
    logits, engine = in_runtime(runtime, own, rgb)
    expected = trained[0].logits(rgb)
    assert (expected > 0).any()
    assert np.mean((logits > 0) == (expected > 0)) >= 0.999
    assert np.median(np.abs(logits - expected)) < 1e-3  # bf16 or f16 would be far off.
    assert engine.integer_layers(own.layers) == set()


@RUNTIMES
@pytest.mark.parametrize("keep_float", [[], ["encoder1", "decoder3"], ["encoder4", "decoder1"]])
def test_int8_runs_as_integers_wherever_the_recipe_allows(trained, photo, runtime, keep_float):
    (network, ranges), rgb = trained, photo[:192, :320]
    logits, engine = in_runtime(runtime, own := lowered(network, ranges, keep_float), rgb)
    assert len(own.layers) == 13
    assert engine.integer_layers(own.layers) == {*own.layers} - {*keep_float}
    expected = network.logits(rgb)
    assert np.abs(logits - expected).mean() < 0.1 * expected.std()
