"""ONNX Runtime and OpenVINO behind one small interface."""
