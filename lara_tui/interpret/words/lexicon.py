"""Gives each word or phrase of a request its possible senses, from the files in words/."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from lara_tui.bigdft.functionals import FUNCTIONALS
from lara_tui.domain.parameters import Parameter
from lara_tui.domain.spelling import correct, sound
from lara_tui.interpret.words.patterns import occurs
from lara_tui.interpret.words.quantities import dimension_of
from lara_tui.interpret.words.rare_names import rare_names
from lara_tui.interpret.words.spelt_numbers import CARDINALS, spelt_numbers
from lara_tui.interpret.words.thermal import thermal_senses
from lara_tui.interpret.words.tokens import Token, scan
from lara_tui.operations.arguments import SHARED
from lara_tui.operations.registry import built_in_operations, operations, parameters, tasks
from lara_tui.structures.catalogue import entries
from lara_tui.structures.compendium import by_name
from lara_tui.structures.crystals import crystal_formulas, crystal_names
from lara_tui.structures.elements import SYMBOL_BY_NAME, SYMBOLS, composition
from lara_tui.structures.named import is_known, known_names

Phrase = tuple[str, ...]
Senses = dict[str, Any]

_MARKS = {
    "comma": ",", "stop": ".;!?\n", "dash": "-—", "slash": "/", "plus": "+", "equals": "=:",
    "open": "([{", "close": ")]}", "quote": "\"'`",
}  # fmt: skip
_CHARGED = re.compile(r"(\w+)(\^.*|\(.*|[ +-].*)?")
_SHARES_ACID = r"\b\w+ic(?=(?:(?:,|,? and|,? or) \w+ic)+ acids?\b)"  # formic and acetic acid
_ENDINGS = (("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e"), ("ly", ""))
_WORDY = ("functional", "pseudopotential", "dispersion", "solvent", "boundary")
_ENGLISH = {"harmless", "negation", "aside"}  # NO, SO and HI are molecules among small letters
_THINGS = ("points", "steps", "atoms", "nodes", "ranks", "threads", "cores", "jobs")
_LONGEST = 9
_XENON = 54  # the symbols of heavier elements are seldom typed in lower case


@dataclass(frozen=True)
class Limit:
    kind: str
    why: str
    about: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class _Lexicon:
    phrases: dict[Phrase, Senses]
    harmless: frozenset[str]
    vocabulary: frozenset[str]
    guarded: frozenset[str]
    """What a misspelling may be corrected to, freely and with care. No functional is."""
    substances: frozenset[str]
    sounds: dict[str, str]
    """Long substances and the words of science, by how they sound."""
    known: frozenset[str]
    english: frozenset[str]
    """Everyday words that are one slip from a word of science: "photon" is no "proton"."""
    formulas: dict[str, str]
    """By their spelling in lower case."""


def normal(word: str) -> str:
    """One form for a word's case, plural, possessive and British or American spelling."""
    word = word.lower().removesuffix("'s").replace("iz", "is").replace("yz", "ys")
    word = word.replace("sulph", "sulf").replace("aluminum", "aluminium")
    if len(word) <= 3 or word.endswith(("ss", "us", "is")) or word == "times":
        return word
    return re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", word))


