"""Describes the models that a scan used, for its reports."""

from typing import Self

from pydantic import BaseModel

from edgedeck.store.bundle import Bundle
from edgedeck.store.records import Runtime, lineage, only_simulated
from edgedeck.validate.messages import stored_sentence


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

    @classmethod
    def of(cls, bundle: Bundle, runtime: Runtime) -> Self:
        record = bundle.record
        decision, tested = record.graphs["deployed"].decision, record.comparison
        return cls(
            bundle=bundle.name,
            runtime=runtime,
            precision=record.precision,
            threshold=decision.thresholds.get(decision.rule)
            or (decision.thresholds[record.classes[1]] if len(record.classes) == 2 else None),
            rule=decision.rule,
            hysteresis=decision.hysteresis,
            trained_on=lineage(record.origins),
            simulated=record.simulated,
            only_simulated=only_simulated(record.origins),
            test_f1=tested.scores["deployed"]["f1"] if tested else None,
            tested_on=tested.description if tested else None,
            verdict=record.verdict,
            gate=stored_sentence(record),
        )
