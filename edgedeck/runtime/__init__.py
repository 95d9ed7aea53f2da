"""This package runs graphs in ONNX Runtime or OpenVINO through one interface."""
