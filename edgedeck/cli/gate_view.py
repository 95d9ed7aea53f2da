"""The gate's results as a person reads them."""

from edgedeck.cli.output import Fields, View, apart, table
from edgedeck.store.verdict import Check, GateRecord
from edgedeck.validate import messages


def validate_view(found: Fields) -> View:
    def one(bundle: Fields) -> View:
        yield f"{bundle['name']}: {bundle['precision']}, run in {bundle['runtime']}"
        yield from gate_view(bundle, bundle["precision"], bundle["prune"])

    yield from apart(map(one, found["bundles"]))
    yield f"Open {found['report']}"


def gate_view(fields: Fields, precision: str, prune: str) -> View:
    gate = GateRecord.model_validate(fields)
    for reference, checks in messages.by_reference(gate.checks).items():
        yield messages.heading(reference, gate.against, prune)
        names = messages.columns(reference, gate.against, precision)
        header = ("check", *names, "bounds of change", "margin", "verdict")
        yield table(header, (_row(check, gate.passes) for check in checks))
    if scores := next(iter(gate.unjudged.values()), None):
        if "float" in scores:
            names = messages.columns(next(iter(gate.unjudged)), gate.against, precision)
            rows = [
                (messages.check_name(key, gate.passes), value, scores["int8"][key])
                for key, value in scores["float"].items()
            ]
            yield table(("not judged", *names), rows)
        yield messages.describe_changes(scores["both"])
    yield from messages.outlooks(gate.checks, gate.passes)
    yield from messages.remarks(gate)
    if gate.data.left_out:
        yield f"Left out, as they or their group had been learnt from: {gate.data.left_out}."
    yield fields["sentence"]


def _row(check: Check, passes: int) -> tuple[str, ...]:
    figures = (messages.figure(check.float), messages.figure(check.int8), messages.bounds(check))
    margin = messages.limit(check).split()[-1]
    return messages.check_name(check.name, passes), *figures, margin, check.verdict
