"""Renders the checks of the gate and of `bench` as JUnit XML, for a user's CI system."""

from collections.abc import Sequence
from xml.etree import ElementTree

from edgedeck.latency.budgets import BudgetCheck
from edgedeck.validate import messages
from edgedeck.validate.result import GateResult

_ELEMENTS = {"fail": "failure", "inconclusive": "skipped"}


def render_junit(results: Sequence[GateResult]) -> bytes:
    """Render a test suite for each bundle, with a test case for each of its checks.

    An inconclusive check is reported as skipped.
    """
    root = ElementTree.Element("testsuites", name="edgedeck validate")
    for result in results:
        gate, verdicts = result.gate, [check.verdict for check in result.gate.checks]
        counts = {"tests": len(verdicts), "errors": 0}
        counts |= {"failures": verdicts.count("fail"), "skipped": verdicts.count("inconclusive")}
        suite = _add(root, "testsuite", name=result.name, **counts)
        properties = _add(suite, "properties")
        for name, value in {
            "verdict": messages.sentence(gate, result.bundle),
            "runtime": gate.runtime,
            "simulated": str(gate.data.origin.simulated).lower(),
        }.items():
            _add(properties, "property", name=name, value=value)
        for warning in gate.warnings:
            _add(properties, "property", name="warning", value=warning)
        for check in gate.checks:
            group, data = f"{check.task}.{check.reference}", messages.describe_data(gate.data)
            case = _add(suite, "testcase", classname=group, name=check.name)
            text = f"{messages.statement(check, gate.passes)}, on {data}"
            if check.verdict in _ELEMENTS:
                _add(case, _ELEMENTS[check.verdict], message=text)
            _add(case, "system-out").text = _legal(text)
    return _encoded(root)


def render_bench_junit(checks: Sequence[BudgetCheck]) -> bytes:
    """Render one test suite, with a test case for each budget that `bench` checked."""
    root = ElementTree.Element("testsuites", name="edgedeck bench")
    failures = sum(not check.ok for check in checks)
    suite = _add(root, "testsuite", name="bench", tests=len(checks), errors=0, failures=failures)
    for check in checks:
        case = _add(suite, "testcase", classname=check.bundle, name=check.name)
        if not check.ok:
            _add(case, "failure", message=check.sentence)
        _add(case, "system-out").text = _legal(check.sentence)
    return _encoded(root)


def _encoded(root: ElementTree.Element) -> bytes:
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def _add(parent: ElementTree.Element, tag: str, **attributes: object) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {k: _legal(str(v)) for k, v in attributes.items()})


def _legal(text: str) -> str:
    """Escape unprintable characters, which a file name may contain but XML can't represent."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
