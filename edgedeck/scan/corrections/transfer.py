"""Carries a review over to a rescan, whose ids are new, by matching the findings' positions."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

import shapely

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.corrections.cracks import centre_line
from edgedeck.scan.corrections.deck import deck_result
from edgedeck.scan.corrections.file import Editor, ReviewFile
from edgedeck.scan.corrections.matching import inherited, is_same_shape, merged
from edgedeck.scan.corrections.photos import found_photo
from edgedeck.scan.corrections.scaling import with_cracks_measured
from edgedeck.scan.corrections.sources import is_as_scanned
from edgedeck.scan.findings import Findings
from edgedeck.scan.folder import ScanFolder, findings_file
from edgedeck.scan.inputs import FINDINGS
from edgedeck.scan.resume import digest
from edgedeck.scan.review_record import FILE_TABLES, Judgement, Review, Unmatched

REPLACED = " (replaced "
"""Appended to a file's name in corrections that were made on an earlier file of that name."""

_Places = dict[str, tuple[str, Any]]
"""For each id: its photo or its source, and its shape."""


def earlier_findings(folder: Path) -> Findings | None:
    """Read the findings that a rescan replaces, if there are any.

    Raises:
        EdgedeckError: If they can't be read, and the review's ids mean nothing without them.
    """
    file = ReviewFile.of(folder)
    try:
        findings = Findings.read(folder)
    except EdgedeckError:
        # A review that names its scan can still be used if the new findings are the same.
        if not _found_ids(file.review) or file.review.scan:
            return None
        if findings_file(folder):
            raise
        raise _missing_findings_error(file) from None
    return with_cracks_measured(findings, file.review, folder)


def carry_over(
    file: ReviewFile, old: Findings | None, new: Findings, folder: ScanFolder
) -> tuple[Findings, ReviewFile]:
    """Rewrite a review for a rescan's findings, before they are published.

    A judgement that matches nothing is kept under [[unmatched]]. If a finding of another shape
    inherits a judgement, the original shape is stored too, so that a rescan which finds that shape
    again restores the judgement.

    Returns:
        The new findings with those shapes and the earlier files' digests, and the review with the
        new ids.

    Raises:
        EdgedeckError: If the review was written for findings that the folder doesn't hold.
    """
    if not file.text:
        return new, file
    if not old and file.review.scan == new.fingerprint:
        old = with_cracks_measured(new, file.review, folder.path, folder.latest)
    if old:
        file.check_written_for(old.fingerprint)
    elif _found_ids(file.review) or (file.review.scan and not file.review.is_blank):
        raise _missing_findings_error(file)

    pending = list(dict.fromkeys([*_judged(file.review, old), *file.review.unmatched]))
    mentioned = {*file.review.by_file, *file.review.reviewed, *(each.file for each in pending)}
    names = _new_names(mentioned - {""}, old, new, folder.path) if old else {}
    pending = [e.model_copy(update={"file": names.get(e.file, e.file)}) for e in pending]
    file = _with_files_updated(file, names, old, new, folder)
    new = with_cracks_measured(new, file.review, folder.path, folder.latest)

    places = _places(new, file.review) if pending else {}
    heirs = _heirs(pending, places)
    used = {entry for entries in heirs.values() for entry in entries}
    lost, waiting = dict.fromkeys(e for e in pending if e not in used), set(file.review.unmatched)
    editor = Editor(file, new.fingerprint)
    cleared = dict.fromkeys(_found_ids(file.review), Judgement())
    editor.set_judgements(cleared | {name: merged(entries) for name, entries in heirs.items()})
    editor.remove("unmatched", lambda entry: entry not in lost)
    for entry in (each for each in lost if each not in waiting):
        editor.add("unmatched", entry.model_dump(exclude_defaults=True))

    origins = {k: was for k, was in heirs.items() if not is_same_shape(was[0], places[k][1])}
    digests = {names[k]: v for k, v in old.digests.items() if k in names} if old else {}
    remembered = {"origins": origins, "digests": digests | new.digests}
    return new.model_copy(update=remembered), editor.done()


def area_places(findings: Findings, review: Review) -> _Places:
    """Return each area's source and shape by id, applying only the review's bar corrections."""
    if not findings.deck:
        return {}
    bars = Review.model_construct(bar=review.bar, changed_area=review.changed_area)
    deck = deck_result(findings.deck, findings.survey, [], bars)
    return {area.region.id: (area.region.source, area.shape) for area in deck.areas}


