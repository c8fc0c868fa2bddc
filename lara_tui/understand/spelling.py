"""Spelling tolerance that never turns one chemical or method into another."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from string import ascii_lowercase

_TWO_SLIPS = 0.87
"""How alike a long word is to itself with two letters lost."""
_LONG = 10
_SOUNDS = (
    ("ph", "f"), ("(?<=[tc])h", ""), ("k", "c"), ("y(?!n|l$)", "i"), ("z", "s"), (r"(.)\1", r"\1"),
    ("(?<=id|en|an|ol|gi)e$", ""),
)  # fmt: skip


def correct(word: str, vocabulary: Collection[str], guarded: Collection[str]) -> str | None:
    """The one known word that is a slip of the finger away, if there is exactly one.

    A changed or added letter makes another substance (ethene and ethyne, silicon and silicone)
    or another short word, so for `guarded` words only a lost, doubled or swapped one is forgiven.
    """
    if len(word) < 3 or not word.isalpha():
        return None
    found = {slip for slip in _safe_slips(word) if slip in vocabulary or slip in guarded}
    if not found:
        found = {slip for slip in _slips(word) if slip in vocabulary}
    if not found and len(word) >= 9:
        alike = [known for known in vocabulary if known[0] == word[0] and known[-1] == word[-1]]
        found = set(get_close_matches(word, alike, 2, _TWO_SLIPS))
    return found.pop() if len(found) == 1 else None


def sound(word: str) -> str:
    """The same for "dioxyde" and "dioxide", but not for "ethyne" and "ethine" or "ethene"."""
    for written, heard in _SOUNDS:
        word = re.sub(written, heard, word)
    if len(word) >= _LONG:  # the ending tells one substance from another, so it stays
        word = re.sub("[aeiou]", "a", word[:-3]) + word[-3:]
    return word


def _safe_slips(word: str) -> Iterator[str]:
    for i in range(1, len(word) + 1):
        head, tail = word[:i], word[i:]
        if len(word) > 3:
            yield from (head + letter + tail for letter in ascii_lowercase)
        if len(tail) > 1:
            yield head + tail[1] + tail[0] + tail[2:]
        if tail[:1] == head[-1]:
            yield head + tail[1:]


def _slips(word: str) -> Iterator[str]:
    yield from _safe_slips(word)
    for i in range(1, len(word)):
        yield from (word[:i] + letter + word[i + 1 :] for letter in ("", *ascii_lowercase))
