"""These views format the gate's results for the terminal."""

from edgedeck.cli.output import Fields, View, apart, table
from edgedeck.store.verdict import Check, GateRecord
from edgedeck.validate import messages


def validate_view(found: Fields) -> View:
    def one(bundle: Fields) -> View:
        yield f"{bundle['name']}: {bundle['precision']}, run in {bundle['runtime']}"
        yield from gate_view(bundle, bundle["precision"])

    yield from apart(map(one, found["bundles"]))
    yield f"Open {found['report']}"


def gate_view(fields: Fields, precision: str) -> View:
    """Show the verdict, one line per check, and the next step. The HTML report has the details."""
    gate = GateRecord.model_validate(fields)
    yield fields["sentence"]
    if gate.checks:
        names = messages.columns(gate.checks[0].reference, gate.against, precision)
        header = ("check", *names, "change", "at worst", "margin", "verdict")
        yield table(header, (_row(check, gate.passes) for check in gate.checks))
    yield from messages.not_checked(gate)
    yield from (f"Warning: {warning}" for warning in gate.warnings)
    if gate.data.left_out:
        yield f"Samples left out, because the model has seen their group: {gate.data.left_out}."
    if fields["advice"]:
        yield fields["advice"]


def _row(check: Check, passes: int) -> tuple[str, ...]:
    name = messages.check_name(check.name, passes) + " (unpruned)" * (check.reference == "unpruned")
    worst = check.high if check.worse == "higher" else check.low
    figures = [messages.figure(check.float), messages.figure(check.int8)]
    figures += [messages.figure(check.delta, "+"), messages.figure(worst, "+")]
    return name, *figures, messages.limit(check).split()[-1], check.verdict
