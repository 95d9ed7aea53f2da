"""This module checks benchmark results against a profile's budget and against a baseline."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from edgedeck.core.errors import EdgedeckError, schema_errors
from edgedeck.core.files import read_text
from edgedeck.latency.machine import Machine
from edgedeck.latency.passes import Throughput
from edgedeck.latency.rows import Row
from edgedeck.store.profile import Budget

_SLOWER = 1.2  # Repeated runs on one machine differ by less than this factor.


class BudgetCheck(BaseModel):
    """A budget check compares one measurement with its limit."""

    bundle: str
    name: str
    value: float | None
    """The measurement. It is None if it couldn't be taken, and the check then fails."""
    limit: float
    ok: bool
    sentence: str


def budget_checks(
    rows: Sequence[Row], pace: Throughput | None, budget: Budget
) -> Iterator[BudgetCheck]:
    """Check a single pass of the deployed graph against a budget.

    Args:
        rows: The rows of one bundle in one runtime. The first must be the deployed graph's single
            pass.
        pace: The throughput, if it was measured.
        budget: The limits on latency, memory and file size.
    """
    row = rows[0]

    def check(name: str, value: float | None, limit: float, unit: str, ok: bool) -> BudgetCheck:
        measured = "wasn't measured" if value is None else f"is {value:.4g} {unit}"
        verb = "keeps" if ok else "misses"
        words = f"{row.bundle} {verb} its budget: its {name} {measured}, against {limit:g}."
        return BudgetCheck(
            bundle=row.bundle, name=name, value=value, limit=limit, ok=ok, sentence=words
        )

    for name, value, limit, unit in (
        ("latency", row.p50_ms, budget.max_latency_ms, "ms"),
        ("memory", row.peak_mb, budget.max_memory_mb, "MB"),
        ("size", row.size_mb, budget.max_size_mb, "MB"),
    ):
        if limit:
            yield check(name, value, limit, unit, value is not None and value <= limit)
    if pace:
        yield check("pace", pace.single, pace.budget, pace.unit, pace.single >= pace.budget)


class Baseline(BaseModel):
    """A baseline is the output of an earlier `bench --json`."""

    machine: Machine
    rows: list[Row]

    @classmethod
    def read(cls, path: Path) -> Self:
        with schema_errors(f"{path}: isn't what `edgedeck bench --json` prints."):
            return cls.model_validate_json(read_text(path, limit_mb=10))

    def compare(self, rows: Sequence[Row]) -> list[BudgetCheck]:
        """Check that no row is much slower than the matching row of the baseline.

        Rows match if their task, input and settings are equal. A row of the same bundle is
        preferred, and a row of another bundle is used only if it is the sole match.

        Raises:
            EdgedeckError: If no row can be compared.
        """
        checks = []
        for row in (row for row in rows if row.method != "repeated"):
            matches = [old for old in self.rows if _key(old) == _key(row)]
            matches = [old for old in matches if old.bundle == row.bundle] or matches
            if len(matches) != 1 or not (then := _cost(matches[0])) or not (now := _cost(row)):
                continue
            which, ratio = f"{row.runtime} {row.precision} {row.method}", now / then
            words = f"{row.bundle}, {which}: {ratio:.2f} times the baseline, against {_SLOWER}."
            check = BudgetCheck(
                bundle=row.bundle,
                name=f"baseline {which}",
                value=ratio,
                limit=_SLOWER,
                ok=ratio <= _SLOWER,
                sentence=words,
            )
            checks.append(check)
        if not checks:
            raise EdgedeckError("The baseline has no row of this task and input to compare with.")
        return checks

    def warnings(self, machine: Machine) -> list[str]:
        if (self.machine.cpu, self.machine.threads) == (machine.cpu, machine.threads):
            return []
        return [f"The baseline is from {self.machine.cpu}, threads: {self.machine.threads}."]


def _key(row: Row) -> tuple[object, ...]:
    return row.task, row.input, row.runtime, row.precision, row.method, row.passes, row.emulated


def _cost(row: Row) -> float | None:
    return row.p50_ms or row.instructions
