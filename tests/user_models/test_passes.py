"""Each pass of the export pipeline alone, on small random graphs."""

from dataclasses import replace

import numpy as np
import onnx_ir as ir
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgedeck.export.channels import ChannelGraph
from edgedeck.export.general import GeneralLowering
from edgedeck.export.passes.cut_argmax import CutArgMax
from edgedeck.export.passes.dropout import (
    AddDropout,
    DropoutToMasks,
    dropout_layers,
    without_dropout,
)
from edgedeck.export.passes.equalize import Equalize
from edgedeck.export.passes.fold_upsampling import FoldUpsampling
from edgedeck.export.passes.pixel_input import PixelInput
from edgedeck.export.passes.silence import Silence, measure_responses
from edgedeck.export.passes.upgrade_opset import UpgradeOpset
from edgedeck.export.passes.widen_floats import WidenFloats
from edgedeck.export.pipeline import Quantization, lower
from edgedeck.export.probing import Samples, Walker, open_probe
from edgedeck.export.ranges import measure_ranges, set_ranges
from edgedeck.export.work import TooLittleQuantized, quantized_share
from edgedeck.models.general import feed
from edgedeck.models.graphs import RANGE, GraphBuilder, declare, passes_applied, serialize
from edgedeck.models.layers import Layer, layers_of
from edgedeck.models.lowering import BY_CHANNEL
from edgedeck.runtime.engine import open_engine
from edgedeck.store.recipe import WeightRecipe, read_recipe
from edgedeck.store.spec import ImageInput, ModelSpec

pytestmark = pytest.mark.quick

INPUT = ImageInput(mean=[0.485, 0.456, 0.406], std=[0.2, 0.25, 0.3], size=(16, 16))
SPEC = ModelSpec(task="classification", network="onnx", classes=["a", "b"], preprocessing=INPUT)
LOWERING = GeneralLowering(SPEC)
BLOCKS = ("residual", "inverted", "grouped", "concat", "transposed", "pooled", "mlp", "dropout")
seeds, few = st.integers(0, 10**6), settings(max_examples=15)
block_lists = st.lists(st.sampled_from(BLOCKS), min_size=1, max_size=4)


