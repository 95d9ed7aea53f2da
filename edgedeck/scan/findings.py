"""A scan's own findings, kept beside its reports so that they can be issued without a model."""

import json
from pathlib import Path
from typing import Any, Self

import numpy as np
from pydantic import BaseModel

from edgedeck.core.arrays import npz_bytes
from edgedeck.core.errors import EdgedeckError, check_version, decoding
from edgedeck.scan.deck.findings import DeckFindings
from edgedeck.scan.folder import FINDINGS, SUMMARY
from edgedeck.scan.result import Summary
from edgedeck.sensors.survey.record import Survey

FORMAT_VERSION = 1


class Findings(BaseModel):
    """Its file is an .npz: JSON under `record`, in which each array stands as a member's name."""

    format_version: int = FORMAT_VERSION
    summary: Summary
    """Without the deck and the review."""
    survey: Survey
    """With whole paths."""
    is_named: bool
    """Whether the survey's name was typed, and isn't just its folder's."""
    sources: dict[str, str]
    """Where each photo and line was, by its name in the report."""
    previews: dict[str, dict[str, bytes]]
    """Of the most marked photos, by name and kind."""
    deck: DeckFindings | None
    starter: str | None
    """The digest of the survey.toml that the scan wrote, if it did."""

    def to_bytes(self) -> bytes:
        arrays: dict[str, Any] = {}

        def stored(value: Any) -> Any:
            if isinstance(value, Path):
                return str(value.resolve())
            is_bytes = isinstance(value, bytes)
            arrays[key := str(len(arrays))] = np.frombuffer(value, np.uint8) if is_bytes else value
            return {"/member": key, "/is_bytes": is_bytes}

        fields = self.model_dump() | {"survey": self.survey.model_dump(exclude_defaults=True)}
        record = json.dumps(fields, default=stored).encode()
        return npz_bytes({"record": np.frombuffer(record, np.uint8), **arrays})

    @classmethod
    def read(cls, folder: Path) -> Self:
        if not (path := folder / FINDINGS).is_file():
            if (folder / SUMMARY).is_file():
                raise EdgedeckError(
                    f"{folder}: lacks {FINDINGS}, as an older edgedeck's scan does. Scan its "
                    f"files again with --out {folder}."
                )
            raise EdgedeckError(f"{folder}: isn't a scan's folder, which holds {SUMMARY}.")
        with decoding(path), path.open("rb") as file, np.load(file) as members:

            def restored(value: dict[str, Any]) -> Any:
                if "/member" not in value:
                    return value
                array = members[value["/member"]]
                return array.tobytes() if value["/is_bytes"] else array

            fields = json.loads(members["record"].tobytes(), object_hook=restored)
            check_version(folder, "scan", fields["format_version"], FORMAT_VERSION)
            name = fields["survey"].pop("name", "Deck")  # A folder's may be no valid text.
            findings = cls.model_validate(fields)
        findings.survey = findings.survey.model_copy(update={"name": name})
        return findings
