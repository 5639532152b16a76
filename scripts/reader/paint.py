"""Shapes, lettering and textures, painted on RGB pixels."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from .chance import Chance, Colour

Pixels = NDArray[Any]
Point = complex  # x + yj, so that to multiply is to turn and scale.

FINE = 4  # OpenCV takes points with this many bits after the binary point.
CORNERS = (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)
ARC = np.exp(1j * np.linspace(0, math.pi / 2, 7))


def turn_by(degrees: float) -> Point:
    return complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def affine(across: Point, down: Point, source: Point, target: Point) -> Pixels:
    """The map that takes `source` to `target`, and a step across or down from it as given."""
    shift = target - across * source.real - down * source.imag
    return np.array([[across.real, down.real, shift.real], [across.imag, down.imag, shift.imag]])


def middle_of(pixels: Pixels) -> Point:
    return complex(pixels.shape[1] - 1, pixels.shape[0] - 1) / 2


def rounded(half: Point, radius: float) -> Pixels:
    """The outline of a rectangle about the origin."""
    radius = min(radius, half.real, half.imag)
    inner = half - radius * (1 + 1j)
    arcs = (
        complex(inner.real * corner.real, inner.imag * corner.imag) + radius * ARC * 1j**quarter
        for quarter, corner in enumerate(CORNERS)
    )
    return np.concatenate(list(arcs))


def fixed(points: Pixels | list[Point]) -> Pixels:
    return (np.array(points, complex).view(float).reshape(-1, 2) * 2**FINE).astype(np.int32)


def fill(pixels: Pixels, outline: Pixels, colour: Colour) -> None:
    cv2.fillConvexPoly(pixels, fixed(outline), colour, cv2.LINE_AA, FINE)


def stroke(
    pixels: Pixels, points: Pixels | list[Point], colour: Colour, width: float, closed: bool = False
) -> None:
    cv2.polylines(pixels, [fixed(points)], closed, colour, max(1, round(width)), cv2.LINE_AA, FINE)


def stamp(
    pixels: Pixels, ink: Pixels, centre: Point, across: Point, down: Point, colour: Colour
) -> None:
    """`across` and `down` are what a step of one pixel in the ink becomes."""
    height, width = ink.shape
    reach_x = (abs(across.real) * width + abs(down.real) * height) / 2 + 1
    reach_y = (abs(across.imag) * width + abs(down.imag) * height) / 2 + 1
    left, top = max(0, int(centre.real - reach_x)), max(0, int(centre.imag - reach_y))
    part = pixels[
        top : max(0, int(centre.imag + reach_y) + 1), left : max(0, int(centre.real + reach_x) + 1)
    ]
    if part.size == 0:
        return
    if min(abs(across), abs(down)) < 0.7:
        ink = cv2.GaussianBlur(ink, (0, 0), 0.35 / abs(across), sigmaY=0.35 / abs(down))
    matrix = affine(across, down, middle_of(ink), centre - complex(left, top))
    cover = cv2.warpAffine(ink, matrix, part.shape[1::-1]).astype(np.float32) / 255
    part[:] = cv2.blendLinear(part, plain(part.shape[1], part.shape[0], colour), 1 - cover, cover)


def plain(width: int, height: int, colour: Colour) -> Pixels:
    return cv2.rectangle(
        np.empty((height, width, 3), np.uint8), (0, 0), (width, height), colour, -1
    )


def clouds(chance: Chance, pixels: Pixels, across: float, down: float) -> Pixels:
    """Smooth noise of the picture's size, whose features are about so many pixels long."""
    height, width = pixels.shape[:2]
    shape = (int(height / down) + 2, int(width / across) + 2)
    coarse = chance.arrays.standard_normal(shape, np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def lit(pixels: Pixels, light: Pixels) -> Pixels:
    """Adds a brightness to each pixel."""
    return cv2.add(pixels, cv2.cvtColor(light, cv2.COLOR_GRAY2RGB), dtype=cv2.CV_8U)


def textured(chance: Chance, pixels: Pixels, strength: float) -> Pixels:
    """With grain as of wood, cloth or stone."""
    grain = clouds(chance, pixels, chance.scale(1.5, 60), chance.scale(1.5, 60))
    return lit(pixels, grain * strength)
