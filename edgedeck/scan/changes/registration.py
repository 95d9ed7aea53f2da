"""Aligns an earlier photo with a later one, and finds where both show the same concrete."""

from dataclasses import dataclass
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.changes.pictures import NotComparableError, Pixels, grey

Points = NDArray[np.float64]
"""Pixel coordinates (N, 2), as x and y."""

_WORKING_SIDE = 1024  # Features and texture are read at this size, or below.
_FEATURES = 1500
_LOWE_RATIO = 0.8
_FEWEST_MATCHES = 15
_LOOSE, _TIGHT = 6.0, 1.5  # A match's error before and after the lens is fitted, in working pixels.
_MATCHES_FOR_LENS = 60
_MOST_ZOOM = 2.0
_GRID = 16  # The warp is computed this many pixels apart, and interpolated between.

_TEXTURE = (1.0, 4.0)  # The band in which the concrete's texture is compared, as two sigmas.
_WINDOW = 49
_MIN_AGREEMENT, _MIN_JUDGED_SHARE = 0.2, 0.4
_RIM = 5  # The common part is shrunk by this many pixels.
_BLURS = (0, 0.5, 0.7, 1, 1.4, 2, 2.8, 4)  # The sigmas that are tried, to equalize sharpness.
_SHARPNESS_SIDE = 1024

NO_MATCH = "The photos don't show the same concrete, or too little of it to align them."


@dataclass(frozen=True)
class Features:
    """Holds a photo's SIFT features, strongest first."""

    points: Points
    descriptors: NDArray[np.uint8]
    factor: float
    """The factor by which the photo was reduced to the working size."""

    @classmethod
    def of(cls, rgb: Pixels) -> Self:
        small, factor = _reduced(grey(rgb))
        # Concrete has little contrast, so the default threshold leaves almost no feature on it.
        sift = cv2.SIFT.create(_FEATURES, contrastThreshold=0.004, enable_precise_upscale=True)
        keypoints, descriptors = sift.detectAndCompute(small, None)
        if not keypoints:
            return cls(np.zeros((0, 2)), np.zeros((0, 128), np.uint8), factor)
        order = np.argsort([-each.response for each in keypoints], kind="stable")
        points = (np.array([each.pt for each in keypoints]) + 0.5) * factor - 0.5
        return cls(points[order], descriptors[order].astype(np.uint8), factor)


