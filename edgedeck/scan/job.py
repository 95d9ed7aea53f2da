"""Builds a scan's job from the given paths.

The layout comes from a survey file if there is one. Otherwise the radar lines of a plain folder are
laid side by side.
"""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.units import SystemName, metres, system_of
from edgedeck.scan.failure import Failure
from edgedeck.scan.inputs import FoundFiles, Photo, natural_key, with_stems
from edgedeck.scan.radar import checks
from edgedeck.scan.request import Options
from edgedeck.sensors.survey.file import read_survey, survey_in
from edgedeck.sensors.survey.layout import PlacedLine, place_line
from edgedeck.sensors.survey.record import Line, PhotoPlace, Survey, ThermalImage
from edgedeck.sensors.thermal.reader import read_thermal

_SPACING_RANGE_M = (0.01, 10)


@dataclass
class Job:
    """Holds the inputs of one scan, and collects its failures and warnings."""

    survey: Survey
    file: Path | None
    """The survey's file, or None for a plain folder."""
    system: SystemName
    photos: list[Photo]
    places: dict[Path, PhotoPlace]
    """The survey's entry for each photo, by the photo's resolved path."""
    skipped: list[str]
    names: dict[Path, str]
    lines: list[PlacedLine] = field(default_factory=list)
    unplaced: list[Path] = field(default_factory=list)
    """Radar lines and thermal images that have no position on the deck."""
    failed: list[Failure] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    located: set[Path] = field(default_factory=set)
    """The photos that were placed by the control points. These files state their own scale."""

    def name(self, path: Path) -> str:
        """Return a file's name in the report."""
        survey_folder = self.file.parent if self.file else Path()
        relative = path.relative_to(survey_folder) if path.is_relative_to(survey_folder) else path
        return self.names.get(path.resolve(), relative.as_posix())

    def fail(self, path: Path, error: Exception) -> None:
        self.failed.append(Failure.of(self.name(path), str(error)))

    def warn(self, path: Path, warnings: Iterable[str]) -> None:
        self.warnings += [f"{self.name(path)}: {warning}" for warning in warnings]

    @property
    def sources(self) -> dict[str, Path]:
        """The path of each photo and radar line, by its name in the report."""
        lines = {self.name(line.radar.path): line.radar.path for line in self.lines}
        return {photo.name: photo.path for photo in self.photos} | lines

    @property
    def has_plan(self) -> bool:
        return bool(self.lines or self.survey.thermal or any(p.corners for p in self.survey.photo))


def gather(inputs: Sequence[Path], options: Options) -> Job:
    """Build the job from the files' headers. Unusable files are recorded and left out.

    Args:
        inputs: The files and folders to scan, which may include one survey file.
        options: The options of the scan.

    Raises:
        EdgedeckError: If there is nothing to scan, or the survey or the layout options are invalid.
    """
    file, files = _survey_file(inputs, options), FoundFiles(options.whole)
    sources = [source for source in inputs if source != file]
    for source in sources:
        if source.is_dir():
            files.add(source, Path(source.resolve().name if len(sources) > 1 else ""))
        else:
            files.add(source, Path(source.name))
    warnings: list[str] = []
    survey = read_survey(file) if file else _folder_survey(files, options, inputs[0], warnings)
    survey = survey if options.whole is None else _arrived(survey, options.whole, warnings)
    places = _add_photos(survey, file, files) if file else {}

    everything = {**files.photos, **files.radar, **files.thermal}
    scales = options.scales and options.scales.resolve()
    job = Job(
        survey,
        file,
        options.units or survey.system,
        with_stems(list(files.photos.values())),
        places,
        skipped=[str(name) for resolved, (_, name) in files.skipped.items() if resolved != scales],
        names={resolved: str(name) for resolved, (_, name) in everything.items()},
        failed=[Failure.of(*each) for each in files.unreadable.items()],
        warnings=warnings,
    )
    if survey.control:
        _georeference(job, files)
    _add_lines(job, files)
    if not (job.photos or job.has_plan or job.unplaced):
        raise EdgedeckError(
            "\n".join(failure.error for failure in job.failed)
            or f"{', '.join(map(str, inputs))}: no photos found, and no radar lines. JPEG, PNG, "
            "TIFF, BMP, WebP, GIF, DZT, DT1, rd3 and rd7 are read; a scan's own files are ignored."
        )
    return job


def _survey_file(inputs: Sequence[Path], options: Options) -> Path | None:
    files = [source for source in inputs if source.suffix.lower() == ".toml"]
    if files and (options.line_spacing or options.alternate):
        raise EdgedeckError(
            f"{files[0]}: already places its lines. Leave out --line-spacing and --alternate."
        )
    inside = [file for source in inputs if source.is_dir() and (file := survey_in(source))]
    if inside and options.line_spacing:
        note(f"Skipping {inside[0]}, as --line-spacing was given.")
    elif not files:
        files = inside
    if len(files) > 1:
        raise EdgedeckError(f"{files[1]}: is a second survey. Scan one deck at a time.")
    return files[0] if files else None


