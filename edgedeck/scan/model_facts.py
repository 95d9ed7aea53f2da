"""Describes the models that a scan used, for its reports."""

from pydantic import BaseModel


class ModelFacts(BaseModel):
    """Describes a model, so that a reader can judge how far to trust the scan."""

    bundle: str
    runtime: str
    precision: str
    threshold: float | None
    """The decision threshold, or None where each class has its own."""
    rule: str
    hysteresis: bool = False
    trained_on: str
    simulated: bool
    only_simulated: bool
    test_f1: float | None
    tested_on: str | None
    verdict: str
    gate: str
    """The verdict in a sentence."""
    passed_over: str | None = None
    """A message that says which of the user's bundles was not used instead, and why."""
