"""Keeps the runtimes off the network."""

import os


def switch_off_telemetry() -> None:
    """Call before importing onnxruntime, openvino or nncf: each reports home by default."""
    os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1")
