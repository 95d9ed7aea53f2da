"""The gate's checks as JUnit XML, for a user's CI."""

from collections.abc import Sequence
from xml.etree import ElementTree

from edgedeck.report.gate import words
from edgedeck.report.gate.finding import Finding

_ELEMENTS = {"fail": "failure", "inconclusive": "skipped"}


def render_junit(findings: Sequence[Finding]) -> bytes:
    """A suite for each bundle and a case for each check. An inconclusive one is skipped."""
    root = ElementTree.Element("testsuites", name="edgedeck validate")
    for finding in findings:
        gate, verdicts = finding.gate, [check.verdict for check in finding.gate.checks]
        counts = {"tests": len(verdicts), "errors": 0}
        counts |= {"failures": verdicts.count("fail"), "skipped": verdicts.count("inconclusive")}
        suite = _add(root, "testsuite", name=finding.name, **counts)
        properties = _add(suite, "properties")
        for name, value in {
            "verdict": words.sentence(gate, finding.bundle),
            "runtime": gate.runtime,
            "simulated": str(gate.data.origin.simulated).lower(),
        }.items():
            _add(properties, "property", name=name, value=value)
        for check in gate.checks:
            case = _add(
                suite, "testcase", classname=f"{check.task}.{check.reference}", name=check.name
            )
            said = f"{words.statement(check, gate.passes)}, on {words.data_words(gate.data)}"
            if check.verdict in _ELEMENTS:
                _add(case, _ELEMENTS[check.verdict], message=said)
            _add(case, "system-out").text = _legal(said)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def _add(parent: ElementTree.Element, tag: str, **attributes: object) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {k: _legal(str(v)) for k, v in attributes.items()})


def _legal(text: str) -> str:
    """A file's name can hold characters that XML has no way to write."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
