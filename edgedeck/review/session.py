"""One scan under review. Each step reads `review.toml`, and writes it before it is confirmed."""

from pathlib import Path
from threading import RLock

from edgedeck.core.claims import claimed
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import write_file
from edgedeck.report.scan_page import render_files
from edgedeck.review.history import Done
from edgedeck.review.snapshot import Snapshot
from edgedeck.review.steps import Step
from edgedeck.scan.corrections.file import Editor, ReviewFile
from edgedeck.scan.corrections.scaling import with_cracks_measured
from edgedeck.scan.findings import Findings
from edgedeck.scan.folder import findings_file, unhide_findings
from edgedeck.scan.inputs import FINDINGS
from edgedeck.scan.issuing import Memo, read_scan, reissue


class Outdated(EdgedeckError):
    """The page acted on a state that has changed since, so its ids may mean something else."""


class Session:
    _now: Snapshot
    _shown: Snapshot | None
    """The newest snapshot whose findings the page may have listed. Steps are checked against it."""
    _stamp: int | None

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock, self._revision = folder, RLock(), 0
        self._adopt(*read_scan(folder), Memo())
        self._stamp = _stamp(folder)

    def now(self, version: str | None = None) -> Snapshot:
        """Return the scan as it is on the disk.

        Raises:
            Outdated: If a `version` is given, and the deck was scanned again since.
        """
        with self._lock:
            if (stamp := _stamp(self.folder)) != self._stamp:
                self._adopt(*read_scan(self.folder), Memo())
                self._stamp = stamp
            elif ReviewFile.text_in(self.folder) != self._now.file.text:
                file = ReviewFile.of(self.folder)
                findings = with_cracks_measured(self._now.findings, file.review, self.folder)
                self._adopt(findings, file, self._now.memo)
            if version not in (None, self._now.version):
                raise Outdated("The deck was scanned again, and the page now shows that scan.")
            return self._now

    def computed(self, version: str | None = None) -> Snapshot:
        """Return the scan with its quantities. Steps can be saved while they are computed."""
        now = self.now(version)
        now.result()
        now.file.prepare_to_edit()
        with self._lock:
            if now is self._now:
                self._shown = now
        return now

    def take(self, step: Step, version: str, revision: int) -> tuple[int, Done]:
        """Save a step that was made on a revision, and return the new revision and what it did.

        Raises:
            Outdated: If the review or the scan has changed since that revision.
            EdgedeckError: If the step makes no sense, or can't be written. Nothing then changes.
        """
        with self._lock, claimed(self.folder):
            before = self._at(version, revision)
            editor = Editor(before.file, before.findings.fingerprint)
            done, file = step.apply(editor, self._shown or before), editor.done()
            if file is not before.file:
                findings = with_cracks_measured(before.findings, file.review, self.folder)
                unhide_findings(self.folder)
                if findings is not before.findings:  # The ids then outlive the photo's file.
                    write_file(self.folder / FINDINGS, findings.to_bytes())
                    self._stamp = _stamp(self.folder)
                before.history.record(before.file.text, file.text, done)
                self._save(findings, file)
                if file.review.scale != before.file.review.scale:
                    self._shown = None
            return self._revision, done

    def undo(self, version: str, revision: int) -> tuple[int, Done]:
        """Take back the last step, and return the new revision and what that step did."""
        with self._lock, claimed(self.folder):
            now = self._at(version, revision)
            if not (last := now.history.last(now.file.text)):
                raise EdgedeckError("There is no step to undo.")
            self._save(now.findings, ReviewFile(now.file.path, last.text_before))
            self._shown = None
            now.history.forget(last)
            return self._revision, last.done

    def issue(self, version: str, revision: int) -> tuple[int, Done]:
        """Write the reports of a revision, and say which changed outputs were kept."""
        self._at(version, revision)
        _, kept = reissue(self.folder, render_files, {})
        words = [
            f"The earlier {each.name} may hold changes, and is kept as {each}." for each in kept
        ]
        return revision, Done(" ".join(["The reports are issued.", *words[:3]]))

    def _at(self, version: str, revision: int) -> Snapshot:
        if (now := self.now(version)).revision != revision:
            raise Outdated(
                "The review was changed in another tab or by hand. The page now shows that change."
            )
        return now

    def _adopt(self, findings: Findings, file: ReviewFile, memo: Memo) -> None:
        """Take on what someone else has written, unless it names an id that the scan lacks."""
        now = Snapshot(self.folder, self._revision + 1, findings, file, memo)
        now.result()
        self._now, self._shown, self._revision = now, now, now.revision

    def _save(self, findings: Findings, file: ReviewFile) -> None:
        write_file(file.path, file.text.encode())
        self._revision += 1
        self._now = Snapshot(self.folder, self._revision, findings, file, self._now.memo)


def _stamp(folder: Path) -> int | None:
    path = findings_file(folder)
    return path.stat().st_mtime_ns if path else None
