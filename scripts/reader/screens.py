"""Boards as games and printed puzzles show them. No game is copied: every trait is drawn by lot."""

import cv2

from .chance import Chance, Colour, mixed, shaded
from .faces import (
    BONUS_TEXTS,
    BONUSES,
    UNKNOWN_BONUSES,
    Face,
    any_letters,
    letter_face,
    symbol_face,
)
from .fonts import CAPITAL, fonts
from .paint import CORNERS, Point, fill, middle_of, rounded, stamp, stroke, textured
from .scene import Mark, Scene, Tile, empty_scene

WHITE, BLACK = (255.0, 255.0, 255.0), (0.0, 0.0, 0.0)


class Screen:
    """`long_share` of the tiles have several letters, and `bonus_share` have a bonus."""

    def __init__(self, chance: Chance, side: float, long_share: float, bonus_share: float) -> None:
        self.chance, self.side = chance, side
        self.rows, self.columns = chance.randint(3, 6), chance.randint(3, 6)
        self.font = fonts().any(chance)
        self.lower_case = chance.odds(0.13) and self.font.has_lower_case()
        self.ground = chance.choice([WHITE, chance.colour(), chance.colour()])
        self.bare = bonus_share == 0 and chance.odds(0.3)
        self.colour = self.ground if self.bare else chance.colour()
        self.ink = chance.colour_on(self.colour)
        self.half = side * chance.uniform(0.39, 0.5)
        self.radius = self.half * chance.choice([0, chance.uniform(0.05, 0.5), chance.random(), 1])
        self.long_share, self.bonus_share = long_share, bonus_share

        stretch = chance.scale(0.75, 1.35) if self.bare and chance.odds(0.5) else 1
        capital = side * chance.uniform(0.2, 0.72 if bonus_share == 0 else 0.55)
        pitch = side * complex(max(1, stretch), max(1, 1 / stretch))
        self.scene = empty_scene(
            chance, self.rows, self.columns, pitch, capital, self.ground, False
        )
        self.cells = [
            self.scene.place_of(row, column, self.rows, self.columns)
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def draw(self) -> Scene:
        chance = self.chance
        self.draw_panel()
        hole_share = chance.choice([0, 0, 0.15])
        holes = [cell for cell in self.cells if chance.odds(hole_share)]
        places = [cell for cell in self.cells if cell not in holes]
        self.draw_holes(holes)
        grounds = dict.fromkeys(places, self.colour)
        if chance.odds(0.3):
            other = chance.colour()
            grounds.update({place: other for place in places if chance.odds(0.25)})
        self.draw_tiles(grounds)
        if chance.odds(0.2):
            self.draw_route(grounds)
        if chance.odds(0.3):
            self.scene.pixels = textured(chance, self.scene.pixels, chance.scale(2, 10))
        self.draw_faces(grounds)
        if not self.bare and chance.odds(0.6):
            self.draw_values(places)
        if self.bonus_share > 0:
            self.draw_bonuses([place for place in places if chance.odds(self.bonus_share)])
        if chance.odds(0.15):
            self.draw_overlay()
        if self.bare and chance.odds(0.3):
            self.draw_rings()
        return self.scene

    def draw_panel(self) -> None:
        chance, scene = self.chance, self.scene
        half = complex(self.columns * scene.pitch.real, self.rows * scene.pitch.imag) / 2
        half += self.side * chance.uniform(0, 0.3) * (1 + 1j)
        outline = rounded(half, self.side * chance.uniform(0, 0.3)) + middle_of(scene.pixels)
        fill(
            scene.pixels, outline, self.ground if self.bare or chance.odds(0.5) else chance.colour()
        )
        if chance.odds(0.3):
            stroke(
                scene.pixels, outline, chance.colour(), self.side * chance.scale(0.01, 0.08), True
            )

    def draw_holes(self, holes: list[Point]) -> None:
        block = self.chance.colour() if self.chance.odds(0.5) else None
        for hole in holes:
            if block:
                fill(self.scene.pixels, rounded(self.half * (1 + 1j), self.radius) + hole, block)
            self.scene.tiles.append(Tile(Face("", None), hole))

    def draw_tiles(self, grounds: dict[Point, Colour]) -> None:
        chance, pixels = self.chance, self.scene.pixels
        outline = rounded(self.half * (1 + 1j), self.radius)
        shadow = self.side * complex(chance.choice([0, 0.03]), chance.uniform(0.02, 0.08))
        shadowed, glossy, bordered = (not self.bare and chance.odds(p) for p in (0.4, 0.2, 0.5))
        border = chance.choice([self.ink, chance.colour(), shaded(self.colour, chance.around(0.5))])
        width, gloss = self.side * chance.scale(0.01, 0.06), chance.around(0.2)
        for place, colour in grounds.items():
            if shadowed:
                fill(pixels, outline + place + shadow, shaded(colour, -0.45))
            fill(pixels, outline + place, colour)
            if glossy:
                top = rounded(self.half * (0.9 + 0.45j), self.radius) - 0.45j * self.half
                fill(pixels, top + place, shaded(colour, gloss))
            if bordered:
                stroke(pixels, outline + place, border, width, True)

    def any_route(self) -> list[Point]:
        route = [self.chance.choice(self.cells)]
        for _ in range(self.chance.randint(3, 9)):
            near = [
                cell for cell in self.cells if abs(cell - route[-1]) < 1.1 * abs(self.scene.pitch)
            ]
            route.append(self.chance.choice(near))
        return route

    def draw_route(self, grounds: dict[Point, Colour]) -> None:
        """A word that has been found, behind its letters."""
        route, colour = self.any_route(), self.chance.colour()
        stroke(self.scene.pixels, route, colour, self.side * self.chance.uniform(0.08, 0.3))
        disc = rounded(self.side * self.chance.uniform(0.36, 0.46) * (1 + 1j), self.side)
        for place in route:
            if place in grounds:
                fill(self.scene.pixels, disc + place, colour)
                grounds[place] = colour

    def draw_faces(self, grounds: dict[Point, Colour]) -> None:
        chance, scene = self.chance, self.scene
        symbol_share = chance.choice([0] * 12 + [0.1, 0.1, 1])
        faded_share = chance.choice([0] * 9 + [0.4])
        shift = self.side * complex(chance.gauss(0, 0.015), chance.gauss(0.01, 0.03))
        narrow = chance.scale(0.85, 1.15)
        bolder = chance.choice([1, 1, 1, 2, 3])
        effect = chance.weighted({"none": 8, "shadow": 1, "outline": 1})
        effect_colour, depth = (
            chance.colour_on(self.ink),
            chance.uniform(0.03, 0.08) * scene.capital,
        )
        shrunk, widest = chance.random(), self.half * chance.uniform(1.5, 1.9)
        for place, ground in grounds.items():
            face = letter_face(chance, self.font, self.lower_case, self.long_share)
            if chance.odds(symbol_share):
                face = symbol_face(chance, self.font)
            assert face.lettering
            ink = cv2.dilate(
                face.lettering.ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (bolder, bolder))
            )
            fit = min(1, widest / max(1, face.lettering.width * narrow * scene.capital))
            across = narrow * fit * scene.capital / CAPITAL
            down = 1j * fit ** max(0.5, min(1, 2 * shrunk)) * scene.capital / CAPITAL
            offsets = {"none": (), "shadow": (0.5 + 1j,), "outline": [0.7 * one for one in CORNERS]}
            for offset in offsets[effect]:
                stamp(
                    scene.pixels, ink, place + shift + depth * offset, across, down, effect_colour
                )
            colour = self.ink if ground == self.colour else chance.colour_on(ground)
            if chance.odds(faded_share):
                colour = mixed(colour, ground, 0.65)
            stamp(scene.pixels, ink, place + shift, across, down, colour)
            scene.tiles.append(Tile(face, place + shift))

    def draw_values(self, places: list[Point]) -> None:
        chance = self.chance
        size = min(self.side * chance.uniform(0.09, 0.2), 0.5 * self.scene.capital)
        reach = self.half - size * chance.uniform(0.7, 1.3) - 0.2 * self.radius
        for corner in chance.sample(CORNERS, chance.choice([1, 1, 2])):
            colour = chance.choice([self.ink, mixed(self.ink, self.colour, 0.4), chance.colour()])
            for place in places:
                value = chance.choice([1, chance.randint(1, 9), chance.randint(1, 32)])
                self.scene.write(self.font.set(str(value)), place + reach * corner, size, colour)

    def draw_bonuses(self, places: list[Point]) -> None:
        chance, scene = self.chance, self.scene
        font, texts = fonts().any(chance), chance.weighted(BONUS_TEXTS).split()
        size = self.side * chance.scale(0.062, 0.17)
        corner = chance.choice([-1 - 1j, -1 - 1j, -1j, *CORNERS])
        reach = self.half - chance.uniform(0, 1.5) * size
        half = size * chance.choice(
            [
                chance.uniform(1.35, 2.3) * (1 + 1j),
                complex(chance.uniform(1.4, 2), chance.uniform(0.8, 1.2)),
            ]
        )
        badge = rounded(half, chance.choice([half.real, half.real, size * chance.random()]))
        ringed, framed, filled = chance.odds(0.4), chance.odds(0.5), chance.odds(0.9)
        for place in places:
            colour, centre = chance.colour_on(WHITE, contrast=35), place + reach * corner
            if framed:
                frame = rounded(self.half * (1 + 1j), self.radius) + place
                stroke(scene.pixels, frame, colour, self.side * 0.04, True)
            ink = chance.colour_on(self.colour)
            if filled:
                colour = chance.choice([colour, colour, shaded(colour, 0.25)])
                fill(scene.pixels, badge + centre, colour)
                ink = chance.choice([WHITE, WHITE, chance.colour_on(colour)])
            if ringed and filled:
                stroke(scene.pixels, badge + centre, WHITE, size * 0.25, True)
            if chance.odds(0.1):  # Not every badge is a bonus.
                text = chance.choice(
                    [any_letters(chance, 1).upper(), str(chance.randint(1, 40)), ""]
                )
                scene.write(font.set(text) if text else fonts().icon(chance), centre, size, ink)
                continue
            bonus = BONUSES if chance.odds(0.06) else chance.randrange(BONUSES)
            text = texts[bonus] if bonus < BONUSES else chance.choice(UNKNOWN_BONUSES.split())
            scene.write(font.set(text), centre, size, ink)
            scene.marks.append(Mark(bonus, centre))

    def draw_overlay(self) -> None:
        """A finger's trail, a pen's stroke or a floating button, through which the board shows."""
        chance, over = self.chance, self.scene.pixels.copy()
        colour = chance.choice([WHITE, BLACK, chance.colour(), chance.colour()])
        if chance.odds(0.7):
            stroke(over, self.any_route(), colour, self.side * chance.scale(0.03, 0.4))
        else:
            fill(
                over,
                rounded(self.side * (0.5 + 0.5j), self.side) + self.scene.anywhere(chance),
                colour,
            )
        share = chance.uniform(0.2, 0.65)
        self.scene.pixels = cv2.addWeighted(over, share, self.scene.pixels, 1 - share, 0)

    def draw_rings(self) -> None:
        """Around the words of a word search that have been found."""
        chance, scene = self.chance, self.scene
        colour, width = (
            chance.choice([self.ink, chance.colour()]),
            scene.capital * chance.scale(0.04, 0.14),
        )
        for _ in range(chance.randint(1, 4)):
            way = chance.choice([1, 1j, 1 + 1j, 1 - 1j])
            step = complex(way.real * scene.pitch.real, way.imag * scene.pitch.imag)
            steps, reach = chance.randint(2, 5), scene.capital * chance.uniform(0.65, 1)
            ring = rounded(steps * abs(step) / 2 + reach * (1 + 1j), reach) * step / abs(step)
            stroke(
                scene.pixels,
                ring + chance.choice(self.cells) + steps * step / 2,
                colour,
                width,
                True,
            )
