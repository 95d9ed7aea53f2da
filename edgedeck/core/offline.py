"""This module keeps the inference runtimes from using the network."""

import os


def switch_off_telemetry() -> None:
    """Disable the telemetry of onnxruntime, openvino and nncf. Call it before importing them."""
    os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1")
