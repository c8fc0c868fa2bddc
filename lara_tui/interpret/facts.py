"""The hard facts of a request: what code can find in it without knowing what it means."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from lara_tui.interpret.rules.background import pieces
from lara_tui.interpret.words.lexicon import read_words
from lara_tui.interpret.words.patterns import find, occurs
from lara_tui.interpret.words.positions import with_symbols
from lara_tui.interpret.words.quantities import gather
from lara_tui.interpret.words.tokens import Token, clean
from lara_tui.structures.named import is_known

Kind = Literal["substance", "file", "number", "setting", "unit", "impossible", "order"]

_OF_NO_STUDY = "dim:nodes|dim:ranks|dim:threads|dim:cores|dim:jobs|dim:memory|dim:time|dim:everyday"
_OF_A_RESOURCE = "resource|counted:nodes|counted:ranks|counted:threads|counted:cores|act:size"
_NEEDS_NO_VALUE = ("dispersion", "solvent", "smearing")
_OF_EVERYDAY_WORDS = (*_NEEDS_NO_VALUE, "relax", "charge", "temperature")
_SUBJECTS = ("spectra", "thermal")
_LISTED = (
    "(chem|symbol form* (joint|mark:comma|mark:plus)+ 'the|'a|'an|'of|'for|form*)+ chem|symbol"
    " !(mark:equals)"
)
_BOND = "element (mark:dash element)+ !(form)"
_NEGATED = "negation link|'any|'use|'using|'with|'in|'want|'do|'include|'for* $ / change 'from? $"


@dataclass(frozen=True)
class HardFact:
    kind: Kind
    token: Token
    negated: bool = False
    listed_with: tuple[Token, ...] = ()
    """For a substance, the others of its list."""
    is_pointed_at: bool = False
    """After "the" or "its"."""

    @property
    def words(self) -> str:
        return self.token.text

    @property
    def may_be_wording(self) -> bool:
        """An everyday word or an acronym, and no chemical, number or method: "a rigid analogue"."""
        if self.kind == "impossible":
            return self.token["topic"] in _SUBJECTS
        if self.kind == "setting":
            return self.setting[0] in _OF_EVERYDAY_WORDS and not re.search(r"\d", self.words)
        is_acronym = bool(re.fullmatch("[A-Z]{3,}", self.words))
        return self.kind == "substance" and is_acronym and not is_known(self.words)

    @property
    def setting(self) -> tuple[str, Any]:
        return setting_in(self.token)


def setting_in(token: Token) -> tuple[str, Any]:
    """The name, and the value or else None."""
    if "functional" in token:
        return "functional", token["functional"]
    if "prototype" in token:
        return "lattice", token["prototype"]
    return token["set"] if "set" in token else (token.senses.get("param", ""), None)


def tokens_of(request: str, machines: Sequence[str] = ()) -> list[Token]:
    text = with_symbols(clean(request))
    tokens, _ = read_words(text, machines)
    gather(text, tokens)
    return tokens


def hard_facts(tokens: list[Token]) -> list[HardFact]:
    lists = [[t for t in m.tokens if _is_listable(t)] for m in find(_LISTED, tokens)]
    listed = {id(token): tuple(members) for members in lists for token in members}
    bonded = {id(token) for match in find(_BOND, tokens) for token in match.tokens}
    return [
        HardFact(
            kind,
            token,
            occurs(_NEGATED, before[-5:]) or _is_switched_off(token, sentence[len(before) + 1 :]),
            listed.get(id(token), ()),
            occurs("'the|'its chem|unknown? $", before[-2:]),
        )
        for token, before, sentence in _in_context(tokens)
        if id(token) not in bonded
        if (kind := "substance" if id(token) in listed else _kind(token, before))
        if kind != "impossible" or _is_binding(token, sentence, tokens)
    ]


def _is_switched_off(token: Token, after: list[Token]) -> bool:
    return occurs("set|param", [token]) and occurs("^ switch:off|'away", after)


def _is_listable(token: Token) -> bool:
    return "chem" in token or ("symbol" in token and token.text not in ("I", "As", "In", "At"))


def _in_context(tokens: list[Token]) -> Iterator[tuple[Token, list[Token], list[Token]]]:
    for sentence in pieces(tokens, "stop"):
        for place, token in enumerate(sentence):
            yield token, sentence[:place], sentence


def _kind(token: Token, before: list[Token]) -> Kind | None:
    if occurs("path|smiles|coordinates|study", [token]):
        return "file"
    if "chem" in token:
        return "substance"
    is_set = "set" in token and "task" not in token  # "hydration" may be a reaction
    is_named = "functional" in token or "prototype" in token
    if is_named or is_set or token.senses.get("param") in _NEEDS_NO_VALUE:
        return "setting"
    if "amount" in token:
        return "number" if _is_a_value(token, before) else None
    if "unit" in token:
        return "unit"
    if "limit" in token and token["limit"].kind == "impossible":
        return "impossible" if token["limit"].about != "system" else None
    return "order" if occurs("act:shell", [token]) and not token.text.isupper() else None


def _is_binding(limit: Token, sentence: list[Token], tokens: list[Token]) -> bool:
    """A method counts wherever it stands. A topic beside the request is the user's own work."""
    others = [token for token in tokens if token not in sentence]
    asked_elsewhere = occurs("task|property", others) and not occurs("follow:it|binds", sentence)
    return bool(limit["limit"].about) or not (asked_elsewhere and occurs("'i|'we|aside", sentence))


def is_of_no_study(token: Token) -> bool:
    """A number of nodes or hours, or of weeks or euros."""
    return occurs(_OF_NO_STUDY, [token])


def _is_a_value(token: Token, before: list[Token]) -> bool:
    """Not a count in words, a year, the 2 of "referee 2", or something about the job."""
    if is_of_no_study(token) or occurs(f"numbered $ / {_OF_A_RESOURCE} link|mark* $", before):
        return False
    if token["dim"] in ("none", "atoms", "points", "steps"):
        return bool(re.search(r"\d", token.text)) and not re.fullmatch(r"(19|20)\d\d", token.text)
    return True
