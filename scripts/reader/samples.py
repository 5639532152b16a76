"""Each network's examples, which are cut from scenes as src/scan cuts them from pictures."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from .camera import taken
from .chance import Chance
from .faces import BLANK, OTHER, SPELLED
from .paint import CORNERS, Pixels, Point, affine, middle_of, turn_by
from .scene import Scene, add_notes, page_of_text
from .screens import Screen
from .trays import Tray

Sample = tuple[Pixels, Pixels]  # What a network sees, and what it should answer.

IGNORED = -1
SPOT_STRIDE = 4
FOUND_CAPITAL = 10  # The finder looks for letters of about this height.
TILE_SIDE, TILE_CAPITAL = 32, 15
LINE_WIDTH, LINE_HEIGHT, LONGEST_LINE = 64, 32, 5
MARK_PITCH = 96


def any_scene(chance: Chance, side: float, long_share: float = 0.03) -> Scene:
    if chance.odds(0.45):
        return Tray(chance, side, long_share / 2).draw()
    scene = Screen(chance, side, long_share, chance.choice([0, 0, 0, 0.3])).draw()
    scene.photo = chance.odds(0.25)
    return scene


def cut(
    pixels: Pixels, width: int, height: int, centre: Point, across: Point, down: Point
) -> tuple[Pixels, Pixels]:
    """A part of the picture, in which a step across or down becomes as given, and the map to it."""
    matrix = affine(across, down, centre, complex(width - 1, height - 1) / 2)
    fineness = math.ceil(0.8 / min(abs(across), abs(down)))
    fine = affine(
        across * fineness,
        down * fineness,
        centre,
        complex(width * fineness - 1, height * fineness - 1) / 2,
    )
    part = cv2.warpAffine(
        pixels, fine, (width * fineness, height * fineness), borderMode=cv2.BORDER_REPLICATE
    )
    return cv2.resize(part, (width, height), interpolation=cv2.INTER_AREA), matrix


def skewed(chance: Chance, scale: Point, amount: float) -> tuple[Point, Point]:
    """Steps across and down, which are a little off in length and angle."""
    stretch = math.exp(chance.gauss(0, 0.07 * amount))
    shear = turn_by(chance.gauss(0, 2 * amount))
    return scale * stretch * shear, scale * 1j / stretch * turn_by(chance.gauss(0, 2 * amount))


def near(chance: Chance, place: Point, spread: float) -> Point:
    return place + complex(chance.gauss(0, spread), chance.gauss(0, spread))


def spots(side: int, matrix: Pixels, places: list[Point], values: list[list[float]]) -> Pixels:
    """For each square of an answer: its class, the way to the place that it is near, and a size."""
    steps = np.arange(side // SPOT_STRIDE)
    cells = steps[None, :] + 1j * steps[:, None]
    answer = np.zeros((4, *cells.shape), np.float16)
    for place, (kind, size) in zip(places, values, strict=True):
        way = complex(*(matrix @ [place.real, place.imag, 1])) / SPOT_STRIDE - cells
        distance = np.abs(way)
        answer[0][(distance < 1.4) & (answer[0] == 0)] = IGNORED
        close = distance < 0.8
        answer[0][close], answer[3][close] = kind, size
        answer[1][close], answer[2][close] = way.real[close], way.imag[close]
    return answer


def finder_samples(chance: Chance) -> Iterator[Sample]:
    side = chance.uniform(30, 50)
    scene = page_of_text(chance, side) if chance.odds(0.1) else any_scene(chance, side)
    pixels = taken(chance, scene, scene.photo, scene.capital)
    places = [tile.centre for tile in scene.tiles if tile.face.text]
    for _ in range(6):
        size = chance.choice([chance.around(0.42)] * 5 + [chance.around(1.3)])
        capital = FOUND_CAPITAL * math.exp(size)
        turn = turn_by(chance.choice([0, 0, 0, 0, 90, 180, 270]) if chance.odds(0.3) else 0)
        across, down = turn * capital / scene.capital, 1j * turn * capital / scene.capital
        if scene.photo:
            turn *= turn_by(chance.choice([chance.gauss(0, 7), chance.around(45)]))
            across, down = skewed(chance, turn * capital / scene.capital, 2)
        centre = near(chance, middle_of(pixels), len(pixels) / 5)
        part, matrix = cut(pixels, 80, 80, centre, across, down)
        kind = 1 if abs(size) <= 0.42 else IGNORED if abs(size) < 0.8 else 0
        yield part, spots(80, matrix, places, [[kind, size]] * len(places))


def tile_samples(chance: Chance) -> Iterator[Sample]:
    scene = any_scene(chance, chance.uniform(44, 64))
    pixels = taken(chance, scene, scene.photo, scene.capital)
    for tile in scene.tiles * 2:
        quarters = chance.randrange(4) if chance.odds(0.2) and not tile.face.lower_case else 0
        scale = 1j**quarters * TILE_CAPITAL / scene.capital * math.exp(chance.gauss(0, 0.11))
        centre = near(chance, tile.centre, scene.capital * chance.choice([0.05, 0.05, 0.13]))
        part, _ = cut(
            pixels,
            TILE_SIDE,
            TILE_SIDE,
            centre,
            *skewed(chance, scale, 1.3 if scene.photo else 0.7),
        )
        yield part, np.array(tile.face.class_at((tile.quarters + quarters) % 4), np.int16)
    for _ in range(4):  # What lies around the board, and between its tiles.
        centre = scene.anywhere(chance)
        if all(abs(centre - tile.centre) > 0.48 * scene.pitch.real for tile in scene.tiles):
            part, _ = cut(
                pixels,
                TILE_SIDE,
                TILE_SIDE,
                centre,
                *skewed(chance, TILE_CAPITAL / scene.capital, 1),
            )
            yield (
                part,
                np.array(BLANK if part[6:-6, 6:-6].std((0, 1)).max() < 5 else OTHER, np.int16),
            )


def line_samples(chance: Chance) -> Iterator[Sample]:
    scene = any_scene(chance, chance.uniform(56, 90), 0.85)
    pixels = taken(chance, scene, scene.photo, scene.capital * 0.6)
    for tile in scene.tiles * 2:
        if len(tile.face.text) > 1 or (tile.face.text and chance.odds(0.3)):
            span = min(scene.pitch.real, 4 * scene.capital) * math.exp(chance.gauss(0.05, 0.06))
            turn = (-1j) ** tile.quarters
            across, down = skewed(chance, LINE_WIDTH / span, 0.5)
            tall = (
                LINE_HEIGHT
                / (1.7 * scene.capital)
                / (LINE_WIDTH / span)
                * math.exp(chance.gauss(0, 0.1))
            )
            across, down = (
                complex(step.real, step.imag * tall) for step in (across * turn, down * turn)
            )
            centre = near(chance, tile.centre, 0.07 * scene.capital)
            part, _ = cut(pixels, LINE_WIDTH, LINE_HEIGHT, centre, across, down)
            yield (
                part,
                np.array(
                    [SPELLED.index(one) for one in tile.face.text.ljust(LONGEST_LINE)], np.int16
                ),
            )


def mark_samples(chance: Chance) -> Iterator[Sample]:
    """Half of the scenes have no marks. Those may be small, since they need show no fine print."""
    has_marks = chance.odds(0.5)
    side = chance.uniform(85, 125) if has_marks else chance.scale(40, 110)
    scene = Screen(chance, side, 0.1, 0.7).draw() if has_marks else any_scene(chance, side)
    while scene.marks and not has_marks:
        scene = any_scene(chance, side)
    if not has_marks and not scene.photo and chance.odds(0.4):
        add_notes(chance, scene)
    pixels = taken(
        chance, scene, scene.photo or chance.odds(0.1), 9 if has_marks else scene.capital
    )
    places = [mark.centre for mark in scene.marks]
    values = [[mark.bonus + 1, 0.0] for mark in scene.marks]
    corners = [tile.centre + 0.33 * side * chance.choice([0, *CORNERS]) for tile in scene.tiles * 2]
    gaps = [tile.centre + 0.5 * side * chance.choice([1, 1j, 1 + 1j]) for tile in scene.tiles]
    for place in places * 3 + chance.sample(corners + gaps, len(gaps) * (1 if has_marks else 2)):
        scale = MARK_PITCH / side * math.exp(chance.gauss(0, 0.05))
        part, matrix = cut(pixels, 48, 48, near(chance, place, 6), *skewed(chance, scale, 0.6))
        shown = [at for at, one in enumerate(places) if abs(one - place) < side * 0.6]
        yield part, spots(48, matrix, [places[at] for at in shown], [values[at] for at in shown])