def read_words(text: str, machines: Sequence[str]) -> tuple[list[Token], list[str]]:
    """The tokens of a cleaned text, and a note for each chemical whose spelling was corrected."""
    lexicon = _lexicon()
    phrases = lexicon.phrases | {_phrase(name): _machine(name) for name in machines}
    names = {word for name in machines for word in _phrase(name)}
    shapes = list(_without_false_charges(scan(text)))
    for start, end in list(rare_names(text, shapes, _kind, _is_common)):
        whole = text[start : end + 2 * text.startswith("'s", end)]
        shapes = _with(Token(whole, start, {"chem": text[start:end]}), shapes)
    for acid in re.finditer(_SHARES_ACID, text):
        if is_known(f"{acid[0]} acid"):
            shapes = _with(Token(acid[0], acid.start(), {"chem": f"{acid[0]} acid"}), shapes)
    for start, end, value in spelt_numbers(text, lambda at: _starts_with_a_unit(text[at:])):
        shapes = _with(Token(text[start:end], start, {"number": value}), shapes)
    words, notes = [], []
    for token in shapes:
        word = "with" if token.text in ("w", "w/") else normal(token.text)  # W is tungsten
        if "word" in token and word not in names and (fixed := _corrected(token.text)):
            word = fixed
            if word in lexicon.substances:
                notes.append(f"Read “{token.text}” as “{word}”.")
        words.append(word)
    has_files = any("path" in token or "folder" in token for token in shapes)
    if "Cp" in text or not has_files:  # and not the shell's cp
        phrases["cp",] = phrases["heat", "capacity"]
    tokens, at = [], 0
    while at < len(shapes):
        length, senses = _longest(phrases, words, shapes, at)
        first, last = shapes[at], shapes[at + length - 1]
        token = Token(text[first.start : last.end], first.start, dict(senses))
        if length == 1:
            _add_own_senses(token, first, words[at], shouting=text.isupper())
        tokens.append(token)
        at += length
    return tokens, notes


def _with(whole: Token, shapes: list[Token]) -> list[Token]:
    """In the place of its parts, unless it lies within a longer one, such as a file's name."""
    if any(token.start < edge < token.end for token in shapes for edge in (whole.start, whole.end)):
        return shapes
    rest = [token for token in shapes if not whole.start <= token.start < whole.end]
    return sorted([*rest, whole], key=lambda token: token.start)


def _starts_with_a_unit(text: str) -> bool:
    """One of a physical quantity or of time, and no thing that is counted."""
    shapes = scan(text.lstrip(" -")[:40])
    words = [normal(token.text) for token in shapes]
    senses = _longest(_lexicon().phrases, words, shapes, 0)[1] if shapes else {}
    return "unit" in senses or ("counted" in senses and senses["counted"] not in _THINGS)


def _is_common(name: str) -> bool:
    """In the lexicon; or misspelt there, like `hydrogene`, which the list has as a synonym."""
    if _phrase(name) in _lexicon().phrases:
        return True
    fixed = _corrected(name) if name.isalpha() else None
    return fixed in _lexicon().substances and any(fixed in c.name.split() for c in by_name(name))


def _kind(text: str) -> str:
    lexicon, word = _lexicon(), normal(text)
    if word in lexicon.substances:
        return "substance"
    return "other" if word in lexicon.known or _is_harmless(word) or _formula(text) else "unknown"


def _machine(name: str) -> Senses:
    return {"machine": name}


def _without_false_charges(shapes: list[Token]) -> Iterator[Token]:
    """ "charge+1" and "spin-" only look like ions."""
    for token in shapes:
        parts = _CHARGED.fullmatch(token.text) if "word" in token else None
        if parts and parts[2] and parts[1].lower() not in ("cm", "mol") and not _formula(parts[1]):
            yield Token(parts[1], token.start, {"word": parts[1]})
            for rest in scan(parts[2]):
                yield Token(rest.text, token.start + len(parts[1]) + rest.start, rest.senses)
        else:
            yield token


def _longest(
    phrases: dict[Phrase, Senses], words: list[str], shapes: list[Token], at: int
) -> tuple[int, Senses]:
    best: tuple[int, Senses] = (1, {})
    phrase: Phrase = ()
    bonded = (
        at > 1 and words[at - 1] == "-" and {shapes[at - 2].text, shapes[at].text} <= {*SYMBOLS}
    )
    for i in range(at, min(at + (1 if bonded else _LONGEST), len(words))):  # O-H bond: no H bond
        if words[i] == "-" and i > at and shapes[i].start == shapes[i - 1].end:
            continue
        phrase += (words[i],)
        is_a_limit = words[i] in ("below", "above") and occurs("^ number", shapes[i + 1 : i + 2])
        if phrase in phrases and not (is_a_limit and phrase[0] == "one"):  # "the ones below 3 eV"
            best = (i - at + 1, phrases[phrase])
    return best


