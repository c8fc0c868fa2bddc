"""The words that a reading gives no part to, and what the examples know of each."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from lara_tui.interpret.readings.labels import HELD, UNCLEAR, UNRELAXED
from lara_tui.interpret.readings.ranking import Ranking, uses
from lara_tui.interpret.readings.roles import kind_of
from lara_tui.interpret.readings.scorer import BIAS
from lara_tui.interpret.rules.reading import Doubt
from lara_tui.interpret.words.lexicon import normal
from lara_tui.interpret.words.patterns import occurs
from lara_tui.interpret.words.tokens import Token

_IDLE = "link|mark|joint|wish|aside|asks|follow|then|idiom|closing|numbered|reply"
_FEW = 2
_LIFT = 8


@dataclass(frozen=True)
class Leftover:
    token: Token
    record: str
    """`usual` for such a study, `common` in others, `rare`, `new`, or `suspect`: mostly met where
    LARA should ask."""
    place: str
    """`story`, `aside`, `asked`, or `beside` a system or a method."""
    changing: float
    is_by_a_method: bool

    @property
    def is_a_setting_run_together(self) -> bool:
        """Such as "fix2"."""
        return self.place != "aside" and bool(re.fullmatch(r"[a-z]+\d+", self.token.text))

    @property
    def is_telling(self) -> bool:
        """It is worth naming to the user."""
        if "harmless" in self.token and not self.token.text[2:]:
            return False  # "on"
        limit = {"beside": 0.2, "asked": 0.3}.get(self.place, 0.4)
        return self.record == "suspect" or (self.record != "usual" and self.changing > limit)


def leftovers(doubt: Doubt, text: str, labels: Collection[str], ranking: Ranking) -> list[Leftover]:
    """The words of a doubt, less the chemicals and numbers, which `Contents` answers for."""
    spans = [found.span() for found in re.finditer(re.escape(doubt.quote), text)]
    tokens = ranking.features.tokens
    quoted = [t for t in tokens if any(a <= t.start and t.end <= b for a, b in spans)]
    idle = f"!(dim:everyday) amount|prototype|{_IDLE}"
    words = [t for t in quoted if not (kind_of(t) or occurs(idle, [t]))]
    changing = ranking.changing([t.text for t in words if "word" in t or t.text.isalpha()])
    return [
        Leftover(
            t,
            "usual" if "amount" in t and t not in ranking.features.asking else _record(t, labels),
            _place(t, ranking),
            changing.get(t.text, 0.5),
            occurs("functional|set", _around(t, ranking)),
        )
        for t in words
    ]


def _record(token: Token, labels: Collection[str]) -> str:
    if token.senses.get("topic") == "held":
        return "usual" if {"fix_atoms", HELD, UNRELAXED} & {*labels} else "suspect"
    if token.senses.get("topic") == "factor":
        return "suspect"
    word = normal(token.text)
    planned, asked = uses(word), uses(word, UNCLEAR)
    own = max((uses(word, label) for label in labels), default=0)
    if asked > max(planned / 2, own):
        return "suspect"
    typical = (
        uses(word, each) > _FEW and _share(word, each) > _LIFT * _share(word) for each in labels
    )
    if own >= max(_FEW, planned / 4) or any(typical):
        return "usual"
    return "common" if planned > _FEW else "rare" if planned else "new"


def _share(word: str, label: str = "") -> float:
    return uses(word, label) / uses(BIAS, label)


def _place(token: Token, ranking: Ranking) -> str:
    features = ranking.features
    if token.start < features.start:
        return "story"
    if occurs("chem|path|functional|task|property", _around(token, ranking)):
        return "beside"
    return "asked" if token in features.asking else "aside"


def _around(token: Token, ranking: Ranking) -> list[Token]:
    place = ranking.features.tokens.index(token)
    return [t for t in ranking.features.tokens[max(place - 1, 0) : place + 2] if t is not token]
