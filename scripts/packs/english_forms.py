"""The rules of English endings and spellings. They propose forms, and a word list decides."""

import re

# What another spelling has, and what the usual American one has in its place.
SPELLINGS = [
    (re.compile(other), american)
    for other, american in (
        ("(?<=..)our", "or"),
        ("(?<=..[iy])s(?=e|ing|a[bnt])", "z"),
        ("(?<=[bcghtv])re(?=s?$|[b-df-z]..)", "er"),
        ("(?<=[bcghtv])r(?=ed$|ing$)", "er"),
        ("[ao]e(?=..)", "e"),
        ("(?<=..[aeiou])ll(?=[aeio])", "l"),
        ("(?<=..[aeiou])l(?=s?$|ment|ful)", "ll"),
        ("(?<=..)ence", "ense"),
        ("ogue(?=s?$)", "og"),
        ("(?<=..)e(?=abl|ing|ment)", ""),
        ("(?<=..)ey$", "y"),
        ("(?<=..)ie$", "y"),
        ("^aeropl", "airpl"),
        ("^cos(?=y|i[eln])", "coz"),
        ("cheque", "check"),
        ("draught", "draft"),
        ("gramme(?=s?$)", "gram"),
        ("grey", "gray"),
        ("jewellery", "jewelry"),
        ("(?<=m)ould", "old"),
        ("moustach", "mustach"),
        ("omelette", "omelet"),
        ("plough", "plow"),
        ("practis", "practic"),
        ("pyjama", "pajama"),
        ("sceptic", "skeptic"),
        ("sulph", "sulf"),
        ("^tyre", "tire"),
        ("yoghurt", "yogurt"),
    )
]


def american_spellings(word: str) -> list[str]:
    """What one or two changes make of a British spelling, those with one change first."""

    def changed(spelling: str) -> list[str]:
        return [rule.sub(new, spelling) for rule, new in SPELLINGS if rule.search(spelling)]

    once = changed(word)
    return [form for form in once + [new for old in once for new in changed(old)] if form != word]


def regular_forms(word: str, ending: str) -> list[str]:
    """The ways to spell a word with "s", or with an ending that starts with a vowel."""
    if ending == "s":
        if re.search("[^aeiou]y$|quy$", word):
            return [word[:-1] + "ies"]
        if word.endswith(("ch", "o")):
            return [word + "es", word + "s"]
        if re.search("[aeiou][sz]$", word):
            return [word + "es", word + word[-1] + "es"]
        return [word + "es" if word.endswith(("s", "x", "z", "sh")) else word + "s"]
    if word.endswith("e"):
        if ending.startswith("e"):
            return [word[:-1] + ending]
        if word.endswith("ie") and ending == "ing":
            return [word[:-2] + "ying"]
        if word.endswith(("ee", "oe", "ye")) or word in ("singe", "swinge"):
            return [word + ending]
        return [word[:-1] + ending, word + ending]
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return [word[:-1] + "i" + ending, word + ending]
    if word.endswith("c"):
        return [word + "k" + ending, word + ending]
    if re.fullmatch("([^aeiou]*|s?qu)[aeiou][^aeiouwxys]", word):
        return [word + word[-1] + ending]
    # In a longer word, the stress and the country decide: "visited", "admitted", "travelled".
    if re.search("([^aeiou]|qu|[iu](?=[ae]l))[aeiou][^aeiouwxy]$", word):
        return [word + ending, word + word[-1] + ending]
    return [word + ending]
