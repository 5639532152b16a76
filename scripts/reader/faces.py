"""What a tile may show, and the class that the tile network should give it.

src/scan/faces.cpp has the same classes.
"""

import string
from dataclasses import dataclass

from .chance import Chance
from .fonts import Font, Lettering, fonts

LETTERS = string.ascii_lowercase
PAIRS = ["qu", "an", "er", "he", "in", "th"]  # Those of real dice.
LONG = len(LETTERS) + len(PAIRS)  # Any other text, which the spelling network reads.
LOWER_CASE = 4 * (LONG + 1)  # Each face before this has a class for each quarter turn.
BLANK = LOWER_CASE + len(LETTERS)
OTHER = BLANK + 1
CLASSES = OTHER + 1

SPELLED = " " + LETTERS + "-/"  # The first stands for no character.
BONUSES = 4
# How games write them, and how often. A word is a "mot" in French, and a "parola" in Italian.
BONUS_TEXTS = {
    "DL TL DW TW": 5,
    "2L 3L 2W 3W": 5,
    "2L 3L 2M 3M": 1,
    "2L 3L 2P 3P": 1,
    "DL TL DP TP": 1,
}
UNKNOWN_BONUSES = "x2 x3 2x 3x MD MT LD LT 4W 4L"

# Flatter than any language, but an N on its side should still be likelier than a Z.
COMMON = LETTERS * 2 + "aeinorstmw"


@dataclass(frozen=True)
class Face:
    """A blank or a symbol has no text."""

    text: str
    lettering: Lettering | None
    lower_case: bool = False

    def class_at(self, quarters: int) -> int:
        """For the face once it is turned clockwise so many times."""
        if not self.text:
            return OTHER if self.lettering else BLANK
        if self.text in PAIRS:
            return 4 * (len(LETTERS) + PAIRS.index(self.text)) + quarters
        if len(self.text) > 1:
            return 4 * LONG + quarters
        place = LETTERS.index(self.text)
        return LOWER_CASE + place if self.lower_case else 4 * place + quarters


def any_letters(chance: Chance, count: int) -> str:
    return "".join(chance.choices(COMMON, k=count))


def long_text(chance: Chance) -> str:
    """Several letters, an either-or tile, a prefix or a suffix."""
    letters = any_letters(chance, chance.choice([2, 2, 2, 3, 3, 4]))
    either = "/".join(any_letters(chance, 2))
    return chance.weighted({letters: 5, either: 2, f"{letters[:3]}-": 2, f"-{letters}": 2})


def letter_face(chance: Chance, font: Font, lower_case: bool, long_share: float) -> Face:
    text = any_letters(chance, 1)
    if chance.odds(long_share):
        text = long_text(chance)
    elif chance.odds(0.1):
        text = chance.choice(["qu", *PAIRS])
    shown = text.capitalize() if chance.odds(0.75 if text in PAIRS else 0.15) else text.upper()
    return Face(text, font.set(text if lower_case else shown), lower_case)


def symbol_face(chance: Chance, font: Font) -> Face:
    """A 0 or a 1 cannot be told from a letter, so neither is ever drawn alone."""
    if chance.odds(0.4):
        return Face("", fonts().icon(chance))
    return Face(
        "", font.set(chance.choice([*"2345678923456789?*+#=&%", str(chance.randint(12, 99))]))
    )
