"""A picture of a board, with the truth about it, and the things that lie around a board."""

from dataclasses import dataclass, field

from .chance import Chance, Colour, shaded
from .faces import Face, any_letters
from .fonts import CAPITAL, Lettering, fonts
from .paint import (
    CORNERS,
    Pixels,
    Point,
    fill,
    middle_of,
    plain,
    rounded,
    stamp,
    stroke,
    textured,
    turn_by,
)


@dataclass(frozen=True)
class Tile:
    face: Face
    centre: Point
    quarters: int = 0


@dataclass(frozen=True)
class Mark:
    bonus: int  # DL, TL, DW and TW are 0 to 3, and one that is unknown is 4.
    centre: Point


@dataclass
class Scene:
    pixels: Pixels
    pitch: Point  # From a tile to the next, across and down.
    capital: float  # The height of its letters.
    photo: bool
    tiles: list[Tile] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)

    def place_of(self, row: float, column: float, rows: int, columns: int) -> Point:
        x, y = column - (columns - 1) / 2, row - (rows - 1) / 2
        return middle_of(self.pixels) + complex(x * self.pitch.real, y * self.pitch.imag)

    def write(self, text: Lettering, centre: Point, size: Point, colour: Colour) -> None:
        """`size` is the height of a capital, and its angle turns the text."""
        stamp(self.pixels, text.ink, centre, size / CAPITAL, size * 1j / CAPITAL, colour)

    def anywhere(self, chance: Chance) -> Point:
        height, width = self.pixels.shape[:2]
        return complex(chance.uniform(0, width), chance.uniform(0, height))


def empty_scene(
    chance: Chance,
    rows: int,
    columns: int,
    pitch: Point,
    capital: float,
    ground: Colour,
    photo: bool,
) -> Scene:
    """It has room for the board, and for a little more than a tile on each side."""
    width, height = int((columns + 2.4) * pitch.real), int((rows + 2.4) * pitch.imag)
    scene = Scene(plain(width, height, ground), pitch, capital, photo)
    if chance.odds(0.7 if photo else 0.3):
        scene.pixels = textured(chance, scene.pixels, chance.scale(3, 30))
    if chance.odds(0.15):
        add_pattern(chance, scene, shaded(ground, chance.around(0.6)))
    for _ in range(chance.choice([0, 3, 10])):
        add_clutter(chance, scene)
    for _ in range(chance.choice([0, 0, 1] if photo else [0, 2, 5])):
        above_or_below = chance.choice([0, height]) + chance.around(pitch.imag)
        place = complex(chance.uniform(0, width), above_or_below)
        add_words(chance, scene, place, chance.colour_on(ground), chance.choice([1, 1, 3]))
    return scene


def page_of_text(chance: Chance, side: float) -> Scene:
    ground = chance.colour()
    scene = empty_scene(chance, 3, 3, side * (1 + 1j), side / 2, ground, False)
    top = complex(middle_of(scene.pixels).real, side * chance.random())
    add_words(chance, scene, top, chance.colour_on(ground), 10)
    return scene


def add_pattern(chance: Chance, scene: Scene, colour: Colour) -> None:
    step = scene.capital * chance.scale(0.5, 3)
    shape = rounded(
        step * complex(chance.uniform(0.1, 0.5), chance.uniform(0.1, 0.5)), chance.choice([0, step])
    )
    shape = shape * turn_by(chance.choice([0, 45]))
    height, width = scene.pixels.shape[:2]
    for y in range(int(height / step) + 1):
        for x in range(int(width / step) + 1):
            fill(scene.pixels, shape + step * complex(x, y), colour)


def add_clutter(chance: Chance, scene: Scene) -> None:
    place, size, colour = (
        scene.anywhere(chance),
        scene.capital * chance.scale(0.4, 5),
        chance.colour(),
    )
    turn = turn_by(chance.uniform(0, 360) if scene.photo else 0)
    kind = chance.randrange(3)
    if kind == 0:
        half = size * complex(chance.scale(0.3, 3), chance.scale(0.3, 1))
        fill(scene.pixels, rounded(half, size * chance.random()) * turn + place, colour)
    elif kind == 1:
        stroke(scene.pixels, [place - 9 * size * turn, place + 9 * size * turn], colour, size * 0.1)
    else:
        scene.write(fonts().icon(chance), place, min(size, 2 * scene.capital) * turn, colour)


def add_notes(chance: Chance, scene: Scene) -> None:
    """Numbered discs and arrows, as a solver puts on a word's tiles. They are no bonuses."""
    font, side, colour = fonts().any(chance), scene.pitch.real, chance.colour()
    size = side * chance.scale(0.08, 0.17)
    corner = chance.choice(CORNERS) * chance.uniform(0.25, 0.45)
    disc, ink = rounded(size * chance.uniform(0.8, 1.5) * (1 + 1j), side), chance.colour_on(colour)
    width, arrow_colour = side * chance.scale(0.02, 0.1), chance.colour()
    for tile in scene.tiles:
        if chance.odds(0.5):
            place = tile.centre + side * corner
            fill(scene.pixels, disc + place, colour)
            scene.write(font.set(str(chance.randint(1, 12))), place, size, ink)
        if chance.odds(0.4):
            way = side * chance.choice([1, -1, 1j, -1j, *CORNERS])
            tip, barb = tile.centre + 0.7 * way, -0.14 * side * way / abs(way)
            head = [tip, tip + barb * (1 + 0.6j), tip + barb * (1 - 0.6j), tip]
            arrow = [tile.centre + 0.3 * way, *head]
            stroke(scene.pixels, arrow, chance.colour_on(arrow_colour), width + 0.03 * side)
            stroke(scene.pixels, arrow, arrow_colour, width)


def add_words(chance: Chance, scene: Scene, place: Point, colour: Colour, lines: int) -> None:
    """Running text, whose letters are no tiles."""
    font, size = fonts().any(chance), scene.capital * chance.scale(0.3, 1.3)
    case = chance.choice([str.upper, str.lower, str.lower, str.title])
    for line in range(lines):
        words = [
            any_letters(chance, chance.randint(3, 8))
            for _ in range(chance.randint(1, 2 + lines // 2))
        ]
        text = case(" ".join(words)) + chance.choice(["", f" {chance.randrange(10, 999)}"])
        scene.write(font.set(text), place + 1.7j * size * line, size, colour)
