"""The text file of names and values that some radars write beside a line."""

import math
from dataclasses import dataclass
from pathlib import Path

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_text
from edgedeck.sensors.table import as_label


def beside(path: Path, suffix: str) -> Path | None:
    """The file of the same name and that suffix, in any letter case."""
    for spelling in (suffix.upper(), suffix) if path.suffix.isupper() else (suffix, suffix.upper()):
        if (same_stem := path.with_suffix(spelling)).is_file():
            return same_stem
    wanted = as_label(path.stem + suffix)
    others = (other for other in path.parent.iterdir() if as_label(other.name) == wanted)
    return min(filter(Path.is_file, others), default=None)


@dataclass(frozen=True)
class TextHeader:
    path: Path
    fields: dict[str, str]

    @classmethod
    def of(cls, line: Path, suffix: str, separator: str) -> "TextHeader":
        if not (path := beside(line, suffix)):
            name = line.with_suffix(suffix.upper() if line.suffix.isupper() else suffix).name
            raise EdgedeckError(
                f"{line}: its header {name} is missing. Copy it into the same folder."
            )
        fields: dict[str, str] = {}
        for row in read_text(path, limit_mb=1).splitlines():
            name, _, value = row.partition(separator)
            # The first stands: processing software appends its history below.
            fields.setdefault(as_label(name).upper(), value.strip())
        return cls(path, fields)

    def text(self, name: str) -> str:
        return self.fields.get(name, "")

    def optional(self, name: str) -> float | None:
        return self.number(name) if self.text(name) else None

    def number(self, name: str) -> float:
        if not (text := self.text(name)):
            raise EdgedeckError(f"{self.path}: gives no {name}. Copy it again from the instrument.")
        try:
            # Instruments group no digits, so a comma is the decimal mark of an office's software.
            value = float(text.replace(",", "."))
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise EdgedeckError(
                f"{self.path}: {name} is {text[:40]!r}, not a number. "
                "Copy it again from the instrument."
            )
        return value
