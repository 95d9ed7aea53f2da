"""Tracks which files in a folder belong to a scan, and replaces all of them together."""

import json
import os
import shutil
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import check_ours, next_numbered, rename, write_file
from edgedeck.scan.inputs import CHECKSUMS, ENDINGS, FINDINGS, PDF, REVIEW_NAMES, WHOLE_SCAN
from edgedeck.scan.resume import digest

SUMMARY = "summary.json"

_DRAFTS, _BEFORE = ".edgedeck-drafts", ".edgedeck-before"
_HIDDEN_FINDINGS = f".{FINDINGS}"  # Older scan folders store the findings under this name.
_SELF_IDENTIFYING = (SUMMARY, "report.html")  # These name edgedeck, so `check_ours` knows them.
_PUBLISHING_S = 10  # A scan writes all of its outputs within this time of its summary.


def findings_file(folder: Path) -> Path | None:
    """Return the file that holds a scan's findings, or None if the folder has none."""
    paths = (folder / _HIDDEN_FINDINGS, folder / FINDINGS)
    return next((path for path in paths if path.is_file()), None)


def unhide_findings(folder: Path) -> None:
    """Give hidden findings their visible name, so that a copy of the folder includes them."""
    if (folder / _HIDDEN_FINDINGS).is_file():
        rename(folder / _HIDDEN_FINDINGS, folder / FINDINGS)


def review_files(folder: Path) -> list[Path]:
    """List the files that are named as a review, in any letter case or with Notepad's `.txt`."""
    return [path for path in sorted(folder.glob("[Rr]*")) if path.name.lower() in REVIEW_NAMES]


