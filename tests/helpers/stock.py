"""Quantizes a model as a user would without edgedeck."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnx
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.core.offline import switch_off_telemetry
from edgedeck.export.passes.dropout import without_dropout
from edgedeck.export.passes.fold_constants import FoldConstants

Inputs = tuple[NDArray[Any], ...]


def quantize_static(
    plain: Path, quantized: Path, calibration: Sequence[Inputs], **options: Any
) -> None:
    """Quantize an ONNX file with ONNX Runtime's quantizer, after removing its dropout."""
    switch_off_telemetry()
    from onnxruntime import quantization

    model = one_pass(plain)
    names = [value.name for value in model.graph.input]
    feeds = (dict(zip(names, batch, strict=True)) for batch in calibration)

    class Reader(quantization.CalibrationDataReader):
        def get_next(self) -> dict[str, NDArray[Any]] | None:
            return next(feeds, None)

    quantization.quantize_static(model, quantized, Reader(), **options)


def one_pass(path: Path) -> onnx.ModelProto:
    """Load a graph, remove its Dropout nodes and fold its constants.

    Leaving them in would slow the stock routes unfairly.
    """
    return ir.to_proto(FoldConstants()(without_dropout(ir.load(path))).model)
