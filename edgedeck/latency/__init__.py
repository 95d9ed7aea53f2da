"""This package measures a bundle's latency, throughput and memory on this machine."""
