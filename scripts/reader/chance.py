"""The random choices of a picture, which all follow from its seed."""

import colorsys
import math
import random
from collections.abc import Mapping
from typing import TypeVar

import numpy as np

T = TypeVar("T")
Colour = tuple[float, float, float]


def brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue


def shaded(colour: Colour, amount: float) -> Colour:
    """From -1, which is black, to 1, which is white."""
    return mixed(colour, (255, 255, 255) if amount > 0 else (0, 0, 0), abs(amount))


class Chance(random.Random):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(self.getrandbits(64))

    def odds(self, probability: float) -> bool:
        return self.random() < probability

    def around(self, reach: float) -> float:
        return self.uniform(-reach, reach)

    def scale(self, least: float, most: float) -> float:
        """Each ratio is as likely as another."""
        return math.exp(self.uniform(math.log(least), math.log(most)))

    def weighted(self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def colour(self) -> Colour:
        saturation = self.choice([0, self.uniform(0, 0.3), self.random(), self.uniform(0.5, 1)])
        value = self.choice(
            [self.uniform(0, 0.3), self.random(), self.uniform(0.8, 1), self.uniform(0.8, 1)]
        )
        red, green, blue = colorsys.hsv_to_rgb(self.random(), saturation, value)
        return 255 * red, 255 * green, 255 * blue

    def colour_on(self, *grounds: Colour, contrast: float = 60) -> Colour:
        """One that can be read on all the grounds, if there is such a one."""
        while True:
            colour = self.colour()
            if all(abs(brightness(colour) - brightness(one)) >= contrast for one in grounds):
                return colour
            contrast -= 0.5
