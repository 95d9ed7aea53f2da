"""A graph pass that keeps MC dropout: each Dropout node becomes a product with an input."""

from copy import deepcopy

import onnx
from onnx import helper, numpy_helper
from onnx.utils import Extractor

from edgedeck.core.errors import EdgedeckError
from edgedeck.models.general import DropoutLayer


def with_masks(model: onnx.ModelProto) -> tuple[onnx.ModelProto, list[DropoutLayer]]:
    """A copy that takes a mask of channels for each Dropout node. Masks of ones change nothing."""
    model = onnx.shape_inference.infer_shapes(deepcopy(model), data_prop=True)
    graph, layers = model.graph, list[DropoutLayer]()
    shapes = {value.name: value.type.tensor_type.shape.dim for value in graph.value_info}
    constants = {tensor.name: tensor for tensor in graph.initializer}
    constants |= {n.output[0]: n.attribute[0].t for n in graph.node if n.op_type == "Constant"}
    for node in (node for node in graph.node if node.op_type == "Dropout"):
        source, mask = node.input[0], f"mask{len(layers) + 1}"
        if len(shapes.get(source, ())) != 4 or not (channels := shapes[source][1].dim_value):
            raise EdgedeckError(f"{node.name}: its channels are unknown. Put it after a Conv.")
        rate = numpy_helper.to_array(constants[node.input[1]]).item()
        layers.append(DropoutLayer(rate=rate, channels=channels))
        shape = [1, channels, 1, 1]
        graph.input.append(helper.make_tensor_value_info(mask, onnx.TensorProto.FLOAT, shape))
        node.CopyFrom(helper.make_node("Mul", [source, mask], node.output[:1], node.name))
    return model, layers


def split_at_masks(model: onnx.ModelProto) -> dict[str, onnx.ModelProto]:
    """Cuts a graph of `with_masks` into a trunk, which the passes share, and a head."""
    (image, *masks), nodes = [value.name for value in model.graph.input], model.graph.node
    if not masks:
        return {"trunk": model}
    computed, masked = {image}, set(masks)
    for node in nodes:
        for tensors in (computed, masked):
            if tensors.intersection(node.input):
                tensors.update(node.output)
    read_by_head = (name for n in nodes if masked.intersection(n.input) for name in n.input)
    shared = list(dict.fromkeys(name for name in read_by_head if name in computed - masked))
    extract = Extractor(model).extract_model
    logits = [value.name for value in model.graph.output]
    return {"trunk": extract([image], shared), "head": extract(shared + masks, logits)}
