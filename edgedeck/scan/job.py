"""From the paths given to one survey: a file's, or a plain folder's lines side by side."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.units import SystemName, metres, system_of
from edgedeck.scan.inputs import InputFiles, Photo, natural_key, with_stems
from edgedeck.scan.radar import checks
from edgedeck.scan.request import Options
from edgedeck.scan.result import Failure
from edgedeck.sensors.survey.file import read_survey, survey_in
from edgedeck.sensors.survey.layout import PlacedLine, place_line
from edgedeck.sensors.survey.record import Line, PhotoPlace, Survey, ThermalImage
from edgedeck.sensors.thermal.reader import read_thermal

_SPACINGS_M = (0.01, 10)


@dataclass
class Job:
    """All that one scan works on."""

    survey: Survey
    file: Path | None
    """The survey's file, or None for a plain folder."""
    system: SystemName
    photos: list[Photo]
    places: dict[Path, PhotoPlace]
    """What the survey says of each photo, by its resolved path."""
    skipped: list[str]
    names: dict[Path, str]
    lines: list[PlacedLine] = field(default_factory=list)
    unplaced: list[Path] = field(default_factory=list)
    """Radar lines and thermal images that are readable, but that nothing puts on the deck."""
    failed: list[Failure] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    located: set[Path] = field(default_factory=set)
    """The photos that the control points placed. They have a scale of their own."""

    def name(self, path: Path) -> str:
        """A file's name in the report."""
        beside = self.file.parent if self.file else Path()
        own = path.relative_to(beside) if path.is_relative_to(beside) else path
        return self.names.get(path.resolve(), own.as_posix())

    def fail(self, path: Path, error: Exception) -> None:
        self.failed.append(Failure.of(self.name(path), str(error)))

    def warn(self, path: Path, warnings: Iterable[str]) -> None:
        self.warnings += [f"{self.name(path)}: {warning}" for warning in warnings]

    @property
    def has_plan(self) -> bool:
        return bool(self.lines or self.survey.thermal or any(p.corners for p in self.survey.photo))


def gather(inputs: Sequence[Path], options: Options) -> Job:
    """Builds the job from headers alone. A file that can't be used is noted, and left out."""
    file, found = _survey_file(inputs, options), InputFiles(options.whole)
    sources = [source for source in inputs if source != file]
    for source in sources:
        if source.is_dir():
            found.add(source, Path(source.resolve().name if len(sources) > 1 else ""))
        else:
            found.add(source, Path(source.name))
    warnings: list[str] = []
    survey = read_survey(file) if file else _plain(found, options, inputs[0], warnings)
    survey = survey if options.whole is None else _arrived(survey, options.whole, warnings)
    places = _add_photos(survey, file, found) if file else {}

    everything = {**found.photos, **found.radar, **found.thermal}
    scales = options.scales and options.scales.resolve()
    job = Job(
        survey,
        file,
        options.units or survey.system,
        with_stems(list(found.photos.values())),
        places,
        skipped=[str(name) for real, (_, name) in found.skipped.items() if real != scales],
        names={real: str(name) for real, (_, name) in everything.items()},
        failed=[Failure.of(*each) for each in found.unreadable.items()],
        warnings=warnings,
    )
    if survey.control:
        _locate(job, found)
    _add_lines(job, found)
    if not (job.photos or job.has_plan or job.unplaced):
        raise EdgedeckError(
            "\n".join(failure.error for failure in job.failed)
            or f"{', '.join(map(str, inputs))}: no photos found, and no radar lines. JPEG, PNG, "
            "TIFF, BMP, WebP, GIF, DZT, DT1, rd3 and rd7 are read; earlier results are passed over."
        )
    return job


def _survey_file(inputs: Sequence[Path], options: Options) -> Path | None:
    files = [source for source in inputs if source.suffix.lower() == ".toml"]
    if files and (options.line_spacing or options.alternate):
        raise EdgedeckError(
            f"{files[0]}: places its own lines. Leave out --line-spacing and --alternate."
        )
    inside = [file for source in inputs if source.is_dir() and (file := survey_in(source))]
    if inside and options.line_spacing:
        note(f"Passing over {inside[0]}, as --line-spacing was given.")
    elif not files:
        files = inside
    if len(files) > 1:
        raise EdgedeckError(f"{files[1]}: is a second survey. Scan one deck at a time.")
    return files[0] if files else None


