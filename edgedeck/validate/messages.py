"""Puts the gate's results into words, for the HTML page, the terminal and the JUnit file."""

import math
from collections.abc import Sequence
from pathlib import Path

from edgedeck.store.bundle import BundleRecord
from edgedeck.store.records import Scores
from edgedeck.store.verdict import Check, ErrorDetection, GateRecord, Reference, Refit, TestData
from edgedeck.validate.intervals import unseen_share

NOT_GATED = "Inconclusive: it passed its self-test, but hasn't been through the gate on test data."

ABOUT_ECE = (
    "A check computes ECE where either of its two models is unsure, so one model's ECE changes "
    "with its reference. The ECE with T is that of the mean of the dropout passes."
)

_NAMES = {
    "ece": "ECE",
    "classwise_ece": "class-wise ECE",
    "epistemic_rank": "rank correlation of uncertainty",
    "epistemic_spread": "spread of uncertainty",
    "useful": "minimum F1",
    "max_ece": "maximum ECE",
    "decisions_changed": "decisions changed",
    "real_data": "real test data",
    "self_test": "the self-test",
    "finite": "finite answers",
    "brier": "Brier score",
    "nll": "NLL",
    "auc": "AUC",
    "equal_mass_ece": "equal-mass ECE",
    "ece_floor": "ECE's floor at this sample size",
}
_NAMED = 3
_MIN_ERRORS, _CLEARLY_LOWER = 20, 0.9


def check_name(name: str, passes: int, in_prose: bool = False) -> str:
    """Return a check's display name. With `in_prose` it has no comma, so as to fit a sentence."""
    if name.startswith("recall_"):
        return f"{name.removeprefix('recall_')} recall"
    if name in ("ece_mc", "classwise_ece_mc"):
        return f"{_NAMES[name.removesuffix('_mc')]}{' at' if in_prose else ','} T = {passes}"
    if name in ("f1_radar_alone", "f1_thermal_alone"):
        return f"macro-F1{' with' if in_prose else ','} {name.split('_')[1]} alone"
    return _NAMES.get(name) or f"{name.removeprefix('f1_')} F1"


def columns(reference: Reference, against: str | None, precision: str) -> tuple[str, str]:
    """Return the column headings for a check's `float` and `int8` values."""
    deployed = "new" if against else "INT8" if precision == "int8" else "deployed"
    return {"against": "in use", "floor": "limit"}.get(reference, "float"), deployed


def heading(reference: Reference, against: str | None, prune: str) -> str:
    nearest = "float" if prune == "none" else "the pruned float graph"
    return {
        "pruned": f"Against {nearest}: what INT8 cost",
        "unpruned": "Against the unpruned float graph: what the whole export cost",
        "against": f"Against {against}, the model in use",
        "floor": "On its own: the limits for a useful model",
    }[reference]


def limit(check: Check) -> str:
    """Format the margin as the bound that `delta` must satisfy."""
    if check.margin is None:
        return "-"
    return f"<= {check.margin:+g}" if check.worse == "higher" else f">= {-check.margin or 0:g}"


def figure(value: float | None, sign: str = "") -> str:
    if value is None:
        return "-"
    return f"{value:{sign}.0e}" if 0 < abs(value) < 5e-5 else f"{value:{sign}.4f}"


def bounds(check: Check) -> str:
    return "-" if check.low is None else f"{figure(check.low, '+')} to {figure(check.high, '+')}"


def by_reference(checks: Sequence[Check]) -> dict[Reference, list[Check]]:
    references = dict.fromkeys(check.reference for check in checks)
    return {name: [check for check in checks if check.reference == name] for name in references}


def statement(check: Check, passes: int) -> str:
    """Describe one check in a line."""
    parts = [outlook(check)] if check.verdict == "inconclusive" or check.reason else []
    if check.delta is not None:
        change = bounds(check) if check.low is not None else figure(check.delta, "+")
        allowed = "" if check.margin is None else f" where it must be {limit(check)}"
        values = (
            "" if check.float is None else f"{figure(check.int8)} against {figure(check.float)}, "
        )
        parts.insert(0, f"{values}a change of {change}{allowed}")
    return f"{check_name(check.name, passes)}: {'; '.join(parts)}"


def outlooks(checks: Sequence[Check], passes: int) -> list[str]:
    """Return one line for each reason that checks are inconclusive."""
    causes: dict[str, list[str]] = {}
    for check in checks:
        if check.verdict == "inconclusive":
            causes.setdefault(outlook(check), []).append(check.name)
    return [
        f"Undecided: {names(check_names, passes)}; {cause}."
        for cause, check_names in causes.items()
    ]