class ScanFolder:
    """Stages new files in `drafts` until `publish`, so that the folder never mixes two scans."""

    def __init__(self, path: Path, for_report: bool = False) -> None:
        """Open a scan's folder.

        With `for_report`, a separate drafts folder is used, which leaves the drafts of an
        unfinished rescan intact.
        """
        self.path, self.drafts = path, path / (_DRAFTS + "-report" * for_report)
        if (path / _DRAFTS / FINDINGS).exists():
            # A killed rescan may have renumbered the review for findings that it never published,
            # so restore the previous review.
            for review in review_files(path / _BEFORE):
                rename(review, path / review.name)
        for name in _SELF_IDENTIFYING:
            check_ours(path / name)
        self._earlier = _listed_in(path / SUMMARY)
        self._checksums = _read_checksums(path / CHECKSUMS)

    def check_free(self, names: Iterable[str]) -> None:
        """Refuse to replace a file that the earlier scan doesn't list as its own."""
        for name in sorted(set(names) - self._earlier - set(_SELF_IDENTIFYING)):
            if os.path.lexists(self.path / name):
                raise EdgedeckError(
                    f"{self.path / name}: wasn't written by edgedeck, and a scan would replace it. "
                    "Move it, or choose another path."
                )

    def lists(self, name: str) -> bool:
        """Tell whether the earlier scan wrote a file of that name."""
        return name in self._earlier

    def latest(self, name: str) -> Path:
        """Return a file's draft, or else the one that is published."""
        return self.drafts / name if (self.drafts / name).is_file() else self.path / name

    def publish(self, files: Mapping[str, bytes], pictures: Sequence[str]) -> list[Path]:
        """Replace all of the earlier scan's outputs with these files and the drafted images.

        An output that was changed after it was written, such as a signed PDF, is first copied
        into a new folder `kept-N`.

        Args:
            files: The content of each file, by name.
            pictures: The names of the photos' pictures, whether drafted or published already.

        Returns:
            The copies that were kept.

        Raises:
            EdgedeckError: If a file is locked, for example by a spreadsheet program. The earlier
                files are then restored.
        """
        for name, content in files.items():
            write_file(self.drafts / name, content)
        outputs = [*(name for name in files if name in WHOLE_SCAN), *pictures]
        checksums = {name: self._checksum(name) for name in outputs}
        write_file(self.drafts / CHECKSUMS, json.dumps(checksums, indent=1).encode())
        # The summary goes first, since it marks the other files as belonging to a scan.
        names = [*sorted(files, key=lambda name: name != SUMMARY), *pictures, CHECKSUMS]
        outdated = [n for n in sorted(self._earlier - set(names)) if (self.path / n).is_file()]
        drafted = [name for name in names if (self.drafts / name).is_file()]
        replaced = [*outdated, *(name for name in drafted if name in checksums)]

        edited = [name for name in replaced if self._would_lose(name, checksums.get(name))]
        kept = next_numbered(self.path, "kept")
        try:
            for name in edited:
                write_file(kept / name, (self.path / name).read_bytes())
            unhide_findings(self.path)
            self._swap(outdated, drafted)
        except (EdgedeckError, OSError):
            shutil.rmtree(kept, ignore_errors=True)
            raise
        for name in edited:
            note(f"{self.path / name} may hold your changes, so it is kept as {kept / name}.")
        return [kept / name for name in edited]

    def _checksum(self, name: str) -> str:
        """Return the checksum of what edgedeck last wrote under that name, or "" if unknown."""
        if (self.drafts / name).is_file():
            return digest(self.drafts / name)
        if name in self._checksums:
            return self._checksums[name]
        is_intact = (self.path / name).is_file() and not self._looks_edited(name)
        return digest(self.path / name) if is_intact else ""

    def _would_lose(self, name: str, new_checksum: str | None) -> bool:
        """Tell whether replacing or removing a published file would lose someone's changes."""
        path = self.path / name
        if not (path.is_file() and path.stat().st_size):
            return False
        if name in self._checksums:
            return digest(path) not in (self._checksums[name], new_checksum)
        return self._looks_edited(name) and digest(path) != new_checksum

    def _looks_edited(self, name: str) -> bool:
        """Guess from its modification time whether a file without a checksum was edited.

        A PDF always counts as edited, since it is too valuable to risk.
        """
        if name == PDF or not (summary := self.path / SUMMARY).is_file():
            return True
        return (self.path / name).stat().st_mtime > summary.stat().st_mtime + _PUBLISHING_S

    def _swap(self, outdated: Sequence[str], drafted: Sequence[str]) -> None:
        """Remove the outdated files and move the drafts into place. Undo it all on any error."""
        before, changed = self.path / _BEFORE, []
        shutil.rmtree(before, ignore_errors=True)
        try:
            for name in (*outdated, *drafted):
                self._replace(name, before / name, remove=name in outdated)
                changed.append(name)
        except BaseException:
            for name in reversed(changed):
                if name in drafted:
                    rename(self.path / name, self.drafts / name)
                if (before / name).exists():
                    rename(before / name, self.path / name)
            shutil.rmtree(before, ignore_errors=True)
            raise
        for folder in (before, self.drafts):
            shutil.rmtree(folder, ignore_errors=True)
        for subfolder in {p for name in outdated for p in Path(name).parents[:-1]}:
            with suppress(OSError):  # It isn't empty.
                os.removedirs(self.path / subfolder)

    def _replace(self, name: str, copy: Path, remove: bool) -> None:
        """Back a file up as `copy`, and then either remove it or replace it with its draft."""
        path = self.path / name
        for each in (path, copy):
            each.parent.mkdir(parents=True, exist_ok=True)
        if remove:
            return rename(path, copy, named=path)
        if path.is_file():
            try:
                copy.hardlink_to(path)
            except OSError:  # File systems on memory cards have no hard links.
                shutil.copyfile(path, copy)
        return rename(self.drafts / name, path)


def _listed_in(summary: Path) -> set[str]:
    """Return the files that a summary lists, ignoring names that no scan could have written."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        fields = json.loads(summary.read_bytes())
        pictures = {
            name
            for photo in fields["photos"]
            for name in photo["files"].values()
            if name.endswith(tuple(ENDINGS.values()))
            and not (Path(name).anchor or ".." in Path(name).parts)
        }
        return pictures | set(fields["files"]) & set(WHOLE_SCAN)
    return set()


def _read_checksums(path: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads(path.read_bytes()))
    return {}