def _plain(found: InputFiles, options: Options, first: Path, warnings: list[str]) -> Survey:
    """A plain folder's survey: lines by name, each starting where the last one began, or ended."""
    files = [path for path, _ in sorted(found.radar.values(), key=lambda f: natural_key(f[1]))]
    for copy, original in checks.copies(files).items():
        if checks.is_named_as_copy(copy, original):
            warnings.append(f"{copy}: It is a copy of {original}, and is left out.")
            files.remove(copy)
            del found.radar[copy.resolve()]
    warnings += checks.numbering_warnings(files)
    if len(files) > 1 and not options.line_spacing:
        raise EdgedeckError(
            f"{first}: holds {len(files)} radar lines, and nothing says where they lie. "
            "Give --line-spacing, such as 2ft or 0.6m, or scan a survey.toml."
        )
    try:
        spacing = metres(options.line_spacing) if options.line_spacing else None
    except EdgedeckError as error:
        raise EdgedeckError(f"--line-spacing: {error}") from error
    if spacing is not None and not _SPACINGS_M[0] <= spacing <= _SPACINGS_M[1]:
        raise EdgedeckError(f"--line-spacing: {options.line_spacing} isn't between 1 cm and 10 m.")

    lines, end = [], 0.0
    for index, file in enumerate(files):
        line = Line(file=file, offset=index * (spacing or 0), start=0)
        with suppress(EdgedeckError):  # It is named when it is placed.
            length = place_line(line, None).last
            if options.alternate and index % 2:
                line = line.model_copy(update={"direction": "reverse", "start": end or length})
            else:
                end = length
        lines.append(line)
    folder = first.resolve() if first.is_dir() else first.resolve().parent
    system = options.units or system_of(options.line_spacing or "m")
    return Survey(line=lines, system=system).model_copy(update={"name": folder.name})


def _add_photos(survey: Survey, file: Path, found: InputFiles) -> dict[Path, PhotoPlace]:
    places: dict[Path, PhotoPlace] = {}
    for place in survey.photo:
        own, inside = InputFiles(found.whole), place.file.is_relative_to(file.parent)
        name = Path(os.path.normpath(place.file.relative_to(file.parent) if inside else place.file))
        own.add(place.file, Path(*(part for part in name.parts if part not in ("..", name.anchor))))
        if place.corners and place.file.is_dir():
            raise EdgedeckError(
                f"{file}: {place.file.name} is a folder, and corners place one photo."
            )
        if place.file.is_file() and not own.photos:
            kind = "a thermal image. List it under [[thermal]]" if own.thermal else "not a photo"
            own.unreadable[str(name)] = f"{place.file}: is {kind}."
        first, second = (own, found) if place.file.is_file() else (found, own)
        found.photos = first.photos | second.photos
        found.unreadable |= own.unreadable
        for real in own.photos:  # A photo's own entry outranks its folder's.
            places[real] = place if place.file.is_file() else places.get(real, place)
    for image in survey.thermal:
        found.photos.pop(image.file.resolve(), None)
    return places


def _arrived(survey: Survey, whole: frozenset[Path], warnings: list[str]) -> Survey:
    """The survey without the files that it still waits for."""
    if late := [file for file in survey.files if not (file.resolve() in whole or file.is_dir())]:
        warnings.append(f"Files that haven't arrived: {len(late)}, such as {late[0].name}.")
    kept = {
        key: [entry for entry in getattr(survey, key) if entry.file not in late]
        for key in ("line", "thermal", "photo")
    }
    return survey.model_copy(update=kept)


def _locate(job: Job, found: InputFiles) -> None:
    """Gives corners to each GeoTIFF that has none, whether or not the survey lists it."""
    from edgedeck.sensors.survey.georeference import Georeference

    survey, listed = job.survey, {image.file.resolve() for image in job.survey.thermal}
    unlisted = [path for real, (path, _) in found.thermal.items() if real not in listed]
    photos, thermal, placed = [photo.path for photo in job.photos], [], list(survey.photo)
    try:
        tie = Georeference.of(survey, [*listed, *unlisted, *photos])
    except EdgedeckError as error:
        raise EdgedeckError(f"{job.file}: {error}") from error
    for image in survey.thermal:
        try:
            thermal.append(tie.placed(image))
        except EdgedeckError as error:
            job.fail(image.file, error)
            found.thermal.pop(image.file.resolve(), None)
    for path in (*unlisted, *photos):
        place = job.places.get(path.resolve(), PhotoPlace(file=path))
        try:
            corners = None if place.corners else tie.corners(path)
        except EdgedeckError as error:
            job.warnings.append(f"Not placed: {error}")
            continue
        if corners and path in unlisted:
            thermal.append(ThermalImage(file=path, corners=corners))
        elif corners:
            placed.append(place.model_copy(update={"file": path, "corners": corners}))
            job.places[path.resolve()] = placed[-1]
            job.located.add(path)
    job.survey = survey.model_copy(update={"thermal": thermal, "photo": placed, "crs": tie.crs})


def _add_lines(job: Job, found: InputFiles) -> None:
    survey = job.survey
    for line in survey.line:
        try:
            job.lines.append(place_line(line, survey.deck))
        except EdgedeckError as error:
            job.fail(line.file, error)
    copies = checks.copies([line.file for line in survey.line])
    for original in dict.fromkeys(copies.values()):
        names = ", ".join(job.name(copy) for copy in copies if copies[copy] == original)
        job.warn(original, [f"It is there again, byte for byte, as {names}. Remove any copy."])
    placed = {each.file.resolve() for each in survey.line}
    placed |= {each.file.resolve() for each in survey.thermal}
    job.unplaced += [path for real, (path, _) in found.radar.items() if real not in placed]
    for path in (path for real, (path, _) in found.thermal.items() if real not in placed):
        try:
            read_thermal(path)
        except EdgedeckError as error:
            job.fail(path, error)
        else:
            job.unplaced.append(path)
