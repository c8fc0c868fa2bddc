"""Mending the typing mistakes in a query, which neither FTS5 nor the embedder forgives."""

import re
from difflib import get_close_matches

from lara_tui.rag.tables import Tables
from lara_tui.rag.terms import terms_of

_MAX_MENDED = 8
_ALIKE = 0.85
"""Any less would turn "strong" into "string"."""


def respelt(query: str, tables: Tables) -> str:
    """A word that no passage holds becomes the nearest word of a title, if one is near."""
    words = dict.fromkeys(re.findall(r"\b[a-z]{5,}\b", query.lower()))
    unknown = [word for word in words if not all(map(tables.holding, terms_of(word)))]
    known = sorted(tables.title_words()) if unknown else []
    for word in unknown[:_MAX_MENDED]:
        if nearest := _nearest(word, known):
            query = re.sub(rf"(?i)\b{word}\b", nearest, query)
    return query


def _nearest(word: str, known: list[str]) -> str:
    near = [other for other in known if other[0] == word[0] and abs(len(other) - len(word)) < 2]
    swapped = [other for other in near if sorted(other) == sorted(word)]
    return next(iter(swapped or get_close_matches(word, near, 1, _ALIKE)), "")