def _add_own_senses(token: Token, shape: Token, word: str, *, shouting: bool) -> None:
    senses = token.senses
    if "mark" in shape:
        marks = (name for name, characters in _MARKS.items() if token.text in characters)
        senses["mark"] = next(marks, "dots" if ".." in token.text else "other")
        return
    if "word" not in shape:
        senses |= shape.senses
        if "basis" in shape:
            senses |= _lexicon().phrases[("basis", "set")]
        return
    if _is_harmless(word):
        senses["harmless"] = True
    if token.text == "SCAN" and not shouting:
        token.senses = dict(_lexicon().phrases["scan", "functional"])
        return
    if re.fullmatch("[A-Z][a-z][A-Z][a-z]?", token.text) and composition(token.text):
        senses.pop("property", None)  # GaP
    if token.text in ("Pt", "Au", "Pm"):  # not points, atomic units or picometres
        senses.clear()
    formula = _formula(token.text.removesuffix("'s"))
    if formula and "chem" not in senses:
        is_both = "functional" in senses and formula.lower() in _lexicon().formulas  # HF
        plain = not senses or is_both or "solvent" in senses
        spelt = formula == token.text and not (shouting and senses.keys() & _ENGLISH)
        stored = formula.lower() in _lexicon().formulas  # NO and HI, but not OK or SCF
        capitals = stored and token.text.isupper() and len(token.text) > 1
        if plain or (spelt and capitals and senses.keys() & _ENGLISH):
            senses.pop("negation", None)
            senses["chem"] = formula
        elif spelt and (stored or formula in SYMBOLS):
            senses["symbol"] = formula  # He, In, S, K: a substance only where one is expected
    if element := SYMBOL_BY_NAME.get(word) or (token.text in SYMBOLS and token.text):
        senses["element"] = element
    if not senses:
        senses["unknown"] = True
    senses["word"] = word


def _formula(text: str) -> str | None:
    parts = _CHARGED.fullmatch(text)
    if not parts or text == "SI" or re.match("co-[a-z]", text):  # a paper's supplement, a co-author
        return None
    stem, charge = parts[1], parts[2] or ""
    if composition(stem):
        return text
    if charge and stem.capitalize() in SYMBOLS:
        return stem.capitalize() + charge
    spelt = _lexicon().formulas.get(stem.lower())
    return spelt + charge if spelt else None


def _is_harmless(word: str) -> bool:
    harmless = _lexicon().harmless
    stems = {word[: -len(old)] + new for old, new in _ENDINGS if word.endswith(old)}
    stems.add(word.partition("'")[0] if not word.endswith("n't") else "")
    stems |= {stem[:-1] for stem in stems if stem[-2:-1] == stem[-1:]}
    return word in harmless or any(stem in harmless for stem in stems if stem[2:] or "'" in word)


def _corrected(text: str) -> str | None:
    lexicon, word = _lexicon(), normal(text)
    is_a_word = word in lexicon.known or word in lexicon.english or _is_harmless(word)
    if is_a_word or _formula(text) or len(word) > 30:
        return None
    spellings = dict.fromkeys((word, word.replace("z", "s"), text.lower()))
    found = (correct(spelling, lexicon.vocabulary, lexicon.guarded) for spelling in spellings)
    return lexicon.sounds.get(sound(word)) or next(filter(None, found), None)


def _phrase(text: str) -> Phrase:
    return tuple(normal(token.text) for token in scan(" ".join(text.split())) if token.text != "-")