def outlook(check: Check, group: str = "group") -> str:
    """Return the reason for a check's verdict, or how much more data would decide it."""
    if check.reason:
        return check.reason
    if not check.more_groups and check.basis == "differences" and check.expected is not None:
        return "the answers differ too often for unlabelled data to decide, but labels could"
    if not check.more_groups:
        return f"it lies too near the margin for more {group}s to decide"
    more = int(float(f"{check.more_groups:.2g}"))
    if check.more_need_labels:
        return f"about {_count(more, f'more labelled {group}')} would decide"
    return f"about {_count(more, f'more {group}')} would decide, with labels or without"


def describe_data(data: TestData) -> str:
    kind = "simulated " if data.origin.simulated else ""
    kind += "" if data.labelled else "unlabelled "
    samples = _count(data.origin.samples, f"{kind}sample")
    samples += f" ({data.unlabelled:,} unlabelled)" if data.labelled and data.unlabelled else ""
    groups = _count(data.groups, "stretch" if data.stretches else "group")
    return f"{samples} in {groups} from {data.origin.name}"


def sentence(gate: GateRecord, bundle: BundleRecord) -> str:
    """State the verdict. It claims no more than that one graph matches another on this data."""
    where = f"on {describe_data(gate.data)}"
    if gate.data.stretches:
        where += f", these {gate.data.group}s only"
    compared = [check for check in gate.checks if check.reference != "floor"]
    ours = "INT8" if bundle.precision == "int8" else "the deployed graph"
    new = "the new model" if bundle.is_users else "the new bundle"
    ours, theirs = (new, gate.against) if gate.against else (ours, "float")
    deciding = [check for check in gate.checks if check.verdict == gate.verdict]
    named = names([check.name for check in deciding], gate.passes) if deciding else ""
    if gate.verdict == "fail":
        if all(check.reference == "unpruned" for check in deciding):
            ours = "the pruned model"
        cause = deciding[0].reason or f"{ours} misses the margin for {named}"
        if all(check.basis == "differences" and check.expected is not None for check in deciding):
            cause = f"{ours} departs from {theirs} by more than the margins allow for {named}"
            labels = "More labels" if gate.data.labelled else "Labels"
            return f"Fail: {cause}, {where}. {labels} could show the change to be harmless."
        return f"Fail: {cause}, {where}."
    if gate.verdict == "pass":
        if compared and all(check.basis == "identical" for check in compared):
            return f"Pass: {ours} gives the same answers as {theirs}, {where}."
        margins = "the margins" if gate.default_margins else "this recipe's own margins"
        claim = f"is as good as {theirs}, within {margins}" if compared else "is of some use"
        return f"Pass: {ours} {claim}, {where}.{_unseen(gate.data) if compared else ''}"
    if not deciding:
        return f"Inconclusive: there is nothing to compare {where}."
    slowest = max(
        deciding, key=lambda check: (check.name == "real_data", check.more_groups or math.inf)
    )
    proven = _proven([check for check in compared if not check.reason], gate.passes)
    is_one_each = gate.data.groups == gate.data.origin.samples
    rest = outlook(slowest, gate.data.group if is_one_each else "group")
    if slowest.name == "real_data":
        return f"Inconclusive: {rest}. No harm was shown {where}."
    return f"Inconclusive: {proven or 'no harm was shown'} {where}. For {named}, {rest}."


def not_checked(gate: GateRecord) -> list[str]:
    """Return a line about the checks that needed labels, if there were any."""
    if not gate.unchecked:
        return []
    return [f"Not checked without labels: {names(gate.unchecked, gate.passes)}."]


def advice(gate: GateRecord, bundle: BundleRecord) -> str | None:
    """Say what to do about a verdict that isn't a pass."""
    if gate.verdict == "inconclusive":
        return "Next: validate it on more data that it has never seen, with --data."
    failed = [check for check in gate.checks if check.verdict == "fail"]
    causes = {check.reference for check in failed}
    if any(check.name == "finite" for check in failed):
        return "Check that sample and the model's weights, or try --precision fp32."
    if causes == {"floor"}:
        return "No comparison failed. Check the labels and the recipe's limits, or train again."
    if "against" in causes:
        return f"Keep {gate.against}, or export its float model with edgedeck."
    if causes - {"floor"} == {"unpruned"} and bundle.speedup:
        return "Try a smaller --speedup, or give more data."
    if causes - {"floor"} == {"unpruned"}:
        return f"Try --prune {'none' if bundle.is_users else 'side'}, or train for longer."
    bits = ["weights.bits = 7 in the recipe"] if bundle.recipe.weights.bits < 7 else []
    more = ["more layers in weights.keep_float", "more calibrate data", "or --precision fp32"]
    return f"Try {', '.join(bits + more)}." if causes else None