class Network(GraphBuilder):
    """A random network of blocks that each keep `width` channels, of very uneven strength."""

    def __init__(self, seed, width=8, dtype=np.float32):
        super().__init__(dtype=dtype)
        self.rng, self.width = np.random.default_rng(seed), width
        self.image = self.input("image", [1, 3, 16, 16])

    def of(self, blocks):
        maps = self.op("Relu", self.conv(self.image, 3))
        for block in blocks:
            maps = getattr(self, block)(maps)
        return self.ending(maps)

    def ending(self, maps):
        pooled = self.op("Flatten", self.op("GlobalAveragePool", maps))
        return self.model([self.op("Gemm", pooled, *self.weights(2, self.width), transB=1)], 2)

    def weights(self, *shape):
        gains = self.rng.lognormal(0, 0.7, shape[0])
        kernel = self.rng.normal(size=shape) / np.sqrt(np.prod(shape[1:]))
        return (kernel.T * gains).T, self.rng.normal(0, 0.2, shape[0])

    def conv(self, maps, inputs=None, side=3, group=1):
        weights = self.weights(self.width, (inputs or self.width) // group, side, side)
        return self.op("Conv", maps, *weights, pads=4 * [side // 2], group=group)

    def residual(self, maps):
        return self.op("Relu", self.op("Add", maps, self.conv(self.op("Relu", self.conv(maps)))))

    def inverted(self, maps):
        wide = self.conv(maps, side=1)
        wide = self.conv(self.op("Mul", wide, self.op("Sigmoid", wide)), group=self.width)
        wide = self.op("HardSwish", wide)
        gate = self.conv(self.op("ReduceMean", wide, axes=[2, 3]), side=1)
        return self.conv(self.op("Mul", wide, self.op("Sigmoid", gate)), side=1)

    def grouped(self, maps):
        return self.op("LeakyRelu", self.conv(maps, group=2))

    def concat(self, maps):
        coarse = self.op("MaxPool", maps, kernel_shape=[2, 2], strides=[2, 2])
        fine = self.op("Resize", self.op("Relu", self.conv(coarse)), None, [1.0, 1.0, 2.0, 2.0])
        return self.op("Relu", self.conv(self.op("Concat", fine, maps, axis=1), 2 * self.width))

    def transposed(self, maps):
        weights = self.weights(self.width, self.width, 3, 3)
        return self.op("Relu", self.op("ConvTranspose", maps, *weights, pads=4 * [1]))

    def pooled(self, maps):
        return self.op("AveragePool", maps, kernel_shape=[3, 3], pads=4 * [1])

    def mlp(self, maps):
        tokens = self.transpose(maps, 0, 2, 3, 1)
        for activation in ("Tanh", "Identity"):
            kernel, bias = self.weights(self.width, self.width)
            tokens = self.op(activation, self.op("Add", bias, self.op("MatMul", tokens, kernel.T)))
        return self.transpose(tokens, 0, 3, 1, 2)

    def dropout(self, maps):
        return self.op("Dropout", maps, 0.2, seed=BY_CHANNEL)


def pictures(seed, count):
    """Smooth pictures with some noise, since neighbouring pixels of a photo are alike."""
    rng = np.random.default_rng(seed)
    coarse = rng.normal(128, 45, (count, 4, 4, 3)).repeat(4, 1).repeat(4, 2)
    return list((coarse + rng.normal(0, 5, coarse.shape)).clip(0, 255).astype(np.uint8))


CALIBRATE, UNSEEN = (Samples(LOWERING, lambda s=s: pictures(s, 32)) for s in (0, 1))


def outputs(model, samples=UNSEEN, rng=None):
    probe = open_probe(model)
    return np.array([probe.run(*each)[0] for each in samples.feeds(model, rng)])


def assert_same(first, second, samples=UNSEEN):
    """Compare two graphs' outputs, under the same random dropout masks."""
    ours, theirs = (outputs(each, samples, np.random.default_rng(0)) for each in (first, second))
    np.testing.assert_allclose(ours, theirs, atol=2e-4 * np.abs(theirs).max())


def quantized(model, target, samples=CALIBRATE, **weights):
    recipe = read_recipe("classification").model_copy(update={"weights": WeightRecipe(**weights)})
    ranges = measure_ranges({"whole": model}, CALIBRATE)
    return lower({"whole": model}, samples, Quantization(recipe, ranges, target))


@few
@given(seeds, block_lists)
def test_importing_preserves_the_outputs_and_leaves_the_graph_alone(seed, blocks):
    plain = Network(seed).of(blocks)
    before, imported = serialize(plain), LOWERING.imported(plain)
    assert serialize(plain) == before
    assert_same(without_dropout(imported), plain)
    assert len(dropout_layers(imported)) == blocks.count("dropout")
    assert ("pool-means" in passes_applied(imported)) == ("inverted" in blocks)


@few
@given(seeds, block_lists, st.booleans())
def test_equalizing_preserves_the_outputs_and_the_ranges_follow(seed, blocks, outputs_too):
    model = LOWERING.imported(Network(seed).of(blocks))
    set_ranges(scaled := model.clone(), measure_ranges({"whole": model}, CALIBRATE))
    assert Equalize(CALIBRATE, outputs_too)(scaled).modified
    assert_same(scaled, model)
    values = ir.convenience.create_value_mapping(scaled.graph)
    for name, measured in measure_ranges({"whole": scaled}, CALIBRATE).items():
        if RANGE in values[name].meta:
            np.testing.assert_allclose(values[name].meta[RANGE], measured, rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize("join", ["first", "second", "none"])
@pytest.mark.parametrize("rounding", ["floor", "ceil", "round_prefer_floor", "round_prefer_ceil"])
@pytest.mark.parametrize("origin", ["asymmetric", "half_pixel"])
def test_folding_an_upsampling_preserves_the_outputs_up_to_the_border(join, rounding, origin):
    network = Network(0)
    skip = network.op("Relu", network.conv(network.image, 3))
    coarse = network.op("MaxPool", network.conv(skip), kernel_shape=[2, 2], strides=[2, 2])
    modes = {"nearest_mode": rounding, "coordinate_transformation_mode": origin}
    fine = network.op("Resize", coarse, None, [1.0, 1.0, 2.0, 2.0], **modes)
    if join != "none":
        fine = network.op("Concat", *[fine, skip][:: 1 if join == "first" else -1], axis=1)
    maps = network.op("Relu", network.conv(fine, 8 if join == "none" else 16))
    model = LOWERING.imported(network.model([network.conv(maps)], 4))
    result = FoldUpsampling(CALIBRATE)(model.clone())
    assert_same(result.model, model)
    resize = next(node for node in model.graph if node.op_type == "Resize")
    probe = open_probe(model, [resize.inputs[0].name, resize.outputs[0].name])
    before, after = probe.run(*next(UNSEEN.feeds(model)))
    assert result.modified == np.array_equal(before.repeat(2, 2).repeat(2, 3), after)
    assert not FoldUpsampling(CALIBRATE, ["conv3"])(model.clone()).modified
    lowered = quantized(model, "openvino")
    assert ("fold-upsampling" in lowered.passes) == result.modified
    assert error_of(lowered, model, "openvino")[0] < 0.05 * outputs(model).std()


@pytest.mark.parametrize("activation", ["Relu", "Tanh"])
def test_an_upsampling_that_reads_a_folded_one_is_folded_too(activation):
    network = Network(0)
    maps = network.op("Relu", network.conv(network.image, 3))
    for _ in range(2):
        fine = network.op("Resize", maps, None, [1.0, 1.0, 2.0, 2.0])
        maps = network.op(activation, network.conv(fine))
    model = LOWERING.imported(network.model([network.conv(maps)], 4))
    folded = FoldUpsampling(CALIBRATE)(model.clone()).model
    assert "Resize" not in {node.op_type for node in folded.graph}
    assert_same(folded, model)
    error, _ = error_of(quantized(model, "openvino"), model, "openvino")
    assert error < 0.05 * outputs(model).std()


@few
@given(seeds, st.sampled_from(["RGB", "BGR"]), st.sampled_from(["NCHW", "NHWC"]))
def test_reading_a_pictures_bytes_preserves_the_outputs_up_to_its_border(seed, order, layout):
    described = INPUT.model_copy(update={"order": order, "layout": layout})
    samples = replace(
        UNSEEN, lowering=GeneralLowering(SPEC.model_copy(update={"preprocessing": described}))
    )
    network = Network(seed)
    if layout == "NHWC":
        network.image = network.transpose(declare(network.image, "f4", [1, 16, 16, 3]), 0, 3, 1, 2)
    model = network.model([network.conv(network.image, 3)], 4)
    result = PixelInput(described)(model.clone())
    assert result.modified and result.model.graph.inputs[0].dtype == ir.DataType.UINT8
    assert_same(result.model, model, samples)


@few
@given(seeds, block_lists)
def test_deleting_channels_whose_filters_are_zero_preserves_the_outputs(seed, blocks):
    model = LOWERING.imported(Network(seed).of(blocks))
    channels = ChannelGraph(model, CALIBRATE.shapes(model))
    dead = np.random.default_rng(seed).random(channels.count) < 0.4
    dead[0] = False
    for layer in layers_of(model):
        live = ~dead[channels.units[layer.output.name]]
        layer.set((layer.kernel.T * live).T, layer.bias * live)
    pruned = Silence(CALIBRATE)(model.clone()).model
    assert_same(pruned, model)
    for before, after in zip(layers_of(model), layers_of(pruned), strict=True):
        assert len(after.kernel) == max(
            np.sum(~dead[channels.units[before.output.name]]),
            after.groups if after.groups == 2 else 1,
        )


def widths_after_silencing(model):
    responses = measure_responses(model, CALIBRATE.feeds(model))
    pruned = Silence(CALIBRATE, responses, 1e-6)(model.clone()).model
    assert_same(pruned, model)
    return [len(layer.kernel) for layer in layers_of(pruned)]


def with_constant_channels(model, layers, constant=0.0):
    for layer in (layers_of(model)[index] for index in layers):
        kernel, bias = layer.kernel.copy(), layer.bias
        kernel[:2], bias[:2], bias[2:] = 0, constant, 1
        layer.set(kernel, bias)
    return model


@pytest.mark.parametrize(
    ("dead", "widths"), [([0], [8, 8, 8]), ([2], [8, 8, 8]), ([1], [8, 6, 8]), ([0, 2], [6, 8, 6])]
)
def test_channels_that_a_sum_ties_go_together_or_stay(dead, widths):
    model = LOWERING.imported(Network(0).of(["residual"]))
    for layer in layers_of(model)[:3]:  # No channel is then dead by chance.
        layer.set(layer.kernel / 4, np.ones(8))
    assert widths_after_silencing(with_constant_channels(model, dead)) == [*widths, 2]


@pytest.mark.parametrize(("side", "width"), [(1, 6), (3, 8)])
def test_a_constant_goes_into_the_next_bias_unless_padding_would_show_it(side, width):
    network = Network(0)
    model = network.ending(
        network.conv(network.op("Tanh", network.conv(network.image, 3)), side=side)
    )
    model = with_constant_channels(LOWERING.imported(model), [0], 0.7)
    assert widths_after_silencing(model) == [width, 8, 2]


def test_without_data_a_channel_that_another_input_could_wake_stays():
    model = LOWERING.imported(Network(0).of([]))
    first = layers_of(model)[0]
    first.set((first.kernel.T * (np.arange(8) > 2)).T, np.array([0, 0, 0, -50, 1, 1, 1, 1]))
    assert len(layers_of(Silence(CALIBRATE)(model).model)[0].kernel) == 5


@few
@given(seeds)
def test_widening_float16_preserves_the_outputs(seed):
    half, exact = (
        Network(seed, dtype=dtype).of(["residual"]) for dtype in (np.float16, np.float32)
    )
    widened = WidenFloats()(half.clone()).model
    assert half.graph.inputs[0].dtype == ir.DataType.FLOAT16
    np.testing.assert_allclose(
        outputs(widened), outputs(exact), atol=0.01 * np.abs(outputs(exact)).max()
    )


@pytest.mark.parametrize("opset", [9, 10])
@pytest.mark.parametrize("mode", ["nearest", "linear"])
def test_upgrading_an_old_resize_preserves_the_outputs(opset, mode):
    network, kind = Network(0), "Upsample" if opset == 9 else "Resize"
    model = network.model([network.op(kind, network.image, [1.0, 1.0, 2.0, 2.0], mode=mode)], 4)
    model.opset_imports[""] = opset
    upgraded = UpgradeOpset()(model.clone()).model
    assert upgraded.opset_imports[""] == 13
    assert_same(upgraded, model)


@pytest.mark.parametrize("axis", [1, -1])
def test_cutting_an_argmax_preserves_the_decisions(axis):
    network = Network(0)
    scores = network.conv(network.image, 3)
    scores = scores if axis == 1 else network.transpose(scores, 0, 2, 3, 1)
    model = network.model([network.cast(network.op("ArgMax", scores, axis=axis, keepdims=0))], 3)
    cut = CutArgMax(channels_last=False)(model.clone()).model
    assert np.array_equal(outputs(cut).argmax(axis=2), outputs(model))


def test_added_dropout_changes_nothing_under_masks_of_ones():
    model = Network(0).of(["residual"])
    place = layers_of(model)[1].output.name
    masked = LOWERING.imported(AddDropout([place], 0.3)(model.clone()).model)
    assert [(layer.rate, layer.shape) for layer in dropout_layers(masked)] == [(0.3, [8, 1, 1])]
    np.testing.assert_allclose(outputs(masked), outputs(model), atol=1e-5)


@few
@given(seeds, block_lists)
def test_walking_a_graph_in_any_order_gives_what_one_run_does(seed, blocks):
    model, rng = LOWERING.imported(Network(seed).of(blocks)), np.random.default_rng(seed)
    walker, feeds = Walker(model, CALIBRATE), list(CALIBRATE.feeds(model))
    for name in rng.choice([node.outputs[0].name for node in model.graph], 5):
        count, probe = rng.integers(1, 5), open_probe(model, [name])
        found = [state[name] for state in walker.fetch([name], count)]
        np.testing.assert_allclose(found, [probe.run(*f)[0] for f in feeds[:count]], atol=1e-4)


def error_of(lowered, model, runtime):
    """Return the root mean square error of the logits on unseen pictures, and the engine."""
    whole = lowered.parts["whole"]
    engine = open_engine(runtime, serialize(whole))
    found = np.array([engine.run(*each)[0].copy() for each in UNSEEN.feeds(whole)])
    return np.sqrt(np.mean((found - outputs(model)) ** 2)), engine


@pytest.mark.parametrize("runtime", ["onnx", "openvino"])
def test_fitting_on_data_beats_plain_rounding_on_unseen_pictures(runtime):
    ratios = []
    for seed, block in enumerate(BLOCKS[:-1]):
        model = LOWERING.imported(Network(seed).of([block, "residual"]))
        both = (quantized(model, runtime, samples) for samples in (CALIBRATE, Samples(LOWERING)))
        fitted, rounded = (error_of(lowered, model, runtime)[0] for lowered in both)
        assert fitted < 0.05 * outputs(model).std()
        ratios.append(fitted / rounded)
    assert np.median(ratios) < 0.6


@pytest.mark.parametrize("runtime", ["onnx", "openvino"])
def test_the_bias_of_a_nearly_dead_channel_is_not_clipped(runtime):
    network = Network(0)
    kernel, bias = network.weights(8, 8, 1, 1)
    kernel[0], bias[0] = 1e-9, 50
    faint = network.op("Conv", network.image, network.weights(8, 3, 1, 1)[0] * 1e-4)
    model = LOWERING.imported(network.ending(network.op("Conv", faint, kernel, bias)))
    for samples in (CALIBRATE, Samples(LOWERING)):
        error, _ = error_of(quantized(model, runtime, samples), model, runtime)
        assert error < 0.02 * np.abs(outputs(model)).max()


def test_plain_onnx_runtime_leaves_a_float_layer_in_float(tmp_path):
    import onnxruntime

    model = LOWERING.imported(Network(0).of(["residual", "residual"]))
    whole = quantized(model, "onnx", keep_float=["conv2"]).parts["whole"]
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath = str(tmp_path / "run.onnx")
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    onnxruntime.InferenceSession(serialize(whole), options)
    kinds = [node.op_type for node in ir.load(tmp_path / "run.onnx").graph]
    assert (kinds.count("QLinearConv"), kinds.count("FusedConv") + kinds.count("Conv")) == (4, 1)


def test_an_average_pool_with_ceil_mode_is_right_in_int8():
    network = Network(0)
    maps = network.op("Relu", network.conv(network.image, 3))
    window = {"kernel_shape": [5, 5], "strides": [5, 5], "ceil_mode": 1, "count_include_pad": 1}
    maps = network.conv(network.op("AveragePool", maps, **window), side=1)
    model = LOWERING.imported(network.model([maps], 4))
    assert error_of(quantized(model, "onnx"), model, "onnx")[0] < 0.03 * outputs(model).std()


def test_a_graph_is_called_int8_only_if_most_of_its_work_is_quantized():
    model = LOWERING.imported(Network(0).of(["transposed", "residual"]))
    # The convolutions take 4 (the bytes of RGBA), 8 (transposed), 8 and 8 input channels.
    assert quantized_share(quantized(model, "onnx").work) == pytest.approx(20 / 28, abs=1e-3)
    with pytest.raises(TooLittleQuantized, match=r"Only 14%.*kept in float"):
        quantized_share(quantized(model, "onnx", keep_float=["conv2", "conv3"]).work)


@given(seeds, st.sampled_from([0, 1]), st.floats(0.5, 2), st.floats(0.5, 2))
def test_a_gemm_with_gains_is_read_and_written_as_the_same_layer(seed, transposed, alpha, beta):
    network = Network(seed)
    kernel, bias = network.weights(2, 768)
    flat, stored = network.op("Flatten", network.image), kernel if transposed else kernel.T
    node = network.node("Gemm", flat, stored, bias[None], transB=transposed, alpha=alpha, beta=beta)
    model = network.model(node.outputs, 2)
    before, layer = open_probe(model).run(*feed(pictures(0, 1)[0], SPEC)), Layer.of(node)
    layer.set(layer.kernel, layer.bias)
    np.testing.assert_allclose(
        open_probe(model).run(*feed(pictures(0, 1)[0], SPEC)), before, atol=1e-4
    )


@pytest.mark.parametrize(
    ("shapes", "aspect", "mask"),
    [
        ([(1, 24, 8, 8)], 1, [24, 1, 1]),
        ([(1, 8, 8, 24)], 1, [1, 1, 24]),
        ([(1, 8, 8, 16)], 1 / 2, [8, 1, 1]),
        ([(1, 8, 16, 16)], 1 / 2, [1, 1, 16]),
        ([(1, 8, 8, 24), (1, 12, 12, 24)], 1, [1, 1, 24]),
    ],
)
def test_channel_dropout_drops_channels_in_either_layout(shapes, aspect, mask):
    graph = GraphBuilder()
    dropped = graph.op("Dropout", graph.input("maps", [None] * 4), 0.2, seed=BY_CHANNEL)
    model = graph.model([graph.op("Relu", dropped)], rank=4)
    DropoutToMasks({dropped.name: shapes}, aspect)(model)
    assert dropout_layers(model)[0].shape == mask