def _missing_findings_error(file: ReviewFile) -> EdgedeckError:
    return EdgedeckError(
        f"{file.path}: was written for findings that aren't in this folder, and a scan would void "
        f"its verdicts. Copy {FINDINGS} from the original folder, where its name may start with a "
        "dot. To start a new review, move this one away."
    )


def _found_ids(review: Review) -> list[str]:
    """List the judged ids, apart from those of drawings. A rescan renumbers only these."""
    return [name for name in review.ids if name[0] != "D"]


def _judged(review: Review, old: Findings | None) -> Iterator[Unmatched]:
    """Yield each judgement with the shape that the inspector saw when making it."""
    if not (old and (names := _found_ids(review))):
        return
    places = _places(old, review)
    if not places.keys() >= set(names):  # Corrected bars have made an area vanish.
        places = area_places(old, Review()) | places
    for name in names:
        judgement, origins = review.judgement(name), old.origins.get(name)
        if origins and merged(origins) == judgement:
            yield from origins
        elif origins and merged(origins).verdict == judgement.verdict:
            yield from (entry.model_copy(update=judgement._asdict()) for entry in origins)
        else:
            fields = judgement._asdict()
            if name in places:
                where, shape = places[name]
                fields["file" if name[0] == "C" else "source"] = where
                fields["shape"] = shapely.to_wkt(shape, rounding_precision=3)
            yield Unmatched(was=name, **fields)


def _places(findings: Findings, review: Review) -> _Places:
    return area_places(findings, review) | {
        crack.id: (photo.photo, centre_line(crack))
        for photo in findings.summary.photos
        for crack in found_photo(photo, findings, review).cracks
    }


def _heirs(pending: list[Unmatched], places: _Places) -> dict[str, list[Unmatched]]:
    """Return the judgements that each new finding inherits, matched within each photo or map."""
    entries: dict[tuple[str, bool], list[Unmatched]] = defaultdict(list)
    found: dict[tuple[str, bool], dict[str, Any]] = defaultdict(dict)
    for entry in pending:
        entries[entry.source or entry.file, bool(entry.source)].append(entry)
    for name, (where, shape) in places.items():
        found[where, name[0] == "A"][name] = shape
    return {k: v for where, old in entries.items() for k, v in inherited(old, found[where]).items()}


def _new_names(
    mentioned: Collection[str], old: Findings, new: Findings, folder: Path
) -> dict[str, str]:
    """Follow each file to its name in the new scan, by its content where that is known."""
    by_path = {path: name for name, path in new.sources.items()}
    copies = Counter(new.digests.values())
    by_digest = {checksum: name for name, checksum in new.digests.items() if copies[checksum] == 1}
    names = {}
    for name in mentioned:
        known, now = old.digests.get(name, ""), by_path.get(old.sources.get(name, ""), name)
        if known and known == new.digests.get(now):
            names[name] = now
        elif known in by_digest:
            names[name] = by_digest[known]
        elif now not in new.sources or is_as_scanned(old, folder, name, Path(new.sources[now])):
            names[name] = now
        else:
            names[name] = f"{now}{REPLACED}{(known or old.fingerprint)[:6]})"
            note(f"{now} isn't the file that was reviewed, so its corrections no longer apply.")
    return names


def _with_files_updated(
    file: ReviewFile,
    names: Mapping[str, str],
    old: Findings | None,
    new: Findings,
    folder: ScanFolder,
) -> ReviewFile:
    """Rename the files in a review, and drop what held only for the earlier findings."""
    editor, review = Editor(file, new.fingerprint), file.review
    for key in FILE_TABLES:
        for table, entry in zip(editor.tables(key), getattr(review, key), strict=True):
            if names.get(entry.file, entry.file) != entry.file:
                editor.set_in(table, "file", names[entry.file])
    if not old or old.fingerprint != new.fingerprint:
        editor.remove("changed_area", lambda _: True)

    before = {photo.photo: photo for photo in old.summary.photos} if old else {}
    after = {photo.photo: photo for photo in new.summary.photos}

    def is_still_checked(name: str) -> bool:
        was, now = before.get(name), after.get(names.get(name, name))
        if not (was and now):
            return not now and REPLACED not in names.get(name, name)
        mask = folder.path / was.files["mask"]
        is_same = mask.is_file() and digest(mask) == digest(folder.latest(now.files["mask"]))
        return is_same and [c.paths for c in was.cracks] == [c.paths for c in now.cracks]

    checked = [names.get(name, name) for name in review.reviewed if is_still_checked(name)]
    editor.set_list("reviewed", checked)
    if count := len(review.reviewed) - len(checked):
        note(f"Fully checked photos that have new marks, and need checking again: {count}.")
    return editor.done()
