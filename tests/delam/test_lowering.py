import numpy as np
import onnx_ir as ir
import pytest
import torch
from onnx.reference import ReferenceEvaluator

from edgedeck.export.probing import Samples
from edgedeck.export.ranges import measure_ranges
from edgedeck.export.source import Source
from edgedeck.models.fusion.architecture import DROPOUT, SPEC
from edgedeck.models.fusion.lowering import FusionLowering
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.run import Run
from edgedeck.tasks.delamination.context import radar_input
from edgedeck.tasks.delamination.patches import zoomed
from edgedeck.tasks.model import draw_masks

pytestmark = pytest.mark.quick


class Masks(torch.nn.Module):
    """Dropout under given masks, one for each call."""

    def __init__(self, masks):
        super().__init__()
        self._masks = iter(masks)

    def forward(self, features):
        return features * torch.tensor(next(self._masks))


def test_the_three_graphs_are_the_network_in_float64(network, rows):
    rows, network = rows[:4], network.double()
    weights = {name: tensor.numpy() for name, tensor in network.state_dict().items()}
    parts = FusionLowering(SPEC, network.architecture).graphs(weights)
    graphs = {name: ReferenceEvaluator(ir.to_proto(part)) for name, part in parts.items()}
    (radar,) = graphs["radar"].run(
        None, {"traces": radar_input(rows, SPEC.preprocessing).astype(float)}
    )
    (thermal,) = graphs["thermal"].run(
        None, {"pictures": zoomed(rows["patch"], SPEC.preprocessing)}
    )
    present, ones = rows["present"].astype(float), np.ones((1, 1, 128))
    inputs = {"tokens": np.stack([radar, thermal], axis=1) * present[..., None], "present": present}
    logits, variance, reliance = graphs["head"].run(
        None, inputs | {"first_mask": ones, "second_mask": ones}
    )
    with torch.no_grad():
        expected = network(*network.preprocess(rows))
        tokens = torch.tensor(inputs["tokens"]) + network.fusion.embeddings
        on_radar = network.fusion.attention.weights(tokens, tokens, torch.tensor(rows["present"]))
    np.testing.assert_allclose(logits[0], expected.logits, atol=1e-8)
    np.testing.assert_allclose(variance[0], expected.variance, atol=1e-8)
    np.testing.assert_allclose(reliance.ravel(), on_radar[..., 0].mean(dim=(1, 2)), atol=1e-8)


def test_the_peaks_measured_on_the_graphs_are_those_in_torch(network, rows):
    expected = {}
    for sensor in ("radar", "thermal"):
        for number, layer in enumerate(network.get_submodule(sensor).layers, start=1):
            layer.register_forward_hook(
                lambda _, __, maps, name=f"{sensor}{number}": expected.update({name: maps})
            )
    network(*network.preprocess(rows))
    whole = Source.of(Run.open("delam")).network("none")
    ranges = measure_ranges(whole.graphs, Samples(whole.lowering, lambda: [rows]))
    for name, maps in expected.items():
        np.testing.assert_allclose(ranges[name][1], maps.detach().amax(dim=(0, 2, 3)), atol=1e-4)
    assert len(expected) == 7


def test_shared_passes_equal_whole_passes_that_leave_batch_norm_alone(network, deck):
    bundle, patches = Bundle.open("delam"), deck["patch"][::10]
    exported = load_predictor(bundle, role="unpruned")
    rows = exported.preprocess(None, None, patches)
    temperature = exported.decision.without["radar"].temperature
    masks = np.float32(draw_masks(exported.pool.model, 5, seed=3) / (1 - DROPOUT))

    @torch.no_grad()
    def epistemic():
        network.fusion.dropout = Masks(masks.reshape(10, 128))
        logits = torch.stack([network(*network.preprocess(rows)).logits for _ in range(5)])
        passes = (logits / temperature).softmax(dim=2)
        entropy = torch.special.entr
        return entropy(passes.mean(dim=0)).sum(dim=1) - entropy(passes).sum(dim=2).mean(dim=0)

    for runtime in ("onnx", "openvino"):
        shared = load_predictor(bundle, runtime, role="unpruned").predict(
            patches=patches, mc=5, seed=3
        )
        np.testing.assert_allclose(shared.epistemic, epistemic(), atol=2e-5)
    network.train()  # The mistake: this wakes batch norm along with dropout.
    assert not np.allclose(shared.epistemic, epistemic(), atol=2e-4)
