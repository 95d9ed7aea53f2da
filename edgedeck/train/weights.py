"""A network to and from a run's files: its weights, and its float ONNX graph."""

import io
import warnings
from copy import deepcopy
from typing import Any

import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.models.network import Network, SegmentationNetwork, build_network
from edgedeck.store.records import Prune
from edgedeck.store.run import Run, variant_member
from edgedeck.tasks.segmentation.model import photo_settings


def to_safetensors(network: Network) -> bytes:
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    return safetensors.torch.save(weights)


def to_onnx(network: Network) -> bytes:
    """A graph for tiles of any size, in which each `Dropout2d` stays as a Dropout node."""
    assert isinstance(network, SegmentationNetwork), "only segmentation has a general export"

    def dropout(module: Any, _: object, output: Tensor) -> Tensor:
        return functional.dropout(output, module.p, training=True)

    network, file = deepcopy(network).cpu().eval(), io.BytesIO()
    for module in network.modules():
        if isinstance(module, nn.Dropout2d):
            module.register_forward_hook(dropout)
    side = 2 * photo_settings(network.spec)[1].stride
    axes = {"images": {2: "rows", 3: "columns"}, "logits": {1: "rows", 2: "columns"}}
    with warnings.catch_warnings(action="ignore"):  # Of the dropout, which is on by intent.
        torch.onnx.export(
            network, (network.preprocess(np.zeros((side, side, 3), np.uint8)),), file,  # type: ignore[arg-type]
            input_names=["images"], output_names=["logits"], dynamic_axes=axes, opset_version=17,
            dynamo=False,
        )  # fmt: skip
    return file.getvalue()


def load_network(run: Run, prune: Prune) -> Network:
    """One of the run's networks, on the CPU and ready to evaluate."""
    network = build_network(run.record.spec, run.record.variants[prune].architecture)
    network.load_state_dict(safetensors.torch.load(run.read(variant_member(prune, "safetensors"))))
    return network.eval()
