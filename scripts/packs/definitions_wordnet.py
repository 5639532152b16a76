"""Reads the senses of single lower-case words from Debian's wordnet-base package."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

WORDNET = Path("/usr/share/wordnet")

# Each part of speech, and its name in WordNet's files.
FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
# The parts of speech by their numbers in a sense key.
KEY_PARTS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}

# The lexicographers' files of quantities, substances and times, where the symbols are.
SYMBOL_FILES = {23, 27, 28}
# Those of animals, made things, the body and food.
THING_FILES = {5, 6, 8, 13}
ANIMAL_FILE = 5
# Those of animals, food and plants.
HOMELY_FILES = {ANIMAL_FILE, 13, 20}
# The offsets of "furniture", and of "organism", under which "plant" itself is filed elsewhere.
HOMELY_KINDS = {"03405725", "00004475"}
# Such a gloss is of a part or a sort of animal, as for "pad" and "hack", and not of a species.
NO_SPECIES = re.compile(r"\b(horse|animal)s?\b")
# The tagged texts are for adults. A child meets animals, plants, food and furniture more often.
HOMELY_FACTOR = 2.5
ROMAN_NUMERAL = re.compile("[ivxlcdm]+")
OFFENSIVE_USAGES = {"ethnic_slur", "obscenity", "disparagement"}
OFFENSIVE_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting) (\w+ )?"
    r"(term|name|slang|word)|\bslur\)|ethnic slur|\((offensive|derogatory|vulgar|obscene)"
    r"|\bsexual(?! reproduction)|\bsexually|\bhave sex|\bsex (act|with|appeal)|homosexual"
    r"|immoral woman|considered offensive|used disparagingly|pinch in the buttocks"
    r"|\bsex (organ|partner|object)|\b(seduc|lewd|lustful|lascivious|intercourse between)"
    r"|\b(erect penis|testicle|semen\b|brothel|whore|effeminate|woman's breasts)"
    r"|skin rich in melanin|dark-skinned (race|people)|racial group|\bNegro|\bBlacks\b"
    r"|slang terms? for (a woman|mentally)|amorous advances to women"
    r"|a race with skin|\bBlack (person|man|woman)"
    r"|\b(prostitut|copulat|masturbat|erotic|genital|orgasm|penis|vagina|promiscu|pornograph)"
)
DRUG_GLOSS = re.compile(
    r"street names?|\b(cocaine|heroin|marijuana|cannabis|hashish|amphetamines?|LSD)\b"
    r"|\b(illicit|illegal|narcotic|hallucinogenic|recreational|psychoactive) drug"
    r"|(worth of|addicted to) a drug"
    r"|drug (addict|user|dealer)|(take|taking|inject|influence of|high on|intoxicated by) "
    r"(\w+ ){0,3}(drugs?|narcotics?)\b"
)
MINOR_GLOSS = re.compile(
    r"the quantity (contained|that can be held)|monetary unit|\d+ \w+ equal"
    r"|\b(wood|flesh|fur|pelt) of |leather made|\((archaic|obsolete|slang|baseball)"
)
USAGE_NOTE = re.compile("(used|usually|often|especially|primarily|of) ")
SHORT_CLAUSE = 20
LONG_GLOSS = 100


class Sense(NamedTuple):
    part: str
    text: str
    # How often WordNet's tagged texts use the word in this sense.
    uses: int = 0
    offensive: bool = False
    # A guess at how well known the sense is, in uses, for where the texts say little.
    prior: float = 0
    homely: bool = False

    @property
    def weight(self) -> float:
        return self.uses * (HOMELY_FACTOR if self.homely else 1) + self.prior


@dataclass(frozen=True)
class Synset:
    file: int
    # Each word as written, and the number that tells its senses within a file apart.
    words: list[tuple[str, int]]
    is_name: bool
    usages: list[str]
    # The offsets of the synsets that it is a kind of.
    kinds: list[str]
    # For an adjective that is filed under another, that one's offset.
    head: str | None
    gloss: str


def lines_of(name: str) -> list[str]:
    return (WORDNET / name).read_text("utf-8").splitlines()


def licence() -> list[str]:
    """The notice at the head of each data file, without its line numbers."""
    numbered = (line for line in lines_of("data.noun") if line.startswith(" "))
    return [re.sub(r"^ +\d+", "", line).strip() for line in numbered]


def parse_synset(line: str) -> Synset:
    columns, gloss = line.split("|", 1)
    _, file, kind, count, *fields = columns.split()
    end = 2 * int(count, 16)
    words = [(fields[at].split("(")[0], int(fields[at + 1], 16)) for at in range(0, end, 2)]
    pointers = [fields[at : at + 2] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)]
    return Synset(
        file=int(file),
        words=words,
        is_name=any(symbol == "@i" for symbol, _ in pointers),
        usages=[target for symbol, target in pointers if symbol == ";u"],
        kinds=[target for symbol, target in pointers if symbol == "@"],
        head=next((target for symbol, target in pointers if symbol == "&" and kind == "s"), None),
        gloss=gloss.strip(),
    )


def synsets_of(part: str) -> dict[str, Synset]:
    lines = lines_of(f"data.{FILES[part]}")
    return {line[:8]: parse_synset(line) for line in lines if not line.startswith(" ")}


def tag_counts() -> dict[tuple[str, str, int, int, str], int]:
    """By word, part of speech, file, number within it, and an adjective's head word."""
    counts: dict[tuple[str, str, int, int, str], int] = {}
    for line in lines_of("cntlist.rev"):
        key, _, count = line.split()
        word, kind, file, number, head, _ = re.split("[%:]", key)
        counts[word, KEY_PARTS[kind], int(file), int(number), head.split("(")[0]] = int(count)
    return counts


