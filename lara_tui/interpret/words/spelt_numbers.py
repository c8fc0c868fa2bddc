"""Numbers of several words: "a hundred and fifty", "two and a half", "a tenth of a" picosecond."""

import re
from collections.abc import Callable, Iterator

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: n for n, word in enumerate(_SMALL.split())}
CARDINALS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
ONE_TO_TEN = _SMALL.split()[1:11]
_PARTS = {"half": 2, "quarter": 4, "third": 3, "fifth": 5, "tenth": 10, "hundredth": 100}
_PARTS |= {"thousandth": 1000}

_DIGIT = "(?:{})\\b".format("|".join(_SMALL.split()[:10]))
_TO_99 = rf"(?:(?:{_TENS.replace(' ', '|')})[ -]{_DIGIT}|(?:{'|'.join(CARDINALS)})\b)"
# In "two hundred and three hundred", the "and" joins two numbers.
_TO_999 = rf"(?:(?:{_TO_99}|a)[ -]hundred\b(?: (?:and )?(?>{_TO_99})(?! hundred))?|{_TO_99})"
_WHOLE = rf"(?:(?:{_TO_999}|a)[ -]thousand\b(?: (?:and )?(?>{_TO_999})(?! thousand))?|{_TO_999})"
_NUMBER = re.compile(
    rf"\b(?:(?:(?P<count>{_TO_99}|a)[ -])??"
    rf"(?P<part>half|quarter|(?:{'|'.join(_PARTS)})(?=s? of ))s?\b(?:(?: of)? an?\b)?"
    rf"|(?P<whole>{_WHOLE})(?:(?P<half>[ -]and[ -]a[ -]half\b)| point(?P<digits>(?: {_DIGIT})+))?)",
    re.IGNORECASE,
)


def spelt_numbers(text: str, has_unit: Callable[[int], bool]) -> Iterator[tuple[int, int, float]]:
    """Start, end and value. `has_unit` tells whether a unit follows a place in the text."""
    for match in _NUMBER.finditer(text):
        if match["part"]:
            value = _whole(match["count"] or "a") / _PARTS[match["part"].lower()]
        else:
            digits = "".join(str(_whole(word)) for word in (match["digits"] or "").split())
            value = float(f"{_whole(match['whole'])}.{digits}") + 0.5 * bool(match["half"])
        # Without a unit these are everyday words: "half as long", "at one point two of us".
        is_idiom = match[0].lower() == "a thousand" or (match["digits"] and value >= 1)
        needs_unit = match["part"] or is_idiom
        if match[0].lower() not in CARDINALS and (not needs_unit or has_unit(match.end())):
            yield match.start(), match.end(), round(value, 6)


def count_of(text: str) -> int:
    """Of figures, or of one word in lower case."""
    return CARDINALS[text] if text in CARDINALS else int(text)


def _whole(words: str) -> int:
    thousands = rest = 0
    for word in re.split("[ -]", words.lower()):
        if word == "thousand":
            thousands, rest = rest, 0
        else:
            rest = rest * 100 if word == "hundred" else rest + CARDINALS.get(word, word == "a")
    return 1000 * thousands + rest
