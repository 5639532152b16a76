"""A dict of words and counts that pandas can make a table of."""

import sys
from typing import Any


class Likeliest(dict[str, int]):
    """`pandas.DataFrame` reads it as the columns "word" and "boards". To all else it is a dict.

    pandas takes each key of a dict for a column, refuses one that has only numbers, and has no
    hook to say otherwise. So in the one call that it would refuse, it is shown the columns.
    """

    def _as_seen(self) -> Any:
        caller = sys._getframe(2)
        if caller.f_code.co_name == "<listcomp>" and caller.f_back:  # Before Python 3.12.
            caller = caller.f_back
        if caller.f_code.co_name == "dict_to_mgr" and caller.f_locals.get("index") is None:
            return {"word": list(self), "boards": list(self.values())}
        return super()

    def keys(self) -> Any:
        return self._as_seen().keys()

    def __getitem__(self, word: str) -> Any:
        return self._as_seen().__getitem__(word)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (list(self.items()),)
