"""One scan under review. The disk is the only memory: each step reads and writes `review.toml`."""

from dataclasses import dataclass
from pathlib import Path
from threading import RLock

from edgedeck.core.claims import claimed
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import write_file
from edgedeck.report.scan_page import render_files
from edgedeck.review.history import History
from edgedeck.review.steps import Step
from edgedeck.scan.corrections.file import Editor, ReviewFile
from edgedeck.scan.findings import Findings
from edgedeck.scan.folder import FINDINGS
from edgedeck.scan.issuing import reissue, reviewed
from edgedeck.scan.result import ScanResult
from edgedeck.scan.resume import digest


class Rescanned(EdgedeckError):
    """The page shows an earlier scan, whose ids may mean other findings now."""


@dataclass(frozen=True)
class Snapshot:
    folder: Path
    version: str
    """The digest of the findings."""
    findings: Findings
    file: ReviewFile
    result: ScanResult

    @property
    def history(self) -> History:
        return History(self.folder, self.version)

    def reviewed(self, file: ReviewFile) -> "Snapshot":
        result = reviewed(self.findings, file)
        return Snapshot(self.folder, self.version, self.findings, file, result)


class Session:
    _now: Snapshot
    _stamp: int | None

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock = folder, RLock()
        self._read()

    def now(self, version: str | None = None) -> Snapshot:
        """The scan as it is on the disk, which must still be of `version`."""
        with self._lock:
            if _stamp(self.folder) != self._stamp:
                self._read()
            elif ReviewFile.text_in(self.folder) != self._now.file.text:
                self._now = self._now.reviewed(ReviewFile.of(self.folder))
            if version not in (None, self._now.version):
                raise Rescanned("The deck was scanned again, and the page now shows that scan.")
            return self._now

    def take(self, step: Step, version: str) -> None:
        with self._lock, claimed(self.folder):
            before = self.now(version)
            step.apply(editor := Editor(before.file))
            after = before.reviewed(editor.done())
            if len(after.result.summary.review.unmatched) > len(
                before.result.summary.review.unmatched
            ):
                raise EdgedeckError("That lies off the deck, the photo or the line.")
            if after.file.text != before.file.text:
                before.history.record(before.file.text, after.file.text)
                self._save(after)

    def undo(self, version: str) -> None:
        with self._lock, claimed(self.folder):
            now = self.now(version)
            if not (last := now.history.last(now.file.text)):
                raise EdgedeckError("There is no step to undo.")
            self._save(now.reviewed(ReviewFile(now.file.path, last[1])))
            now.history.forget(last[0])

    def issue(self) -> None:
        with self._lock:
            reissue(self.folder, render_files, {})

    def _save(self, snapshot: Snapshot) -> None:
        write_file(snapshot.file.path, snapshot.file.text.encode())
        self._now = snapshot

    def _read(self) -> None:
        stamp, findings = _stamp(self.folder), Findings.read(self.folder)
        file, version = ReviewFile.of(self.folder), digest(self.folder / FINDINGS)
        self._now = Snapshot(self.folder, version, findings, file, reviewed(findings, file))
        self._stamp = stamp


def _stamp(folder: Path) -> int | None:
    return (folder / FINDINGS).stat().st_mtime_ns if (folder / FINDINGS).is_file() else None
