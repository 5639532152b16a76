"""The free fonts of fonts.tsv, and text set in them."""

import csv
import functools
import io
import re
import tarfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from packs.sources import CACHE, Debian
from PIL import Image, ImageDraw, ImageFont

from .chance import Chance
from .paint import Pixels

CAPITAL = 40  # The height of an H in all lettering, in pixels.
ICONS = "fonts-font-awesome"
GROTESQUE = re.compile("heros-|adventor|liberationsans|freesans|inter-|roboto-|dejavusans-", re.I)
UNUSUAL = re.compile(
    "italic|oblique|it\\.|_R?[BZ]?I|hairline|thin|math|chorus|_K|dashed|initials|tamil", re.I
)


@dataclass(frozen=True)
class Lettering:
    """Ink from 0 to 255. It is centred between its own sides, and on the height of a capital."""

    ink: Pixels
    width: float  # In capitals.


class Font:
    def __init__(self, path: Path) -> None:
        top, bottom = ImageFont.truetype(path, 200).getbbox("H")[1::2]
        self.face = ImageFont.truetype(path, 200 * CAPITAL / max(bottom - top, 100))
        self.grotesque = bool(GROTESQUE.search(path.name))
        self.characters: dict[str, Lettering] = {}

    def set(self, text: str) -> Lettering:
        if text in self.characters:
            return self.characters[text]
        sheet = Image.new("L", (int(self.face.getlength(text)) + 2 * CAPITAL, 2 * CAPITAL))
        ImageDraw.Draw(sheet).text((CAPITAL, 1.5 * CAPITAL), text, 255, self.face, anchor="ls")
        left, _, right, _ = sheet.getbbox() or (CAPITAL, 0, CAPITAL, 0)
        ink = np.array(sheet.crop((left - 4, 0, right + 4, sheet.height)))
        lettering = Lettering(ink, (right - left) / CAPITAL)
        if len(text) == 1:
            self.characters[text] = lettering
        return lettering

    def has_lower_case(self) -> bool:
        return bool(self.set("p").ink[int(1.6 * CAPITAL) :].any())


def files_of(package: Debian) -> list[Path]:
    folder = CACHE / package.name
    if not folder.exists():
        with tarfile.open(fileobj=io.BytesIO(package.tar())) as archive:
            fonts = [one for one in archive if one.isfile() and one.name[-4:] in (".otf", ".ttf")]
            archive.extractall(folder, fonts, filter="data")
    return sorted(folder.rglob("*.[ot]tf"))


class Fonts:
    """A package's share says how often its fonts are taken. Plain ones are the most common."""

    def __init__(self) -> None:
        self.shares: dict[Font, float] = {}
        with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as table:
            for row in csv.DictReader(table, delimiter="\t"):
                files = files_of(Debian(row["package"], row["version"], row["sha256"]))
                if row["package"] == ICONS:
                    self.icons = Font(files[0])
                    continue
                weights = [self.weight_of(file.name) for file in files]
                for file, weight in zip(files, weights, strict=True):
                    if weight > 0:
                        self.shares[Font(file)] = int(row["share"]) * weight / sum(weights)

    @staticmethod
    def weight_of(name: str) -> float:
        if UNUSUAL.search(name):
            return 0
        plain = re.search("heros|adventor|sans", name, re.I) and "mono" not in name.lower()
        return (3 if plain else 1) * (0.3 if "light" in name.lower() else 1)

    def any(self, chance: Chance) -> Font:
        return chance.weighted(self.shares)

    def grotesque(self, chance: Chance) -> Font:
        return chance.weighted(
            {font: share for font, share in self.shares.items() if font.grotesque}
        )

    def icon(self, chance: Chance) -> Lettering:
        return self.icons.set(chr(chance.randrange(0xF000, 0xF2E0)))


@functools.cache
def fonts() -> Fonts:
    return Fonts()
