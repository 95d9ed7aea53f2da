"""Provides the baselines for edgedeck: PyTorch, and each runtime's stock export and quantizer."""