def _proven(checks: Sequence[Check], passes: int) -> str:
    """State the widest bound on F1 and on ECE."""
    claims = []
    for kind, verb in (("f1_", "fell"), ("ece", "rose")):
        harms = [
            (c.most_harm, c.name)
            for c in checks
            if c.name.startswith(kind) and c.most_harm is not None
        ]
        if harms:
            bound, name = max(math.ceil(1000 * harm) / 1000 for harm, _ in harms), max(harms)[1]
            claims.append(
                f"{check_name(name, passes, in_prose=True)} {verb} by at most {max(bound, 0):.3f}"
            )
    return " and ".join(claims)


def _unseen(data: TestData) -> str:
    return f" Harm to up to {percent(unseen_share(data.groups))} of groups could have gone unseen."


def stored_sentence(bundle: BundleRecord) -> str:
    return sentence(bundle.gate, bundle) if bundle.gate else NOT_GATED


def describe_changes(both: Scores) -> str:
    changed, flagged = both["decisions_changed"] or 0, both["flagged_changed"]
    among = f", or {percent(flagged)} of the places where either finds a defect" if flagged else ""
    return f"Decisions changed: {percent(changed)} of all{among}."


def worth_of_passes(found: ErrorDetection, passes: int) -> str:
    """Say whether T dropout passes find the model's errors better than one pass does."""
    areas = (
        "Area under the risk-coverage curve, where lower is better: "
        f"{found.random:.3g} by chance, {found.one_pass:.3g} by one pass's confidence"
    )
    if found.mc_mean is None or found.epistemic is None:
        return f"{areas}. Without dropout there are no passes to compare."
    areas += f", {found.mc_mean:.3g} by the mean of T = {passes}"
    areas += f", and {found.epistemic:.3g} by its epistemic uncertainty."
    if found.errors < _MIN_ERRORS:
        return f"{areas} With {_count(found.errors, 'error')}, that can't tell if T is worth it."
    if min(found.mc_mean, found.epistemic) < _CLEARLY_LOWER * found.one_pass:
        return f"{areas} On this data T = {passes} finds errors better, and may be worth its cost."
    return f"{areas} On this data one pass finds errors as well, so T = {passes} isn't worth it."


def describe_refit(refit: Refit) -> str:
    f1, ece = (
        f"{figure(refit.before[key])} to {figure(refit.after[key])}" for key in ("f1", "ece")
    )
    return (
        f"Nothing was refitted. A temperature and thresholds from {refit.fitted_on:,} samples "
        f"would take F1 from {f1} and ECE from {ece}, on {refit.scored_on:,} others."
    )


def remarks(gate: GateRecord) -> list[str]:
    """Return the notes that accompany the checks."""
    lines = [worth_of_passes(gate.error_detection, gate.passes)] if gate.error_detection else []
    lines += [describe_refit(gate.refit)] if gate.refit else []
    return lines + ([ABOUT_ECE] if any(check.name == "ece" for check in gate.checks) else [])


def describe_repair(bundle: BundleRecord) -> str:
    assert bundle.repair and bundle.recipe.gate
    repair, passes = bundle.repair, bundle.recipe.gate.passes
    search = f"{_count(repair.candidates, 'candidate')} in {repair.seconds:.0f} s"
    missed = f"On the select split, it missed the margin for {names(repair.missed, passes)}."
    if not repair.candidates:
        return f"{missed} No other settings could help."
    if not repair.changes:
        return f"{missed} None of {search} kept the margins."
    return (
        f"{missed} Of {search}, the fastest within the margins has {'; '.join(repair.changes)}. "
        f"One pass takes {repair.after_ms:.1f} ms, where it took {repair.before_ms:.1f}."
    )


def refusal(bundle: BundleRecord, out: Path, page: Path | None) -> str:
    """Explain why `export` wrote no bundle, and what to try."""
    assert bundle.recipe.gate
    passes, checks = bundle.recipe.gate.passes, bundle.gate.checks if bundle.gate else []
    failed = [check for check in checks if check.verdict == "fail"]
    lines = [f"The bundle failed the gate, so nothing was written to {out}."]
    lines += [sentence(bundle.gate, bundle)] if bundle.gate and failed else []
    lines += [f"{statement(check, passes)} ({check.reference})." for check in failed]
    lines += [describe_repair(bundle)] if bundle.repair else []
    lines += bundle.gate.warnings if bundle.gate else []
    lines += [hint] if bundle.gate and failed and (hint := advice(bundle.gate, bundle)) else []
    return "\n  ".join([*lines, f"The evidence is in {page}"] if page else lines)


def names(checks: Sequence[str], passes: int) -> str:
    distinct = [check_name(name, passes, in_prose=True) for name in dict.fromkeys(checks)]
    if len(distinct) > _NAMED + 1:
        distinct[_NAMED:] = [f"{len(distinct) - _NAMED} other checks"]
    return " and ".join(filter(None, (", ".join(distinct[:-1]), distinct[-1])))


def percent(share: float) -> str:
    return f"{100 * share:.2g} %" if 1e-6 <= share < 0.1 else f"{100 * share:.0f} %"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "es" if noun.endswith("ch") else "s")
