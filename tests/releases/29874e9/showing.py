"""Prints values by the attributes of release 29874e9, so that later ones may add more."""

from array import array
from collections.abc import Mapping

import boggle

# A ruling's `reason` is left out, since its wording may change.
ATTRIBUTES = {
    boggle.Puzzle: "size language tiles planted",
    boggle.Board: "size language tiles",
    boggle.Word: "text points path length common spellings paths more_paths",
    boggle.Solution: "board points word_count words undecided starts uses",
    boggle.Ruling: "word verdict points path left_out_by",
    boggle.Player: "name points words",
    boggle.Game: "players winners missed undecided",
    boggle.Distribution: "mean median min max standard_deviation percentiles histogram",
    boggle.Statistics: "boards points words likeliest best",
    boggle.Score: "points words",
    boggle.Scores: "points words",
    boggle.ScoredBoard: "board points words",
    boggle.Estimate: "core_hours low high sampled",
    boggle.Progress: "share boards best",
    boggle.Rules: "min_length points points_from points_per_extra_letter sharing wrap diagonals"
    " values percent_by_length extra_for_several_letters either_or_value q",
    boggle.Dice: "faces",
    boggle.Solver: "dictionary rules",
    boggle.Incomplete: "kind partial",
    boggle.Error: "source line",
}


def text_of(value):
    for kind, names in ATTRIBUTES.items():
        if isinstance(value, kind):
            parts = (f"{name}={text_of(getattr(value, name))}" for name in names.split())
            return f"{type(value).__name__}({' '.join(parts)})"
    if isinstance(value, boggle.Dictionary):
        words = list(value) if len(value) < 10 else len(value)
        return f"Dictionary({value.language} {text_of(words)})"
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{key!r}:{text_of(item)}" for key, item in value.items()) + "}"
    if isinstance(value, tuple | list | array):
        brackets = "()" if isinstance(value, tuple) else "[]"
        return brackets[0] + ",".join(map(text_of, value)) + brackets[1]
    return f"{value:.6g}" if isinstance(value, float) else repr(value)


def show(label, *values):
    print(f"{label}:", *map(text_of, values))