@dataclass(frozen=True)
class Registration:
    """Maps between two photos' pixels with a homography, and a cubic for lens distortion."""

    homography: NDArray[np.float64]
    """The homography (3, 3) from the later photo to the earlier one."""
    lens: NDArray[np.float64]
    """(10, 2) coefficients of the shift that comes before the homography."""
    size: tuple[int, int]
    """The later photo's width and height."""

    @classmethod
    def of(cls, old: Features, new: Features, size: tuple[int, int]) -> Self:
        """Fit the transform to the features that match.

        Raises:
            NotComparableError: If too few match, or one photo is much coarser than the other.
        """
        was, now = _matches(old, new)
        homography, inliers = cv2.findHomography(now, was, cv2.USAC_MAGSAC, _LOOSE * old.factor)
        if homography is None or inliers.sum() < _FEWEST_MATCHES:
            raise NotComparableError(NO_MATCH)
        shifts = _projected(was, np.linalg.inv(homography)) - now
        terms, lens, kept = _cubic_terms(now, size), np.zeros((10, 2)), inliers.ravel() > 0
        limits = (_LOOSE, _LOOSE / 2, _TIGHT, _TIGHT) if kept.sum() >= _MATCHES_FOR_LENS else ()
        for limit in limits:
            # The ridge term keeps the cubic flat where there is no feature.
            ridge = terms[kept].T @ terms[kept] + 0.1 * np.eye(10)
            lens[:] = np.linalg.solve(ridge, terms[kept].T @ shifts[kept])
            kept = np.hypot(*(shifts - terms @ lens).T) < limit * new.factor
        fitted = cls(np.asarray(homography, float), lens, size)
        # Chance matches give a transform that mirrors the photo, or folds it over the horizon.
        corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float) * size
        outline = _projected(corners, fitted.homography).astype(np.float32)
        if not cv2.isContourConvex(outline) or cv2.contourArea(outline, oriented=True) <= 0:
            raise NotComparableError(NO_MATCH)
        if (zoom := max(fitted.zoom, 1 / fitted.zoom)) > _MOST_ZOOM:
            raise NotComparableError(
                f"One photo is {zoom:.1f} times as coarse as the other, so it may hide cracks."
            )
        return fitted

    @property
    def zoom(self) -> float:
        """The earlier photo's pixels per pixel of the later photo, at the later photo's centre."""
        middle, right, below = self.to_old(np.divide(self.size, 2) + np.eye(3, 2, -1))
        return float(np.sqrt(abs(np.linalg.det([right - middle, below - middle]))))

    def to_old(self, points: Points) -> Points:
        return _projected(points + _cubic_terms(points, self.size) @ self.lens, self.homography)

    def to_new(self, points: Points) -> Points:
        estimate = shifted = _projected(points, np.linalg.inv(self.homography))
        for _ in range(3):
            estimate = shifted - _cubic_terms(estimate, self.size) @ self.lens
        return estimate

    def warped(self, old: Pixels) -> tuple[Pixels, NDArray[np.bool_]]:
        """Return the earlier photo warped onto the later one, and a mask of its valid pixels."""
        columns, rows = (-(-side // _GRID) + 2 for side in self.size)
        nodes = (np.indices((rows, columns))[::-1].reshape(2, -1).T - 0.5) * _GRID - 0.5
        coarse = self.to_old(nodes).reshape(rows, columns, 2).astype(np.float32)
        places = cv2.resize(coarse, None, fx=_GRID, fy=_GRID, interpolation=cv2.INTER_LINEAR)
        places = places[_GRID : _GRID + self.size[1], _GRID : _GRID + self.size[0]]
        maps: tuple[Any, Any] = places, None
        picture = cv2.remap(old, *maps, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        inside = cv2.remap(np.ones(old.shape[:2], np.uint8), *maps, cv2.INTER_NEAREST)
        return np.asarray(picture, np.uint8), inside > 0


def same_concrete(
    old: Pixels, new: Pixels, inside: NDArray[np.bool_], cracks: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    """Find where two aligned photos show the same texture.

    This leaves out what only one of them shows, such as leaves, a boot, a patch or a mosaic's
    no-data, and any part that isn't aligned.

    Args:
        old: The earlier photo in grey (H, W), aligned with the later one.
        new: The later photo in grey (H, W).
        inside: Where the earlier photo has pixels.
        cracks: The surroundings of the cracks, which may differ and so aren't judged.

    Returns:
        A mask (H, W).
    """
    judged = _reduced((inside & ~cracks).view(np.uint8) * np.uint8(255))[0] == 255
    # Only the sign counts, so that one dark pit or the rim of a wide crack doesn't decide.
    was, now = (np.sign(_band(_reduced(each)[0], *_TEXTURE)) * judged for each in (old, new))
    agreement, share = (
        cv2.blur(each.astype(np.float32), (_WINDOW, _WINDOW)) for each in (was * now, judged)
    )
    differs = (agreement < _MIN_AGREEMENT * share) & (share > _MIN_JUDGED_SHARE)
    # A window that is half covered can still correlate.
    grown = cv2.dilate(differs.view(np.uint8), np.ones((_WINDOW // 2,) * 2, np.uint8))
    same = inside & (cv2.resize(grown, new.shape[::-1], interpolation=cv2.INTER_NEAREST) == 0)
    rim = np.ones((2 * _RIM + 1,) * 2, np.uint8)
    return np.asarray(cv2.erode(same.view(np.uint8), rim, borderValue=(0,)) > 0)


def equally_sharp(old: Pixels, new: Pixels, where: NDArray[np.bool_]) -> tuple[Pixels, Pixels]:
    """Blur the sharper of two aligned grey photos, so that a hairline shows alike in both.

    Raises:
        NotComparableError: If one is far more blurred than the other.
    """
    middle = (int(np.average(range(len(n)), weights=n)) for n in (where.sum(1), where.sum(0)))
    starts = (max(each - _SHARPNESS_SIDE // 2, 0) for each in middle)
    box = tuple(slice(start, start + _SHARPNESS_SIDE) for start in starts)
    box = box if where[box].any() else tuple(slice(0, side) for side in where.shape)

    def sharpness(picture: Pixels, sigma: float = 0) -> float:
        part = _blurred(picture[box], sigma)
        fine, coarse = (np.abs(_band(part, *each)[where[box]]).mean() for each in ((1, 2), (4, 8)))
        return float(fine / max(coarse, 1e-9))

    pair, levels = [old, new], [sharpness(old), sharpness(new)]
    sharper = int(np.argmax(levels))
    for sigma in _BLURS:
        if sharpness(pair[sharper], sigma) <= 1.05 * min(levels):
            pair[sharper] = _blurred(pair[sharper], sigma)
            return pair[0], pair[1]
    which = ("later", "earlier")[sharper]
    raise NotComparableError(f"The {which} photo is far more blurred, so it may hide cracks.")


def _matches(old: Features, new: Features) -> tuple[Points, Points]:
    """Return the places of the features that match, in the earlier and the later photo."""
    if min(len(old.points), len(new.points)) < _FEWEST_MATCHES:
        raise NotComparableError("A photo shows too little texture to align them.")
    was, now = (each.descriptors.astype(np.float32) for each in (old, new))
    # Key by the earlier photo's feature, so that each one is matched at most once.
    pairs = {
        best.trainIdx: best.queryIdx
        for best, second in cv2.BFMatcher().knnMatch(now, was, k=2)
        if best.distance < _LOWE_RATIO * second.distance
    }
    if len(pairs) < _FEWEST_MATCHES:
        raise NotComparableError(NO_MATCH)
    return old.points[list(pairs)], new.points[list(pairs.values())]


def _projected(points: Points, homography: NDArray[Any]) -> Points:
    return np.asarray(cv2.perspectiveTransform(points[None].astype(float), homography)[0], float)


def _cubic_terms(points: Points, size: tuple[int, int]) -> NDArray[np.float64]:
    x, y = (2 * points / size - 1).clip(-1.1, 1.1).T
    return np.column_stack([x**i * y**j for i in range(4) for j in range(4 - i)])


def _reduced(picture: Pixels) -> tuple[Pixels, float]:
    factor = max(max(picture.shape) / _WORKING_SIDE, 1)
    size = [max(round(side / factor), 1) for side in picture.shape[::-1]]
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8), factor


def _blurred(picture: NDArray[Any], sigma: float) -> NDArray[Any]:
    return cv2.GaussianBlur(picture, (0, 0), sigma) if sigma else picture


def _band(picture: Pixels, fine: float, coarse: float) -> NDArray[np.float32]:
    """Band-pass the logarithm of the brightness, which the exposure doesn't change."""
    levels = np.log(picture + np.float32(8))
    return np.asarray(_blurred(levels, fine) - _blurred(levels, coarse), np.float32)
