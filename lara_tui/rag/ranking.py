"""Fusing the keyword and vector rankings, and telling when neither found anything."""

from collections import defaultdict
from typing import Literal

from lara_tui.domain.chat import Passage
from lara_tui.rag.tables import Tables
from lara_tui.rag.terms import terms_of

Method = Literal["fused", "keyword", "vector"]

_CANDIDATES = 50
_RANK_OFFSET = 60
_RELATED = 0.35
"""The cosine similarity above which a passage is on the query's topic."""
_ENOUGH_TERMS = 4


def best_passages(
    tables: Tables, query: str, vector: bytes | None, limit: int, method: Method
) -> list[Passage]:
    terms = terms_of(query)
    depth = max(limit, _CANDIDATES)
    similar = tables.by_meaning(vector, depth) if vector else {}
    if not _on_topic(terms, tables, max(similar.values(), default=None)):
        return []
    rankings = [list(similar), [] if method == "vector" else tables.by_words(terms, depth)]
    scores: dict[int, float] = defaultdict(float)
    for ranking in rankings:
        for rank, row in enumerate(ranking):
            scores[row] += 1 / (_RANK_OFFSET + rank)
    return [tables.passage(row) for row in sorted(scores, key=lambda row: -scores[row])[:limit]]


def _on_topic(terms: list[str], tables: Tables, similarity: float | None) -> bool:
    if terms and similarity is not None and similarity >= _RELATED:
        return True
    together = tables.most_terms_together(terms)
    return together > len(terms) / 2 or together >= _ENOUGH_TERMS