def _data(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _senses(section: str, key: str) -> Senses:
    """What an entry of a word file means, with the tags that the grammar matches on."""
    if section == "set":
        name, _, written = key.partition("=")
        value: Any = written
        with suppress(ValueError):
            value = json.loads(written)
        return {"set": (name, value), "sets": name}
    if section == "param" and key not in _WORDY:
        return {"param": key, "numeric": True}
    if section == "unit":
        return {"unit": key, "measures": dimension_of(key)}
    if section == "ordinal" and key in ("0", "1"):
        return {"ordinal": key, "first_or_last": True}
    return {section: float(key) if section == "number" else key}


def _entries() -> Iterator[tuple[str, Senses]]:
    for name in ("science.toml", "speech.toml"):
        for section, table in tomllib.loads(_data(name)).items():
            for key, listed in table.items():
                for phrase in map(str.strip, listed.split(",")):
                    yield phrase, _senses(section, key)
    yield from ((word, {"number": float(value)}) for word, value in CARDINALS.items())
    for kind, limits in tomllib.loads(_data("limits.toml")).items():
        for row in limits:
            limit = Limit(kind, row["why"], row.get("about", ""), tuple(row.get("options", ())))
            for phrase in row["words"].split(","):
                yield phrase, {"limit": limit, "topic": row.get("key", kind)}
    for functional in FUNCTIONALS:
        for spelling in (functional.name, *functional.aliases):
            yield spelling, {"functional": functional.name}
    for name in (*known_names(), *crystal_names()):
        if not name.startswith(("singlet ", "triplet ")):
            yield name, {"chem": name}


def _declared() -> Iterator[tuple[str, Senses]]:
    """The words of the registry's operations and of their arguments."""
    for each in operations().values():
        senses = {"property": each.reports} if each.reports else {"task": each.task}
        senses = thermal_senses(each.task) or senses
        yield from ((phrase, senses) for phrase in _listed(each.words) if each.task)
    for name, parameter in parameters().items():
        is_number = parameter.kind in ("number", "integer")
        senses = _senses("set", f"{name}=true") if parameter.kind == "flag" else {}
        for phrase in (*_listed(parameter.words), *[name] * is_number):
            yield phrase, senses or _senses("param", name)


def _argument_words(parameter: Parameter) -> Iterator[tuple[str, Senses]]:
    name = parameter.name
    for text in (name, name.replace("_", " "), *_listed(parameter.words)):
        if parameter.kind == "flag":
            yield text, {"set": (name, True), "sets": name}
        else:
            yield text, {"harmless": True} if parameter.choices else _senses("param", name)
    for choice in parameter.choices:
        yield choice.replace("_", " "), {"set": (name, choice), "sets": name}


def _listed(words: str) -> list[str]:
    return [phrase.strip() for phrase in words.split(",") if phrase.strip()]


@cache
def _lexicon() -> _Lexicon:
    phrases: dict[Phrase, Senses] = defaultdict(dict)
    for text, senses in (*_declared(), *_entries()):
        phrases[_phrase(text)] = senses | phrases[_phrase(text)]
    # Another package's words are its own, also where LARA would refuse them or read them otherwise.
    built_in = set(built_in_operations())
    for added in (each for each in tasks().values() if each not in built_in):
        for text in (added.name.replace("_", " "), added.name, *_listed(added.words)):
            phrases[_phrase(text)] = {"task": added.task}
        for name, parameter in added.parameters.items():
            if name not in SHARED and not any(name in each.parameters for each in built_in):
                phrases |= {_phrase(text): senses for text, senses in _argument_words(parameter)}

    def words_of(*senses: str) -> frozenset[str]:
        return frozenset(w for p, own in phrases.items() if own.keys() & senses for w in p)

    harmless = frozenset(map(normal, _data("harmless.txt").split()))
    known = harmless.union(*phrases)
    substances, methods = words_of("chem"), words_of("functional")
    spellings = {s for entry in entries() for s in (*entry.spellings, entry.formula)}
    typed = (each for each in (*crystal_formulas(), *SYMBOLS[:_XENON]) if each[1:])
    no_words = {each.lower(): each for each in typed if each.lower() not in known}
    science = words_of("task", "property", "param", "set", "measure") - substances
    loose = {w for w in known - methods - substances if len(w) >= (6 if w in science else 8)}
    audible = {w for w in substances - harmless if len(w) > 5} | {
        w for w in science - methods if w[3:]
    }
    return _Lexicon(
        phrases=dict(phrases),
        harmless=harmless,
        vocabulary=frozenset(loose),
        guarded=frozenset(w for w in known - methods - loose if len(w) > 4 - (w in harmless)),
        substances=substances - harmless,
        sounds={sound(word): word for word in sorted(audible)},
        known=known,
        english=frozenset(_data("not_misspelt.txt").split()),
        formulas=no_words | {spelling.lower(): spelling for spelling in sorted(spellings)},
    )