def without_asides(text: str) -> str:
    return re.sub(r" \([^()]*\)", "", text)


def shortened(gloss: str) -> str:
    """The first clause that says something, without examples, and if long, without asides."""
    text = re.split(r'(?:[;:,]|\be\.g\.,?)\s*"|\s"(?=.*"\s*$)', gloss)[0]
    clauses = [clause.strip() for clause in re.split(r";(?![^()]*\))", text)]
    text, *rest = clauses
    says_little = len(without_asides(f" {text}")) <= SHORT_CLAUSE or USAGE_NOTE.match(text)
    # A few examples have lost their opening quotation mark.
    if says_little and rest and '"' not in rest[0]:
        text += "; " + rest[0]
    if len(text) > LONG_GLOSS:
        text = without_asides(text)
    if text.count("(") > text.count(")"):
        text = text[: text.rindex("(")]
    return " ".join(text.replace("`", "'").split()).rstrip(" ;:,")


def is_abbreviation(word: str, synset: Synset, listed: Set[str]) -> bool:
    others = [other for other, _ in synset.words if other != word]
    if ROMAN_NUMERAL.fullmatch(word) and any(other.isdigit() for other in others):
        return True
    if word in listed:
        return (
            len(word) <= 2
            and synset.file in SYMBOL_FILES
            and any(other.startswith(word[0]) for other in others)
        )
    if not re.search("[aeiouy]", word):
        return True
    return len(word) <= 4 and any(
        other.lower().startswith(word[0]) and len(other) > len(word) + 2 for other in others
    )


def prior(word: str, synset: Synset) -> float:
    """Favours a synset's first word, and things: "cod" is no pod, and "tiger" no fierce person."""
    if MINOR_GLOSS.search(synset.gloss.split(";")[0]):
        return -1
    is_first = synset.words[0][0] == word
    is_animal = is_first and synset.file == ANIMAL_FILE and not NO_SPECIES.search(synset.gloss)
    return 1.5 * is_first + 0.75 * (synset.file in THING_FILES) + 0.5 * is_animal


def is_homely(word: str, synset: Synset) -> bool:
    is_kind = synset.file in HOMELY_FILES or not HOMELY_KINDS.isdisjoint(synset.kinds)
    return is_kind and prior(word, synset) >= 0


def is_offensive(synset: Synset, usages: Set[str], rude: Set[str]) -> bool:
    """Whether it is sexual, a slur, or about drugs."""
    gloss = synset.gloss.split('"')[0]
    return bool(
        usages & OFFENSIVE_USAGES
        or OFFENSIVE_GLOSS.search(gloss)
        or DRUG_GLOSS.search(gloss)
        or len(rude & dict(synset.words).keys()) > 1
    )


def indexed(part: str) -> Iterator[tuple[str, list[str]]]:
    """Each lemma, and the offsets of its synsets from the commonest."""
    for line in lines_of(f"index.{FILES[part]}"):
        if not line.startswith(" "):
            lemma, _, count, *fields = line.split()
            yield lemma, fields[-int(count) :]


def read_senses(listed: Set[str], rude: Set[str]) -> dict[str, list[Sense]]:
    """Those that are no names or abbreviations. Phrases keep their hyphens and underscores."""
    counts = tag_counts()
    synsets = {part: synsets_of(part) for part in FILES}
    senses: dict[str, list[Sense]] = defaultdict(list)
    for part in FILES:
        for lemma, offsets in indexed(part):
            for offset in offsets:
                synset = synsets[part][offset]
                words = dict(synset.words)
                if lemma not in words or synset.is_name or is_abbreviation(lemma, synset, listed):
                    continue
                head = synsets[part][synset.head].words[0][0].lower() if synset.head else ""
                usages = {word for at in synset.usages for word, _ in synsets["noun"][at].words}
                text = shortened(synset.gloss)
                offensive = is_offensive(synset, usages, rude)
                uses = counts.get((lemma, part, synset.file, words[lemma], head), 0)
                if text:
                    guesses = prior(lemma, synset), is_homely(lemma, synset)
                    senses[lemma].append(Sense(part, text, uses, offensive, *guesses))
    return dict(senses)


def irregular_forms() -> Iterator[tuple[str, str, str]]:
    """Each form, its base word, and their part of speech."""
    for part, name in FILES.items():
        for line in lines_of(f"{name}.exc"):
            form, *bases = line.split()
            yield from ((form, base, part) for base in bases)
