"""Runs a bundle's standalone.onnx in ONNX Runtime and in OpenVINO, without using edgedeck.

python examples/plain_runtimes.py BUNDLE PHOTO
"""

import json
import os
import sys
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"

import numpy as np
import onnxruntime
import openvino
from PIL import Image

graph = Path(sys.argv[1], "standalone.onnx").read_bytes()
session = onnxruntime.InferenceSession(graph)
facts = {k: json.loads(v) for k, v in session.get_modelmeta().custom_metadata_map.items()}

photo = np.array(Image.open(sys.argv[2]).convert("RGB"))
padding = [(0, -side % facts["multiple"]) for side in photo.shape[:2]]
image = np.pad(photo, [*padding, (0, 0)], "edge")[None]

(first,) = session.run(["probability"], {"image": image})
core = openvino.Core()
compiled = core.compile_model(core.read_model(graph), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
second = compiled({"image": image})["probability"]

print(f"Classes: {facts['classes']}. Thresholds: {facts['thresholds']}.")
print(f"probability is {first.shape}; the runtimes differ by {np.abs(first - second).mean():.5f}.")
