"""Portuguese: Portugal's dictionary, and those words of Brazil's far larger one that are in use."""

import re
from collections.abc import Iterator, Set

from . import sources
from .families import USED_WORD, Family, Role, Roles, expand, roles_by_flag
from .frequencies import Usage
from .hunspell import Dictionary, Rule
from .notices import Credit
from .recipe import Recipe, dictionary_of, without_accents

PORTUGAL_ROLES = roles_by_flag(
    {Role.INFLECTION: "paefkbgXYZK", Role.NOTHING: "LPEOuxV"}, otherwise=Role.WORD
)
# They attach pronouns, or make the names of places.
UNWANTED_FLAGS = "bkmnopqrsv456789"
BRAZIL_ROLES = roles_by_flag(
    {Role.INFLECTION: "ABCDFacdefghituw", Role.NOTHING: UNWANTED_FLAGS},
    otherwise=Role.WORD,
)
# The Zipf frequency that a headword of Brazil's dictionary needs. A short one needs more, for it
# is soon counted by accident.
USED, SHORT_AND_USED = 1.3, 2.5
SHORT = 4
# The Zipf frequency that a form needs to be taken without its family.
USED_ALONE = 2.3
# A derived word with fewer forms than a verb has unlikely ones, such as a feminine augmentative.
VERB_FORMS = 40
# The stems that stand only before a hyphen, as in amá-lo and amamo-nos, as stripped>added.
BEFORE_PRONOUN = re.compile(r".*>.*mo|[aeoô]r>[áêô]")


def roles(rule: Rule) -> Role:
    """Brazil's verbs have more than their inflections among their forms."""
    role = BRAZIL_ROLES(rule)
    if role is not Role.INFLECTION or rule.flag.isupper():
        return role
    if BEFORE_PRONOUN.fullmatch(f"{rule.strip}>{rule.add}"):
        return Role.NOTHING
    return Role.FORM_IF_FREQUENT if "íssim" in rule.add or "dinh" in rule.add else role


def is_noun_too(name: str, names: Set[str], usage: Usage) -> bool:
    """Many of Brazil's towns are named with a common noun, whose plural gives it away."""
    floor = max(USED_ALONE, usage.zipf(name) - 1)
    return f"{name}s" not in names and usage.is_used(f"{name}s", floor)


def is_borne_out(family: Family, usage: Usage) -> bool:
    """Whether a second form shows that a verb or a short word was not counted by accident."""
    if gerunds := [form for form in family.forms if form == f"{family.head[:-1]}ndo"]:
        return usage.is_used(gerunds[0], USED)
    others = (form for form in family.forms if form != family.head)
    floor = max(USED, usage.zipf(family.head) - 1.5)
    return len(family.head) > SHORT or any(usage.is_used(form, floor) for form in others)


def families(brazil: Dictionary, roles: Roles, usage: Usage) -> Iterator[Family]:
    portugal = dictionary_of(sources.PORTUGUESE_OF_PORTUGAL)
    known: set[str] = set()
    taken: set[str] = set()
    left_over: set[str] = set()
    for entry in portugal.entries:
        if entry.word.islower() and not any(n in entry.notes for n in ("ABR=", "=pref", "=sigla")):
            for family in expand(portugal, entry, PORTUGAL_ROLES, usage):
                known.add(family.head)
                taken.update(family.forms)
                yield family
    names = {e.word.lower() for e in brazil.entries + portugal.entries if not e.word.islower()}
    # A town is listed with its state, as in Manaus-AM.
    towns = {name[:-3] for name in names if name[-3:-2] == "-"}
    names = {name for name in names if not is_noun_too(name, names, usage)}
    for entry in brazil.entries:
        word = entry.word
        if not (word.islower() and word.isalpha()):
            continue
        flags = tuple(flag for flag in entry.flags if flag not in UNWANTED_FLAGS)
        floor = SHORT_AND_USED if len(word) <= SHORT else USED
        is_used = word not in names and usage.is_used(word, floor)
        for family in expand(brazil, entry._replace(flags=flags), roles, usage):
            if family.head != word:
                is_whole = (word in known or is_used) and usage.is_used(family.head, USED_WORD)
                if len(family.forms) < VERB_FORMS:
                    family = Family(family.head, [f for f in family.forms if usage.zipf(f)])
            else:
                is_whole = word in known or (is_used and is_borne_out(family, usage))
            if is_whole:
                taken.update(family.forms)
                yield family
            else:
                left_over.update(f for f in family.forms if usage.is_used(f, USED_ALONE))
    # The dictionary has many a noun only as a form of a verb that nobody uses.
    unaccented = set(map(without_accents, taken))
    for form in sorted(left_over - taken - names - towns):
        if len(form) > SHORT + 1 and form not in unaccented:
            yield Family(form, [form])


RECIPE = Recipe(
    code="pt",
    name="Portuguese",
    source=sources.PORTUGUESE_OF_BRAZIL,
    credits=[
        Credit(sources.PORTUGUESE_OF_BRAZIL, "VERO, by Raimundo Moura and others", "MPL-2.0"),
        Credit(
            sources.PORTUGUESE_OF_PORTUGAL,
            "the dictionary of José João de Almeida, Rui Vilela and Alberto Simões",
            "MPL-1.1",
        ),
    ],
    vowels="aáàâãeéêiíoóôõuúy",
    consonants="bcçdfghjklmnpqrstvwxz",
    roles=roles,
    families=families,
    has_stray_words=True,
)
