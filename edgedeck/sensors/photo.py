"""Read and encode photos. Training and scanning share this reader."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import simplejpeg
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, ImageSequence, TiffImagePlugin, UnidentifiedImageError
from PIL.ImageFile import ImageFile

from edgedeck.core.errors import EdgedeckError, decoding
from edgedeck.core.files import read_start

MAX_PIXELS = 250_000_000
MAX_SIDE = 65_000
IGNORED_LEVEL = 255

_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "GIF")
_READABLE = {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".tif", ".tiff", ".bmp", ".webp", ".gif"}
_JPEG = b"\xff\xd8\xff"
_TURNS: dict[object, int] = {
    3: cv2.ROTATE_180,
    6: cv2.ROTATE_90_CLOCKWISE,
    8: cv2.ROTATE_90_COUNTERCLOCKWISE,
}
_LOST_DATA = re.compile(r"(?i)premature end|bad (huffman|arithmetic)|instead of RST|progression")
_SPARE_DATA = re.compile(r"(\d+) extraneous bytes before marker 0x(d[0-79a]|c4)")
_SLACK_BYTES = 8
_HEIC = {".heic", ".heif", ".hif"}
_HEIC_BRANDS = {b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypmsf1"}


def is_photo(path: Path) -> bool:
    """Return whether the file name is that of a photo.

    HEIC files count, so that they get an error message instead of being skipped silently.
    """
    return path.suffix.lower() in _READABLE | _HEIC and not path.name.startswith(".")


def pixel_count(path: Path) -> int:
    """Return the pixel count from an image's header, or `MAX_PIXELS` if it can't be opened."""
    try:
        with _opened(path) as image:
            return image.width * image.height
    except EdgedeckError:
        return MAX_PIXELS


def read_photo(path: Path) -> NDArray[np.uint8]:
    """Read a photo and apply its EXIF orientation.

    Returns:
        The upright RGB image, (H, W, 3).

    Raises:
        EdgedeckError: If the file is damaged, too large or in an unsupported format, or if its
            values can't be converted to 8 bits.
    """
    if read_start(path).startswith(_JPEG) and (checked := _strict_jpeg(path)) is not None:
        return checked
    with open_upright(path) as (image, sixteen_bit):
        if image.mode in ("F", "I"):
            raise EdgedeckError(
                f"{path}: holds measurements (32-bit or signed values), not a photo's levels. "
                "Export it with 8 or 16 bits a channel."
            )
        if image.mode.startswith("I;16"):
            levels = (np.asarray(image) >> 8).astype(np.uint8)
            white_is_zero = image.getexif().get(TiffImagePlugin.PHOTOMETRIC_INTERPRETATION) == 0
            image = Image.fromarray(~levels if white_is_zero else levels)
        rgb = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    if sixteen_bit and rgb.max() < 64:
        raise EdgedeckError(
            f"{path}: a 16-bit file that uses under a quarter of its range, so its white level "
            "is unknown. Export it with 8 bits a channel, or stretched to the full 16."
        )
    return rgb


def exif_orientation(path: Path) -> int:
    """Return a picture's EXIF orientation, from 1 (upright, or no tag) to 8."""
    with _opened(path) as image:
        tag = image.getexif().get(ExifTags.Base.Orientation)
    return tag if isinstance(tag, int) and 1 <= tag <= 8 else 1


def turn_upright(values: NDArray[Any], orientation: object) -> NDArray[Any]:
    """Rotate or flip an array as an image viewer would for an orientation tag.

    Args:
        values: The array as it is stored, (H, W, ...).
        orientation: The EXIF or TIFF orientation, from 1 to 8. Other values mean upright.

    Returns:
        The upright array. Orientations 5 to 8 swap its height and width.
    """
    if values.ndim == 3 and orientation in _TURNS:  # NumPy is slow at copying three-byte pixels.
        return np.asarray(cv2.rotate(values, _TURNS[orientation]))
    if orientation in (5, 6, 7, 8):
        values = values.swapaxes(0, 1)
    if orientation in (2, 3, 6, 7):
        values = values[:, ::-1]
    if orientation in (3, 4, 7, 8):
        values = values[::-1]
    return np.ascontiguousarray(values)


