"""Scans a job's photos with any kind of model, in parallel and with a cache."""
