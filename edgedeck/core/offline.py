"""Keeps the runtimes off the network."""

import os


def switch_off_telemetry() -> None:
    """Stops onnxruntime, openvino and nncf from reporting home. Call it before importing them."""
    os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1")
