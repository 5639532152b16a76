"""Chooses one reading of each English word: its own definitions, or those of a base word."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from .corrections import FOLDER
from .definitions_wordnet import Sense, irregular_forms, licence, read_senses
from .english import DATA, other_spellings
from .english_forms import american_spellings, regular_forms
from .writing import Rank

HEADER = "boggle definitions 1"
ADDITIONS = (
    "The definitions are shortened from WordNet's. A language model wrote those of function words",
    "and of some others, and the patterns that define words such as 'floppiness' by their stems.",
)
MOST_DEFINITIONS = 3
ENDINGS = {"noun": ("s",), "verb": ("s", "ed", "ing"), "adjective": ("er", "est")}

# WordNet counts all the forms of a word together. These are guesses at the share of one form.
SHARES = {"noun": 0.4, "verb": 0.1, "adjective": 0.05, "adverb": 0.05}

# A word's base word, or its definitions. Those may follow "=" and a base word.
Entry = list[str] | str


class Reading(NamedTuple):
    """A word as a form of another."""

    base: str
    part: str
    irregular: bool


class Derivation(NamedTuple):
    """A pattern that defines a word by its stem."""

    prefix: str
    suffix: str
    stem_part: str
    part: str
    text: str

    def forms(self, stem: str) -> list[str]:
        if not self.suffix:
            return [self.prefix + stem]
        if self.suffix[0] in "aei":
            return regular_forms(stem, self.suffix)
        if self.suffix == "ly" and stem.endswith(("ic", "le", "ll")):
            return [stem + "ally", stem + "ly", stem[:-1] + "y", stem + "y"]
        return [stem + self.suffix, re.sub("(?<=[^aeiou])y$", "i", stem) + self.suffix]


DERIVATIONS = (
    Derivation("", "ly", "adjective", "adverb", "in a way that is {}"),
    Derivation("", "ness", "adjective", "noun", "the state or quality of being {}"),
    Derivation("", "er", "verb", "noun", "someone or something that {s}"),
    Derivation("", "less", "noun", "adjective", "having no {}"),
    Derivation("", "like", "noun", "adjective", "like {a}"),
    Derivation("", "able", "verb", "adjective", "that one can {}"),
    Derivation("un", "", "adjective", "adjective", "not {}"),
    Derivation("non", "", "adjective", "adjective", "not {}"),
    Derivation("re", "", "verb", "verb", "{} again"),
    Derivation("mis", "", "verb", "verb", "{} wrongly"),
)
# Shorter ones turn up inside unrelated words.
SHORTEST_STEM = 4


def written_entries() -> dict[str, list[Sense] | str]:
    """The lines of corrections/definitions.txt."""
    entries: dict[str, list[Sense] | str] = {}
    for line in (DATA / "corrections" / "definitions.txt").read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        word, text = line.split(" ", 1)
        if word in entries:
            raise ValueError(f"definitions.txt has {word} twice")
        if text.startswith("="):
            entries[word] = text[1:]
        elif plural := re.match(r'noun: the plural of "(\w+)"', text):
            entries[word] = plural[1]
        else:
            senses = (sense.split(": ", 1) for sense in text.split(" | "))
            entries[word] = [Sense(part, meaning) for part, meaning in senses]
    return entries


def put_everyday_senses_first(wordnet: dict[str, list[Sense]]) -> None:
    """Follows corrections/en/first-senses.txt, among the packs."""
    for line in (FOLDER / "en" / "first-senses.txt").read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        word, piece = line.split(" ", 1)
        senses = wordnet.get(word, [])
        matches = [s for s in senses if piece in f"{s.part}: {s.text}" and not s.offensive]
        if not matches:
            raise ValueError(f"first-senses.txt: no sense of {word} has {piece!r}")
        first = max(matches, key=lambda sense: sense.weight)
        senses[senses.index(first)] = first._replace(prior=math.inf)


def respellings(wordnet: Mapping[str, list[Sense]]) -> set[str]:
    """Words such as "colour", whose senses the American spelling has too, with better counts."""

    def is_alike(word: str, usual: str) -> bool:
        """A "storey" is only one sort of "story"."""
        own, usual_senses = ({sense.text for sense in wordnet.get(w, [])} for w in (word, usual))
        return own <= usual_senses and 3 * len(own) > 2 * len(usual_senses)

    return {
        word
        for word in other_spellings() & wordnet.keys()
        if any(is_alike(word, usual) for usual in american_spellings(word))
    }


class Lexicon:
    """The senses of words, and the ways to read words as forms of others."""

    def __init__(self, ranks: Mapping[str, Rank], rude: Set[str]) -> None:
        self.ranks = ranks
        self.rude = rude
        self.written = written_entries()
        self.senses: dict[str, list[Sense]] = {}
        self.readings: dict[str, list[Reading]] = defaultdict(list)
        self.irregular: dict[tuple[str, str], list[str]] = defaultdict(list)
        for form, base, part in irregular_forms():
            self.irregular[base, part].append(form)

        wordnet = read_senses(ranks.keys(), rude)
        put_everyday_senses_first(wordnet)
        for word in respellings(wordnet) & ranks.keys():
            del wordnet[word]
        for word, written in self.written.items():
            if isinstance(written, list):
                self.add(word, written, counted=wordnet.get(word, []))
        for word, senses in wordnet.items():
            if re.fullmatch("[a-z]{2,}", word) and word not in self.senses:
                self.add(word, senses)
        self.add_compounds(wordnet)
        self.add_spellings()
        self.add_derived()
        self.add_spellings()
        self.add_irregular_compounds()
        self.add_other_parts()

    def lacks(self, word: str) -> bool:
        known = word in self.senses or word in self.readings or word in self.written
        return word in self.ranks and not known

    def uses(self, word: str, part: str) -> int:
        return sum(sense.uses for sense in self.senses[word] if sense.part == part)

    def add(self, word: str, senses: list[Sense], counted: list[Sense] | None = None) -> None:
        """Written senses take over the tag counts of the `counted` ones that they replace."""
        if counted:
            senses = [
                sense._replace(uses=sum(old.uses for old in counted if old.part == sense.part))
                for sense in senses
            ]
        senses = [sense for sense in senses if not sense.offensive] or senses
        self.senses[word] = senses
        for part in dict.fromkeys(sense.part for sense in senses):
            self.add_forms(word, Reading(word, part, irregular=False))
            for form in self.irregular.get((word, part), []):
                if form in self.ranks and form != word:
                    self.readings[form].append(Reading(word, part, irregular=True))

    def add_forms(self, spelling: str, reading: Reading) -> None:
        for ending in ENDINGS.get(reading.part, ()):
            if ending == "er" and not self.ranks.keys() & regular_forms(spelling, "est"):
                continue
            forms = regular_forms(spelling, ending)
            if reading.part == "noun":
                forms += other_plurals(spelling)
            for form in forms:
                if form in self.ranks:
                    self.readings[form].append(reading)

    def add_compounds(self, wordnet: Mapping[str, list[Sense]]) -> None:
        """The words that WordNet spells with a hyphen or a space."""
        for phrase, senses in wordnet.items():
            word = re.sub("[-_]", "", phrase)
            # A verb with a particle is not what the single word means: "take out", "takeout".
            kept = [sense for sense in senses if sense.part != "verb" or "_" not in phrase]
            if kept and self.lacks(word) and min(map(len, re.split("[-_]", phrase))) > 1:
                self.add(word, kept)

    def add_spellings(self) -> None:
        """Other spellings lead to the usual one, and so do their forms."""
        usual = {word: base for word, base in self.written.items() if isinstance(base, str)}
        for word in sorted(filter(self.lacks, other_spellings())):
            for spelling in american_spellings(word):
                if spelling in self.senses:
                    usual.setdefault(word, spelling)
                elif spelling in self.readings:
                    self.readings.setdefault(word, list(self.readings[spelling]))
        inflected = {(form, base) for (base, _), forms in self.irregular.items() for form in forms}
        for word, base in usual.items():
            for part in dict.fromkeys(sense.part for sense in self.senses[base]):
                reading = Reading(base, part, irregular=False)
                if reading not in self.readings[word]:
                    self.readings[word].append(reading)
                    # "Are" is no spelling of "be", so "ares" is no form of it.
                    if (word, base) not in inflected:
                        self.add_forms(word, reading)

    def add_derived(self) -> None:
        stems = sorted(
            (word for word in self.senses if len(word) >= SHORTEST_STEM and word in self.ranks),
            key=lambda word: (self.ranks[word].grade, word),
        )
        for rule in DERIVATIONS:
            for stem in stems:
                if not any(sense.part == rule.stem_part for sense in self.senses[stem]):
                    continue
                for word in rule.forms(stem):
                    if self.lacks(word):
                        article = "an" if stem[0] in "aeio" else "a"
                        third_person = regular_forms(stem, "s")[0]
                        text = rule.text.format(stem, s=third_person, a=f"{article} {stem}")
                        self.add(word, [Sense(rule.part, text)])

    def add_irregular_compounds(self) -> None:
        """As "sold" is a form of "sell", so "resold" is one of "resell"."""
        for word in sorted(filter(self.lacks, self.ranks)):
            for cut in range(2, len(word) - 2):
                for base, part, irregular in self.readings.get(word[cut:], []):
                    senses = self.senses.get(word[:cut] + base, [])
                    if irregular and any(sense.part == part for sense in senses):
                        self.readings[word].append(Reading(word[:cut] + base, part, irregular))

    def add_other_parts(self) -> None:
        """Forms that WordNet's parts of speech do not explain: "visuals", "helicoptered"."""
        lacking = set(filter(self.lacks, self.ranks))
        for base in sorted(self.senses.keys() & self.ranks.keys()):
            endings = ["s"] if len(base) >= SHORTEST_STEM or base in self.written else []
            parts = [sense.part for sense in self.senses[base]]
            if endings and "noun" in parts:
                endings += ["ed", "ing"]
            for ending in endings:
                for form in lacking.intersection(regular_forms(base, ending)):
                    self.readings[form].append(Reading(base, parts[0], irregular=False))

    def weight(self, reading: Reading) -> tuple[float, int]:
        grade = self.ranks[reading.base].grade if reading.base in self.ranks else 10
        return self.uses(reading.base, reading.part) * SHARES.get(reading.part, 0), -grade

    def is_plausible(self, word: str, reading: Reading) -> bool:
        """For a word with senses of its own: "seed" is no past of "see", nor "caress" a plural."""
        if reading.irregular:
            return True
        if word.endswith("ed") and any(sense.uses for sense in self.senses[word]):
            forms = self.irregular.get((reading.base, "verb"), [])
            if any(not form.endswith(("ing", "s", "ed")) for form in forms):
                return False
        if word.endswith(("ss", "ics")) or len(reading.base) < 3:
            return False
        # The base of a well-known word is not an obscure one.
        return -self.weight(reading)[1] <= max(self.ranks[word].grade + 2, 6)

    def reading_of(self, word: str) -> Reading | None:
        """The reading as a form of another word, if a player expects that one."""
        readings = self.readings.get(word, [])
        if word not in self.rude:
            readings = [each for each in readings if each.base not in self.rude] or readings
        own = self.senses.get(word)
        if own is None:
            return max(readings, key=self.weight, default=None)
        readings = [reading for reading in readings if self.is_plausible(word, reading)]
        if not readings:
            return None
        best = max(readings, key=self.weight)
        if all(sense.offensive for sense in own):
            return None if word in self.rude else best
        if best.part == "adjective":
            return best if self.is_comparative(own, best) else None
        uses = sum(sense.uses for sense in own)
        if uses == 0 and (best.irregular or word.endswith("s")):
            return best
        return best if self.weight(best)[0] > uses else None

    def is_comparative(self, own: list[Sense], reading: Reading) -> bool:
        """As "bigger" is, and "lighter" by the counts, but not "cleaner" or "number"."""
        nouns = [sense for sense in own if sense.part in ("noun", "verb")]
        return not nouns or self.weight(reading)[0] > 1 + sum(sense.uses for sense in nouns)

    def definitions(self, word: str, parts: Set[str], only: Set[str] | None = None) -> list[str]:
        """The commonest senses, with one for each of `parts` and for each part in real use."""
        senses = [sense for sense in self.senses[word] if only is None or sense.part in only]
        if not isinstance(self.written.get(word), list):
            senses = commonest(senses, parts)
        return list(dict.fromkeys(f"{sense.part}: {sense.text}" for sense in senses))

    def entries(self) -> dict[str, Entry]:
        forms: dict[str, Reading] = {}
        for word in self.senses.keys() | self.readings.keys():
            written = self.written.get(word)
            if isinstance(written, str):
                forms[word] = Reading(written, self.senses[written][0].part, irregular=True)
            elif written is None and (reading := self.reading_of(word)):
                forms[word] = reading
        # Whoever looks up "watered" wants to find the verb under "water".
        parts: dict[str, set[str]] = defaultdict(set)
        for word, reading in forms.items():
            if self.ranks[word].grade <= 6:
                parts[reading.base].add(reading.part)

        entries: dict[str, Entry] = {
            word: self.definitions(word, parts[word]) for word in self.senses if word not in forms
        }
        for word, (base, part, _) in forms.items():
            fitting = {part} | {r.part for r in self.readings.get(word, []) if r.base == base}
            if base not in forms and entries[base][0].partition(":")[0] in fitting:
                entries[word] = base
            else:
                # "Saw" leads to "see", and "ache" starts with a noun. So "saws" and "ached" need
                # the definitions themselves.
                entries[word] = [f"={base}", *self.definitions(base, {part}, only=fitting)]
        return entries


