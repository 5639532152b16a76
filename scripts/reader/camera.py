"""What light, a lens and a file do to a picture."""

import cv2
import numpy as np

from .chance import Chance
from .paint import Pixels, clouds, lit, stroke, turn_by
from .scene import Scene


def lighted(chance: Chance, scene: Scene) -> Pixels:
    """With uneven light of some colour, shadows, glare and scratches."""
    pixels, side = scene.pixels, scene.pitch.real
    light = 1 + chance.uniform(0, 0.2) * clouds(chance, pixels, 3 * side, 3 * side)
    if chance.odds(0.3):
        edge = clouds(chance, pixels, 4 * side, 4 * side) * chance.scale(2, 20)
        light *= 1 - chance.uniform(0.2, 0.6) * np.clip(edge, 0, 1)
    exposure = chance.choice([chance.uniform(0.35, 1), chance.uniform(0.8, 1.25)])
    cast = [exposure * (1 + chance.gauss(0, 0.1)) for _ in range(3)]
    pixels = cv2.multiply(pixels, cv2.merge([light * one for one in cast]), dtype=cv2.CV_8U)
    if chance.odds(0.35):
        spots = clouds(chance, pixels, side * chance.scale(0.3, 3), side * chance.scale(0.3, 3))
        glare = np.clip(spots - chance.uniform(0.5, 1.5), 0, 1) * np.float32(
            chance.uniform(0.3, 0.8)
        )
        pixels = cv2.blendLinear(pixels, np.full_like(pixels, 255), 1 - glare, glare)
    for _ in range(chance.choice([0, 0, 0, 5, 25])):
        start, length = scene.anywhere(chance), side * chance.scale(0.02, 0.6)
        stroke(
            pixels, [start, start + length * turn_by(chance.uniform(0, 360))], chance.colour(), 1
        )
    return pixels


def shaken(chance: Chance, pixels: Pixels, length: float) -> Pixels:
    smear = np.zeros((15, 15), np.uint8)
    end = min(7, length / 2) * turn_by(chance.uniform(0, 180))
    stroke(smear, [7 + 7j - end, 7 + 7j + end], (255, 255, 255), 1)
    return cv2.filter2D(pixels, -1, smear.astype(np.float32) / smear.sum())


def taken(chance: Chance, scene: Scene, photo: bool, detail: float) -> Pixels:
    """The scene as a file has it. Text that is `detail` pixels high can still be read."""
    pixels = lighted(chance, scene) if photo else scene.pixels
    height, width = pixels.shape[:2]
    if photo and chance.odds(0.6):
        pixels = cv2.GaussianBlur(pixels, (0, 0), detail * chance.scale(0.02, 0.075))
    elif photo and chance.odds(0.3):
        pixels = shaken(chance, pixels, detail * chance.uniform(0.05, 0.2))
    if chance.odds(0.45):
        scale = min(1, chance.uniform(0.4, 1) * max(1, 16 / detail))
        pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if photo:
        pixels = lit(pixels, clouds(chance, pixels, 1.5, 1.5) * chance.scale(1, 8))
    if chance.odds(0.2):
        amount = chance.uniform(0.3, 1.2)
        pixels = cv2.addWeighted(
            pixels, 1 + amount, cv2.GaussianBlur(pixels, (0, 0), 1.5), -amount, 0
        )
    if chance.odds(0.65):
        quality = [cv2.IMWRITE_JPEG_QUALITY, chance.randint(45, 95)]
        pixels = cv2.imdecode(
            cv2.imencode(".jpg", pixels[..., ::-1], quality)[1], cv2.IMREAD_COLOR_RGB
        )
    return cv2.resize(pixels, (width, height))