def encode(pixels: NDArray[np.uint8], suffix: str) -> bytes:
    """Encode a grey (H, W) or RGB (H, W, 3) image as the bytes of a ".png" or ".jpg" file."""
    # Pillow would first copy the image, at four bytes per pixel.
    if suffix == ".jpg" and pixels.ndim == 3:
        return bytes(simplejpeg.encode_jpeg(np.ascontiguousarray(pixels), 90, "RGB", "420"))
    file = io.BytesIO()
    if suffix == ".png":
        Image.fromarray(pixels).save(file, "PNG", compress_level=3)
    else:
        Image.fromarray(pixels).save(file, "JPEG", quality=90)
    return file.getvalue()


def _strict_jpeg(path: Path) -> NDArray[np.uint8] | None:
    """Decode a JPEG strictly, rejecting the damage that Pillow would hide.

    Return None if the file should be decoded by Pillow instead.
    """
    with _opened(path) as image:
        mode, orientation = image.mode, image.getexif().get(ExifTags.Base.Orientation)
    content = path.read_bytes()
    try:
        rgb = simplejpeg.decode_jpeg(content, "RGB", strict=True)
    except ValueError as error:
        # Some cameras pad an intact image with a few bytes, or with any number of zeros.
        spare = int(match[1]) if (match := _SPARE_DATA.search(str(error))) else 0
        padded = bytes(spare) + b"\xff\xd9" in content
        if _LOST_DATA.search(str(error)) or (spare > _SLACK_BYTES and not padded):
            raise EdgedeckError(f"{path}: cut off or damaged ({error}). Copy it again.") from error
        return None
    return turn_upright(rgb, orientation) if mode in ("RGB", "L") else None


@contextmanager
def open_upright(path: Path) -> Iterator[tuple[Image.Image, bool]]:
    """Open an image, and yield it upright with whether the file has 16 bits per channel."""
    with _opened(path) as image:
        sixteen_bit = any(";16" in str(tile.args) for tile in image.tile)
        image.load()
        ImageOps.exif_transpose(image, in_place=True)
        yield image, sixteen_bit


@contextmanager
def _opened(path: Path) -> Iterator[ImageFile]:
    _reject_heic(path)
    # Pillow's limit is too low for phone photos. `_check_extent` applies ours.
    Image.MAX_IMAGE_PIXELS = None
    TiffImagePlugin.READ_LIBTIFF = True  # Pillow's own decoder misreads planar and rotated TIFFs.
    # Pillow warns about unusual metadata, which doesn't affect the pixels.
    with decoding(path), warnings.catch_warnings(action="ignore"):
        try:
            image = Image.open(path, formats=_FORMATS)
        except UnidentifiedImageError as error:
            raise EdgedeckError(
                f"{path}: cut off, or not a JPEG, PNG, TIFF, BMP, WebP or GIF. Copy it again."
            ) from error
        with image:
            _check_extent(path, image)
            yield image


def _reject_heic(path: Path) -> None:
    start = read_start(path)
    if start[4:] in _HEIC_BRANDS or (path.suffix.lower() in _HEIC and start[0] == 0):
        raise EdgedeckError(
            f"{path}: HEIC can't be read. Convert it to JPEG: `heif-convert IN.heic OUT.jpg`, or "
            "export it from Photos. An iPhone saves JPEG under Camera > Formats > Most Compatible."
        )


def _check_extent(path: Path, image: Image.Image) -> None:
    width, height = image.size
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise EdgedeckError(
            f"{path}: {width} x {height} is over the limit of {MAX_PIXELS // 10**6} megapixels "
            f"and {MAX_SIDE} pixels a side. Cut it into parts."
        )
    if image.format in ("GIF", "PNG", "WEBP") and getattr(image, "is_animated", False):
        raise EdgedeckError(f"{path}: is an animation. Save each frame as a file of its own.")
    if image.format == "TIFF":
        # Smaller pages are previews of the first.
        pages = sum(max(page.size) >= max(width, height) for page in ImageSequence.Iterator(image))
        image.seek(0)
        if pages > 1:
            raise EdgedeckError(f"{path}: holds {pages} pages. Save each as a file of its own.")
