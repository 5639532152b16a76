"""The parts of the pack recipes that need no sources, on tiny made-up inputs."""

import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from packs import corrections, german, italian, sources, twins
from packs.families import Role, expand, roles_by_flag
from packs.frequencies import Usage, buckets
from packs.grading import grade
from packs.hunspell import Dictionary, Rule
from packs.writing import Pack, Rank, input_files

AFFIXES = """
NEEDAFFIX !
FORBIDDENWORD *
SFX S Y 2
SFX S 0 s [^y]
SFX S y ies [^aeiou]y
SFX R Y 1
SFX R 0 er/S .
SFX N N 1
SFX N 0 ed .
SFX M Y 1
SFX M 0 me .
PFX U Y 1
PFX U 0 un [^u]
"""
ROLES = roles_by_flag({Role.WORD: "U", Role.WORD_IF_USED: "R", Role.FORM_IF_FREQUENT: "M"})


def families(entry: str, **zipfs: float) -> dict[str, list[str]]:
    dictionary = Dictionary(AFFIXES, f"1\n{entry}")
    return dict(expand(dictionary, dictionary.entries[0], ROLES, Usage(zipfs)))


@pytest.mark.parametrize(
    ("entry", "forms"),
    [
        ("cat/S", ["cat", "cats"]),
        ("fly/S\tpo:noun", ["fly", "flies"]),
        ("day/S", ["day"]),
        ("trouser/S!", ["trousers"]),
        ("use/U", ["use"]),
    ],
)
def test_a_rule_applies_where_its_condition_holds(entry: str, forms: list[str]) -> None:
    assert list(families(entry).values()) == [forms]


def test_a_prefix_combines_only_with_suffixes_that_allow_it() -> None:
    assert families("lock/SNU") == {
        "lock": ["lock", "locks", "locked"],
        "unlock": ["unlock", "unlocks"],
    }


def test_optional_forms_need_use() -> None:
    assert families("lock/RM", lockme=2) == {"lock": ["lock"]}
    assert families("lock/RM", locker=2, lockme=4) == {
        "lock": ["lock", "lockme"],
        "locker": ["locker", "lockers"],
    }


def test_long_flags_and_whole_word_rules() -> None:
    dictionary = Dictionary("FLAG long\nSFX a. Y 1\nSFX a. go went go", "1\ngo/a.b.")
    word, flags, _ = dictionary.entries[0]
    assert [form for form, _ in dictionary.suffixed(word, flags)] == ["went"]


def test_forbidden_words_are_set_apart() -> None:
    dictionary = Dictionary(AFFIXES, "2\nsheep/S\nsheeps/*")
    assert [entry.word for entry in dictionary.entries] == ["sheep"]
    assert dictionary.forbidden == {"sheeps"}


def test_a_rare_form_of_a_frequent_word_is_not_obscure() -> None:
    ranks = grade([["love", "lovest"], ["smite", "smitest"]], Usage({"love": 5.5}), set())
    assert ranks["love"] == Rank("basic", 1)
    assert ranks["lovest"] == Rank("standard", 6)
    assert ranks["smitest"] == Rank("all", 9)


def test_a_rare_verb_gains_nothing_from_a_form_that_it_shares() -> None:
    ranks = grade([["table"], ["table", "tabled"]], Usage({"table": 5.5}), set())
    assert ranks == {"table": Rank("basic", 1), "tabled": Rank("all", 9)}


def test_a_name_is_only_as_frequent_as_its_family_bears_out() -> None:
    usage = Usage({"john": 5.0, "rose": 4.5, "roses": 4.2}, frozenset({"john", "rose"}))
    ranks = grade([["john", "johns"], ["rose", "roses"]], usage, set())
    assert ranks["john"] == Rank("all", 7)
    assert ranks["rose"] == Rank("basic", 2)


def test_a_likely_misspelling_goes_behind_its_accented_twin() -> None:
    usage = Usage({"mio": 4.0, "mío": 5.0, "papa": 5.0, "papá": 3.0})
    ranks = dict.fromkeys(usage.zipfs, Rank("basic", 1))
    found = twins.accented_twins(set(ranks), lambda w: w.replace("í", "i").replace("á", "a"), usage)
    twins.demote_plain(ranks, found, usage)
    assert found == {"mio": "mío"}
    assert (ranks["mio"], ranks["papa"]) == (Rank("common", 2), Rank("basic", 1))


def test_a_noun_stands_for_a_rare_verb_form_that_it_spells() -> None:
    families = {"Schule": ["Schule"], "schulen": ["schulen", "schule", "schult"]}
    usage = Usage({"schule": 5.3, "schulen": 4.0, "schult": 3.0})
    assert twins.likely_nouns(families, usage) == {"schule"}


def test_corrections_name_words_families_and_patterns() -> None:
    chosen = corrections.select(["a", "b+", "c*"], {"a": ["as"], "b": ["bs"]}, ["cs", "acs"])
    assert corrections.select(["d[eo]"], {}, ["de", "des", "di"]) == {"de"}
    assert chosen == {"a", "b", "bs", "cs"}


def test_frequency_lists_are_read() -> None:
    header = b"\x94\x82\xa6format\xa2cB\xa7version\x01"
    packed = header + b"\x90\x92\xa1a\xa2\xc3\xa9\xdc\x00\x01\xd9\x02no"
    assert list(buckets(packed)) == [[], ["a", "é"], ["no"]]


def test_italian_pronouns_are_told_from_endings() -> None:
    assert italian.roles(Rule("B", "re", "vi", ())) is Role.INFLECTION
    assert italian.roles(Rule("B", "re", "tevi", ())) is Role.FORM_IF_FREQUENT


def test_german_nouns_are_told_from_places() -> None:
    text = "Hut {m} | Hüte {pl} :: hat | hats\nRom {n} [geogr.] :: Rome\nTal {n} [geogr.] :: valley"
    assert german.ding_nouns(text) == ({"Hut": {"m"}, "Hüte": {"pl"}, "Tal": {"n"}}, {"Rom"})


def test_each_vocabulary_holds_the_one_before_and_grades_keep_their_places() -> None:
    words = {"one": Rank("basic", 1), "two": Rank("standard", 3)}
    assert input_files(Pack("en", 1, words, set(), "")) == [
        ("--dict", ["one", "two"]),
        ("--basic", ["one"]),
        ("--common", ["one"]),
        ("--standard", ["one", "two"]),
        ("--grade", ["one"]),
        ("--grade", []),
        ("--grade", ["two"]),
    ]


def test_a_changed_source_is_refused(tmp_path: Path) -> None:
    archive = tmp_path / "words.tgz"
    archive.write_bytes(b"changed")
    with pytest.raises(sources.SourceError, match="is pinned"):
        sources.download([], archive, "0" * 64)
