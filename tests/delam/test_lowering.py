import numpy as np
import torch
from onnx.reference import ReferenceEvaluator

from edgedeck.runtime.bundle import Bundle
from edgedeck.tasks.delam.activations import as_tensors
from edgedeck.tasks.delam.decision import settings
from edgedeck.tasks.delam.graphs import dropout_masks
from edgedeck.tasks.delam.lowering import lower
from edgedeck.tasks.delam.patches import contrast, zoomed
from edgedeck.tasks.delam.readings import readings
from edgedeck.tasks.loading import load_model


class Masks(torch.nn.Module):
    """Dropout under given masks, one for each call."""

    def __init__(self, masks):
        super().__init__()
        self._masks = iter(masks)

    def forward(self, features):
        return features * torch.tensor(next(self._masks))


def test_the_three_graphs_are_the_network_in_float64(network, rows):
    rows, network = rows[:4], network.double()
    graphs = {name: ReferenceEvaluator(part) for name, part in lower(network)[0].items()}
    (radar,) = graphs["radar"].run(None, {"traces": rows["trace"].astype(float)})
    (thermal,) = graphs["thermal"].run(None, {"pictures": zoomed(rows["patch"])})
    present, ones = rows["present"].astype(float), np.ones((1, 1, 128))
    inputs = {"tokens": np.stack([radar, thermal], axis=1) * present[..., None], "present": present}
    logits, variance, reliance = graphs["head"].run(
        None, inputs | {"first_mask": ones, "second_mask": ones}
    )
    with torch.no_grad():
        expected = network(*as_tensors(network, rows))
        tokens = torch.tensor(inputs["tokens"]) + network.fusion.embeddings
        on_radar = network.fusion.attention.weights(tokens, tokens, torch.tensor(rows["present"]))
    np.testing.assert_allclose(logits[0], expected.logits, atol=1e-8)
    np.testing.assert_allclose(variance[0], expected.variance, atol=1e-8)
    np.testing.assert_allclose(reliance.ravel(), on_radar[..., 0].mean(dim=(1, 2)), atol=1e-8)


def test_shared_passes_equal_whole_passes_that_leave_batch_norm_alone(network, deck):
    bundle, patches = Bundle.open("delam"), deck["patch"][::10]
    rows = readings(None, contrast(patches, ""))
    temperature = settings(bundle.record.graphs["unpruned"].decision, rows["present"])[0, 0]

    @torch.no_grad()
    def epistemic():
        network.fusion.dropout = Masks(dropout_masks(5, 3)[:, 1:].swapaxes(0, 1).reshape(10, 128))
        logits = torch.stack([network(*as_tensors(network, rows)).logits for _ in range(5)])
        passes = (logits / temperature).softmax(dim=2)
        entropy = torch.special.entr
        return entropy(passes.mean(dim=0)).sum(dim=1) - entropy(passes).sum(dim=2).mean(dim=0)

    for runtime in ("onnx", "openvino"):
        shared = load_model(bundle, runtime, role="unpruned").predict(patches=patches, mc=5, seed=3)
        np.testing.assert_allclose(shared.epistemic, epistemic(), atol=2e-5)
    network.train()  # The mistake: this wakes batch norm along with dropout.
    assert not np.allclose(shared.epistemic, epistemic(), atol=2e-4)