def other_plurals(noun: str) -> list[str]:
    endings = (("man", "men"), ("sis", "ses"), ("ium", "ia"), ("us", "i"), ("a", "ae"))
    return [
        noun.removesuffix(singular) + plural
        for singular, plural in endings
        if noun.endswith(singular) and len(noun) > 4
    ]


def commonest(senses: list[Sense], parts: Set[str]) -> list[Sense]:
    """Among senses of equal weight, WordNet's order stands."""
    ordered = sorted(senses, key=lambda sense: -sense.weight)
    total = sum(sense.uses for sense in senses)
    firsts: dict[str, Sense] = {}
    for sense in ordered:
        firsts.setdefault(sense.part, sense)
    spread = [
        sense
        for sense in firsts.values()
        if sense.part in parts or 10 * sense.uses >= ordered[0].uses
    ]
    # A word that the texts hardly use gives no reason to think its other senses rare.
    others = [sense for sense in ordered if total < 10 or 20 * sense.uses >= ordered[0].uses]
    chosen = list(dict.fromkeys(spread + others))[:MOST_DEFINITIONS]
    return sorted(chosen, key=ordered.index)


def lines_of(entries: Mapping[str, Entry]) -> Iterator[str]:
    yield HEADER
    yield from (f"# {line}" for line in (*licence(), "", *ADDITIONS))
    for word, entry in sorted(entries.items()):
        yield "\t".join([word, f"={entry}"] if isinstance(entry, str) else [word, *entry])
