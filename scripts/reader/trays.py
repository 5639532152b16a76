"""Dice in a tray, seen from above or at a slant."""

import cv2
import numpy as np

from .chance import Chance, Colour, mixed, shaded
from .faces import Face, any_letters, letter_face
from .fonts import CAPITAL, fonts
from .paint import Pixels, Point, clouds, fill, middle_of, rounded, stamp, stroke, textured, turn_by
from .scene import Scene, Tile, empty_scene

INKS = [(15.0, 15.0, 20.0), (20.0, 35.0, 110.0), (10.0, 115.0, 150.0), (190.0, 35.0, 35.0)]


class Tray:
    def __init__(self, chance: Chance, side: float, long_share: float) -> None:
        self.chance, self.side, self.long_share = chance, side, long_share
        self.count = chance.choice([4, 4, 5])
        self.font = fonts().grotesque(chance) if chance.odds(0.5) else fonts().any(chance)
        ivory = mixed((250, 250, 250), (225, 190, 130), chance.random() ** 2)
        self.colour = ivory if chance.odds(0.8) else chance.colour()
        self.ink = (
            chance.choice(INKS)
            if self.colour is ivory and chance.odds(0.8)
            else chance.colour_on(self.colour, contrast=80)
        )
        self.half = side * chance.uniform(0.37, 0.48)
        self.body = rounded(self.half * (1 + 1j), self.half * chance.uniform(0.1, 0.7))
        self.top = rounded(
            self.half * chance.uniform(0.85, 0.97) * (1 + 1j),
            self.half * chance.choice([1, chance.random()]),
        )
        self.slant = (
            chance.choice([0.1, 0.3, 0.6]) * chance.random() * turn_by(chance.uniform(0, 360))
        )
        self.nearness = chance.uniform(0, 0.14)
        self.edge, self.flank = chance.uniform(-0.25, 0.05), chance.uniform(-0.6, -0.1)
        self.underlined = chance.weighted({"": 3, "mw": 2, "mwz": 5, "mwnz": 1, "wz": 0.5})
        self.underline_length = 1.0 if chance.odds(0.8) else chance.uniform(0.12, 0.5)
        self.underline_gap, self.underline_width = chance.randint(2, 7), chance.randint(2, 5)
        self.narrow, self.bolder = chance.scale(0.85, 1.2), chance.choice([1, 1, 2, 3, 4])
        self.wear = chance.choice([0, 0, 0, 1]) * chance.random()
        capital = self.half * chance.uniform(0.8, 1.3)
        self.scene = empty_scene(
            chance, self.count, self.count, side * (1 + 1j), capital, chance.colour(), True
        )

    def draw(self) -> Scene:
        chance, scene = self.chance, self.scene
        places = [
            scene.place_of(row, column, self.count, self.count)
            for row in range(self.count)
            for column in range(self.count)
        ]
        self.draw_tray(places)
        loose = chance.uniform(0.01, 0.05)
        empty = [place for place in places if chance.odds(0.015)]
        scene.tiles += [Tile(Face("", None), place) for place in empty]
        dice = [
            (
                place + self.side * complex(chance.gauss(0, loose), chance.gauss(0, loose)),
                turn_by(chance.gauss(0, 110 * loose)),
            )
            for place in places
            if place not in empty
        ]
        for place, turn in dice:
            self.draw_flanks(place, turn)
        for place, turn in dice:
            self.draw_top(place, turn)
        scene.pixels = textured(chance, scene.pixels, chance.scale(1, 8))
        return scene

    def draw_tray(self, places: list[Point]) -> None:
        chance, pixels = self.chance, self.scene.pixels
        colour = chance.colour()
        for margin in (chance.uniform(0.2, 0.9), chance.uniform(0, 0.2)):
            half = self.side * (self.count / 2 + margin) * (1 + 1j)
            outline = rounded(half, self.side * chance.uniform(0.1, 2 * margin + 0.1)) + middle_of(
                pixels
            )
            fill(pixels, outline, shaded(colour, chance.uniform(-0.4, 0.1)))
            stroke(pixels, outline, shaded(colour, chance.around(0.5)), self.side * 0.04, True)
        well, depth = (
            rounded(self.side * chance.uniform(0.44, 0.5) * (1 + 1j), 0),
            chance.uniform(0.1, 0.9),
        )
        for place in places:
            fill(pixels, well + place, shaded(colour, -depth))

    def draw_flanks(self, place: Point, turn: Point) -> None:
        """The sides that face the camera show, with their own letters squashed."""
        pixels = self.scene.pixels
        lean = self.slant * self.half + (middle_of(pixels) - place) * self.nearness
        for step in (1, 0.66, 0.33):
            fill(
                pixels,
                self.body * turn + place + lean * step,
                shaded(self.colour, self.flank * (0.5 + step / 2)),
            )
        for outwards in (turn * 1j**quarter for quarter in range(4)):
            depth = (lean * outwards.conjugate()).real
            if depth > 0.08 * self.half:
                letter = self.font.set(any_letters(self.chance, 1).upper()).ink
                ink = np.ascontiguousarray(np.rot90(letter, self.chance.randrange(4)))
                size = self.scene.capital / CAPITAL
                centre = place + outwards * self.half + lean * 0.5
                down = outwards * size * max(0.12, 0.75 * depth / self.half)
                stamp(pixels, ink, centre, -1j * outwards * size, down, shaded(self.ink, -0.2))

    def draw_top(self, place: Point, turn: Point) -> None:
        chance, scene = self.chance, self.scene
        colour = shaded(self.colour, chance.around(0.06))
        fill(scene.pixels, self.body * turn + place, shaded(colour, self.edge))
        fill(scene.pixels, self.top * turn + place, colour)
        if chance.odds(0.4):
            start = chance.randrange(len(self.top))
            shine = self.top[start : start + chance.randint(3, 20)] * turn + place
            stroke(
                scene.pixels, shine, shaded(colour, chance.uniform(-0.2, 0.9)), self.side * 0.015
            )
        if chance.odds(0.02):
            block = rounded(self.half * chance.uniform(0.01, 0.6) * (1 + 1j), 0)
            fill(scene.pixels, block * turn + place, self.ink)
            scene.tiles.append(Tile(Face("", None), place))
            return
        face, quarters = letter_face(chance, self.font, False, self.long_share), chance.randrange(4)
        assert face.lettering
        fit = min(1, 1.55 * self.half / (face.lettering.width * self.narrow * scene.capital))
        size = turn * 1j**quarters * scene.capital / CAPITAL
        ink: Colour = chance.choice(INKS) if self.ink in INKS and chance.odds(0.05) else self.ink
        stamp(
            scene.pixels,
            self.worn_ink(face),
            place,
            size * self.narrow * fit,
            size * 1j * fit**0.7,
            ink,
        )
        scene.tiles.append(Tile(face, place, quarters))

    def worn_ink(self, face: Face) -> Pixels:
        assert face.lettering
        pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (self.bolder, self.bolder))
        ink: Pixels = cv2.dilate(face.lettering.ink, pen)
        if len(face.text) == 1 and face.text in self.underlined:
            top, middle = (
                int(1.5 * CAPITAL) + self.bolder // 2 + self.underline_gap,
                ink.shape[1] // 2,
            )
            reach = max(2, int(self.underline_length * (middle - 4)))
            ink[top : top + self.underline_width, middle - reach : middle + reach] = 255
        if self.wear > 0:
            grain = self.chance.scale(2, 9)
            kept = np.clip(2.6 - 1.2 * self.wear + clouds(self.chance, ink, grain, grain), 0.15, 1)
            ink = (ink * kept).astype(np.uint8)
        return ink