def _folder_survey(found: FoundFiles, options: Options, first: Path, warnings: list[str]) -> Survey:
    """Build a survey for a folder that has no survey file.

    The radar lines lie side by side in the order of their names. All start at station 0, except
    that with --alternate every second line runs back from the end of the previous one.
    """
    files = [path for path, _ in sorted(found.radar.values(), key=lambda f: natural_key(f[1]))]
    for copy, original in checks.copies(files).items():
        if checks.is_named_as_copy(copy, original):
            warnings.append(f"{copy}: It is a copy of {original}, and is left out.")
            files.remove(copy)
            del found.radar[copy.resolve()]
    warnings += checks.numbering_warnings(files)
    if len(files) > 1 and not options.line_spacing:
        raise EdgedeckError(
            f"{first}: holds {len(files)} radar lines, but their positions are unknown. "
            "Give --line-spacing, such as 2ft or 0.6m, or scan a survey.toml."
        )
    try:
        spacing = metres(options.line_spacing) if options.line_spacing else None
    except EdgedeckError as error:
        raise EdgedeckError(f"--line-spacing: {error}") from error
    if spacing is not None and not _SPACING_RANGE_M[0] <= spacing <= _SPACING_RANGE_M[1]:
        raise EdgedeckError(f"--line-spacing: {options.line_spacing} isn't between 1 cm and 10 m.")

    lines, end = [], 0.0
    for index, file in enumerate(files):
        line = Line(file=file, offset=index * (spacing or 0), start=0)
        with suppress(EdgedeckError):  # The error is reported when the line is placed.
            length = place_line(line, None).last
            if options.alternate and index % 2:
                line = line.model_copy(update={"direction": "reverse", "start": end or length})
            else:
                end = length
        lines.append(line)
    folder = first.resolve() if first.is_dir() else first.resolve().parent
    system = options.units or system_of(options.line_spacing or "m")
    return Survey(line=lines, system=system).model_copy(update={"name": folder.name})


def _add_photos(survey: Survey, file: Path, found: FoundFiles) -> dict[Path, PhotoPlace]:
    """Add the survey's photos to `found`, and return each one's entry by its resolved path."""
    places: dict[Path, PhotoPlace] = {}
    for place in survey.photo:
        listed, inside = FoundFiles(found.whole), place.file.is_relative_to(file.parent)
        name = Path(os.path.normpath(place.file.relative_to(file.parent) if inside else place.file))
        listed.add(
            place.file, Path(*(part for part in name.parts if part not in ("..", name.anchor)))
        )
        if place.corners and place.file.is_dir():
            raise EdgedeckError(
                f"{file}: {place.file.name} is a folder, but corners apply to a single photo."
            )
        if place.file.is_file() and not listed.photos:
            kind = "a thermal image. List it under [[thermal]]" if listed.thermal else "not a photo"
            listed.unreadable[str(name)] = f"{place.file}: is {kind}."
        first, second = (listed, found) if place.file.is_file() else (found, listed)
        found.photos = first.photos | second.photos
        found.unreadable |= listed.unreadable
        for resolved in listed.photos:  # A photo's own entry overrides its folder's.
            places[resolved] = place if place.file.is_file() else places.get(resolved, place)
    for image in survey.thermal:
        found.photos.pop(image.file.resolve(), None)
    return places


def _arrived(survey: Survey, whole: frozenset[Path], warnings: list[str]) -> Survey:
    """Return the survey without the files that haven't finished arriving."""
    if late := [file for file in survey.files if not (file.resolve() in whole or file.is_dir())]:
        warnings.append(f"Files that haven't arrived: {len(late)}, such as {late[0].name}.")
    kept = {
        key: [entry for entry in getattr(survey, key) if entry.file not in late]
        for key in ("line", "thermal", "photo")
    }
    return survey.model_copy(update=kept)


def _georeference(job: Job, found: FoundFiles) -> None:
    """Compute deck corners for each GeoTIFF that has none, even if the survey doesn't list it."""
    from edgedeck.sensors.survey.georeference import Georeference

    survey, listed = job.survey, {image.file.resolve() for image in job.survey.thermal}
    unlisted = [path for resolved, (path, _) in found.thermal.items() if resolved not in listed]
    photos, thermal, placed = [photo.path for photo in job.photos], [], list(survey.photo)
    try:
        georef = Georeference.of(survey, [*listed, *unlisted, *photos])
    except EdgedeckError as error:
        raise EdgedeckError(f"{job.file}: {error}") from error
    for image in survey.thermal:
        try:
            thermal.append(georef.placed(image))
        except EdgedeckError as error:
            job.fail(image.file, error)
            found.thermal.pop(image.file.resolve(), None)
    for path in (*unlisted, *photos):
        place = job.places.get(path.resolve(), PhotoPlace(file=path))
        try:
            corners = None if place.corners else georef.corners(path)
        except EdgedeckError as error:
            job.warnings.append(f"Not placed: {error}")
            continue
        if corners and path in unlisted:
            thermal.append(ThermalImage(file=path, corners=corners))
        elif corners:
            placed.append(place.model_copy(update={"file": path, "corners": corners}))
            job.places[path.resolve()] = placed[-1]
            job.located.add(path)
    job.survey = survey.model_copy(update={"thermal": thermal, "photo": placed, "crs": georef.crs})


def _add_lines(job: Job, found: FoundFiles) -> None:
    """Place the survey's radar lines, and list the radar and thermal files that it omits."""
    survey = job.survey
    for line in survey.line:
        try:
            job.lines.append(place_line(line, survey.deck))
        except EdgedeckError as error:
            job.fail(line.file, error)
    copies = checks.copies([line.file for line in survey.line])
    for original in dict.fromkeys(copies.values()):
        names = ", ".join(job.name(copy) for copy in copies if copies[copy] == original)
        job.warn(original, [f"It has an identical copy in {names}. Remove the copy."])
    placed = {entry.file.resolve() for entry in survey.line}
    placed |= {entry.file.resolve() for entry in survey.thermal}
    job.unplaced += [path for resolved, (path, _) in found.radar.items() if resolved not in placed]
    for path in (path for resolved, (path, _) in found.thermal.items() if resolved not in placed):
        try:
            read_thermal(path)
        except EdgedeckError as error:
            job.fail(path, error)
        else:
            job.unplaced.append(path)
