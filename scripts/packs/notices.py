"""The credits and licence texts that a pack carries."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from . import sources


class Credit(NamedTuple):
    source: sources.Npm | sources.Debian
    authors: str
    # The SPDX name of the licence that is taken, where the source offers a choice.
    licence: str
    notice_file: str = "license"


def licence_text(name: str) -> str:
    return str(json.loads(sources.LICENCE_TEXTS.text(f"licenses/{name}.json"))["licenseText"])


def wordfreq_credits() -> str:
    """The end of its manual, which has its terms and credits its own sources."""
    metadata = f"wordfreq-{sources.WORDFREQ.version}.dist-info/METADATA"
    manual = (sources.WORDFREQ.folder() / metadata).read_text("utf-8")
    return manual[manual.index("## License") :]


def notice(language_name: str, credits: Sequence[Credit]) -> str:
    summary = [
        f"The {language_name} words of the boggle engine. This is a modified version of the works "
        "below: their words were inflected, selected, corrected and graded. Its source form is "
        "those works, with scripts/packs/ and data/packs/corrections/ in boggle's source.",
        *(
            f"Words: {credit.authors}, from {credit.source}, taken under {credit.licence}."
            for credit in credits
        ),
        "Grades and vocabularies: adapted from the data of wordfreq, by Robyn Speer, from "
        f"{sources.WORDFREQ}, under CC-BY-SA-4.0. Its own sources are credited below. Among them "
        "are the SUBTLEX lists of Marc Brysbaert and others, which are freely available data. "
        f"SCOWL, by Kevin Atkinson, from {sources.ENGLISH}, served to recognise names.",
        "Rude words: adapted from the List of Dirty, Naughty, Obscene, and Otherwise Bad Words, "
        f"© 2012–2020 Shutterstock, Inc., from {sources.NAUGHTY_WORDS}, under CC-BY-4.0, with "
        "model-labelled changes.",
    ]
    if any(credit.licence == "GPL-3.0-only" for credit in credits):
        summary.append("The pack as a whole is under GPL-3.0-only, as CC-BY-SA-4.0 allows.")
    sections = {f"Notice of {c.source}": c.source.text(c.notice_file) for c in credits}
    sections[f"Notice of {sources.WORDFREQ}"] = wordfreq_credits()
    for name in sorted({credit.licence for credit in credits} | {"CC-BY-SA-4.0", "CC-BY-4.0"}):
        # A source under the BSD licence has its own wording of it in its notice.
        if name != "BSD-3-Clause":
            sections[name] = licence_text(name)
    return joined(summary, sections)


def joined(summary: Sequence[str], sections: Mapping[str, str]) -> str:
    parts = [f"==== {title} ====\n\n{text.strip()}" for title, text in sections.items()]
    return "\n\n".join([*summary, *parts]) + "\n"
