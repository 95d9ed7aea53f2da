"""A pass that upgrades an old graph to opset 13, the first with per-channel quantization.

It should preserve the function. Export checks that against the user's own file.
"""

import onnx_ir as ir
from onnx import version_converter

from edgedeck.core.errors import EdgedeckError
from edgedeck.models.graphs import GraphPass
from edgedeck.runtime.installed import last_line

_MIN_OPSET = 13


class UpgradeOpset(GraphPass):
    name = "upgrade-opset"

    def apply(self, model: ir.Model) -> bool:
        opsets = model.opset_imports
        if opsets.get("", opsets.get("ai.onnx", _MIN_OPSET)) >= _MIN_OPSET:
            return False
        try:
            converted = version_converter.convert_version(ir.to_proto(model), _MIN_OPSET)
        except (RuntimeError, version_converter.ConvertError) as error:
            raise EdgedeckError(
                f"can't be raised to opset {_MIN_OPSET} ({last_line(error)}). "
                "Export it with that opset or a later one."
            ) from error
        model.graph = ir.from_proto(converted).graph
        return True
