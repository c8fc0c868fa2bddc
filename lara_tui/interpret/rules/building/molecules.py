"""Phrases for protons, atoms, angles, isotopes, dimers and conformers."""

import re
from contextlib import suppress

from lara_tui.domain.errors import LaraError
from lara_tui.domain.outline import Build
from lara_tui.interpret.rules.building.phrase import (
    COUNT,
    NUMBERS,
    OF,
    ONE,
    THE,
    Found,
    Misfit,
    Phrase,
    build,
)
from lara_tui.interpret.words.patterns import occurs
from lara_tui.structures.elements import SYMBOLS, composition
from lara_tui.structures.named import molecule

_ON_ATOM = ("protonate", "deprotonate", "remove_atom", "add_atom", "vacancy", "substitute")
_ON_ATOMS = ("set_angle", "set_dihedral", "break_bond", "set_isotope")
_ISOTOPES = {"deuter": "D", "trit": "T"}

_ATOM = r"(?: atom)?"
_WHICH = rf"(?:{THE}(?P<element>§+){_ATOM}|atom (?P<atom>\d+))"
_VALUE = r"(?:(?:of|at|to|set to|from|=) ?)?(?P<v>°+|-?\d[\d.]*)"
_ANGLE = (
    r"(?:(?P<chain>§+(?:-§+){0,3}) )?(?:bond )?"
    r"(?P<kind>dihedral|torsion|angle)(?: angle)?s?(?: scan)?"
)
_BY_NUMBER = r"(?: (?:of |between |for )?atoms (?P<atoms>\d+(?:(?:-|, ?|,? and )\d+){2,3}))?"
_HEAVY = r"(?P<isotope>deuterium|tritium|13|14|15|17|18|34)(?P<of>§*)"
_STACKED = r"(?:(?P<stacked>stacked|sandwich|face-to-face) )?"
_APART = (
    r"(?:(?:at|separated by|with|from) )?(?:an? (?:distance|separation) of )?"
    r"(?P<v>£+)(?: apart| separation)?"
)
_AN_ATOM = rf"(?:(?:an?|one) (?P<element>§+){_ATOM}|atom (?P<atom>\d+))"


def _protonation(found: Found) -> Build:
    return build("protonate", element=found.element("element"), atom=found.count("atom"))


def _own_atom_protonated(found: Found) -> Build:
    """With no other system at hand, "the oxygen" is O2."""
    others = [token for token in found.reading.tokens if token not in found.tokens()]
    if not (found.reading.continuing or occurs("chem|path|smiles", others)):
        raise Misfit
    return _protonation(found)


def _deprotonation(found: Found) -> Build:
    return build("deprotonate")


def _removal(found: Found) -> Build:
    return build("remove_atom", element=found.element("element"), atom=found.count("atom"))


def _addition(found: Found) -> Build:
    if not (found["named"] or found["added"] or "atom" in found.tokens("new")[0].text):
        raise Misfit  # "add a hydrogen" may be one more system
    named = {"element": found.element("element"), "atom": found.count("atom")}
    return build("add_atom", new=found.element("new"), **named)


def _elements(found: Found) -> str:
    """Of "H-O-H" or "HOH", but H2S is the molecule."""
    chain = "".join(token.text for token in found.tokens("chain"))
    symbols = re.findall(r"[A-Z][a-z]?\d*", chain)
    if not set(symbols) <= set(SYMBOLS) or (found["chain"] and len(symbols) < 2):
        raise Misfit
    return "-".join(symbols)


def _angle(found: Found) -> Build:
    name = "angle" if found["kind"] == "angle" else "dihedral"
    named = {"atoms": found.integers("atoms"), name: found.values("v", "degrees")}
    return build(f"set_{name}", elements=_elements(found), **named)


def _broken_bond(found: Found) -> Build:
    return build("break_bond", elements=_elements(found))


def _isotope(found: Found) -> Build:
    name = next((v for k, v in _ISOTOPES.items() if found["isotope"].startswith(k)), None)
    name = name or f"{found['isotope']}{found.element('of')}"
    if name.endswith("None"):
        raise Misfit
    every = True if found["every"] else False if found["one"] else None
    return build("set_isotope", isotope=name, atoms=found.integers("atoms"), every=every)


def _labelled_formula(found: Found) -> Build:
    """13CO, but not the 13 O2 of a reaction."""
    token = found.tokens("base")[0]
    first = re.match("[A-Z][a-z]?", token.text)
    name = f"{found['isotope']}{first[0] if first else ''}"
    if found.reading.has("arrow") or name not in ("13C", "14C", "15N", "17O", "18O", "34S"):
        raise Misfit
    return build("set_isotope", isotope=name, every=True)


def _heavy_formula(found: Found) -> Build:
    """D2O and HDO become water, with its isotopes."""
    token = found.tokens("base")[0]
    text = "D2O" if found["water"] else token.text
    atoms = re.findall(r"([A-Z][a-z]?)(\d*)", text)
    heavy, light = (sum(int(n or 1) for s, n in atoms if s == h) for h in ("D", "H"))
    plain = composition(re.sub("D(?![a-z])", "H", text))
    if not (heavy and plain and text[1:]) or (light and heavy > 1) or plain["H"] < heavy:
        raise Misfit
    is_subject = re.search(r"frequenc\w+ of $", found.reading.text[: token.start])
    is_usual = len(text) > 2 or text in ("HD", "DF", "OD")
    if not (is_subject or (is_usual and "unknown" in token) or "limit" in token):
        raise Misfit  # D2 is also a dispersion correction
    formula = "".join(f"{symbol}{count if count > 1 else ''}" for symbol, count in plain.items())
    if not _is_stored(formula):
        raise Misfit
    token.senses = {"chem": "water" if found["water"] else formula}
    return build("set_isotope", isotope="D", every=not light)


def _is_stored(name: str) -> bool:
    with suppress(LaraError):
        return molecule(name) is not None
    return False


def _dimer(found: Found) -> Build:
    """A stored dimer has a better geometry than two copies face to face."""
    names = [
        token.senses.get("chem") or token.senses.get("symbol")
        for token in (*found.substances("base"), *found.substances("other"))
    ]
    stored = ["-".join(map(str, way)) for way in (names, names[::-1])]
    if not all(names) or (
        not found["stacked"]
        and any(map(_is_stored, stored if names[1:] else [f"{names[0]} dimer"]))
    ):
        raise Misfit
    other = names[1] if names[1:] else None
    return build("dimer", distance=found.values("v", "angstrom"), other=other)


def _conformers(found: Found) -> Build:
    places = (token["ordinal"] for token in found.tokens("place"))
    return build("conformers", count=found.count("count"), number=next(map(int, places), None))


_SET = r"(?:(?:set(?:ting)?|scan(?:ning)?|vary(?:ing)?|with|at) )?"
_MANY = r"(?:(?P<every>fully |per|all )|(?P<one>singly |mono-?|one |a ))?"
PHRASES = (
    Phrase(rf"protonated?(?: (?P<base>§+)| it)? (?:on|at) {_WHICH}(?!§| ?\()", _protonation),
    Phrase(rf"protonate (?:the|its) (?P<element>§+){_ATOM}(?! molecule){OF}", _own_atom_protonated),
    Phrase(r"(?:(?P<element>§+)-)?protonated?", _protonation),
    Phrase(rf"(?:add(?:ing)?|with) (?:a|one|an extra) proton(?: added)?{OF}", _protonation),
    Phrase(r"de-?protonated?|conjugate base of", _deprotonation),
    Phrase(r"conjugate acid of", _protonation),
    Phrase(
        rf"(?:remov(?:e|ing)|minus|less) (?:a|one) proton{OF}|(?:a|one) proton removed",
        _deprotonation,
    ),
    Phrase(
        rf"(?:remov(?:e|ing)|minus|less) {_AN_ATOM}{OF}",
        _removal,
    ),
    Phrase(rf"{_AN_ATOM} (?:removed|missing)", _removal),
    Phrase(
        rf"add(?:ing)? (?:an?|one) (?P<new>§+)(?P<named> atom)?"
        rf"(?: (?:to|on) (?:the (?P<element>§+){_ATOM}|atom (?P<atom>\d+)))?{OF}",
        _addition,
    ),
    Phrase(
        rf"(?:an?|one) (?P<new>§+){_ATOM} (?P<added>added)(?: (?:to|on|at) {_WHICH})?", _addition
    ),
    Phrase(rf"{_SET}{THE}{_ANGLE}{_BY_NUMBER}(?: (?:of|in) (?P<base>§+))? {_VALUE}", _angle),
    Phrase(rf"{_SET}{THE}(?P<v>°+) {_ANGLE}", _angle),
    Phrase(
        rf"{THE}(?:two )?(?:radicals|fragments) (?:from|after|of) breaking "
        rf"{THE}(?P<chain>§+-§+) bond{OF}",
        _broken_bond,
    ),
    Phrase(rf"{_MANY}(?P<isotope>deuter|triti)ated?", _isotope),
    Phrase(rf"{_MANY}{_HEAVY}[ -](?:labell?ed|substituted)", _isotope),
    Phrase(
        rf"with {_MANY}{_HEAVY}(?: (?:at|on|for) atoms? (?P<atoms>{NUMBERS}))?(?= |$|[,.])",
        _isotope,
    ),
    Phrase(r"(?P<isotope>\d\d)(?P<base>§+)", _labelled_formula),
    Phrase(r"(?P<base>(?P<water>heavy water))", _heavy_formula),
    Phrase(r"(?P<base>(?=\w*d)[a-z][a-z\d]{1,7})", _heavy_formula),
    Phrase(rf"{THE}{_STACKED}(?P<base>§+)(?:[-–](?P<other>§+))? dimer,? {_APART}", _dimer),
    Phrase(r"(?P<stacked>stacked) (?P<base>§+) dimer(?P<kept>[^.£]{1,30})(?P<v>£+)", _dimer),
    Phrase(rf"two {_STACKED}(?P<base>§+)(?: (?:molecule|atom)s)?,? {_APART}", _dimer),
    Phrase(r"(?P<base>§+) and (?P<other>§+)(?: atoms)?,? (?:at |from )?(?P<v>£+) apart", _dimer),
    Phrase(rf"{THE}(?P<place>second|third|fourth)(?:[ -]lowest)? conformer(?: of)?", _conformers),
    Phrase(
        rf"{ONE}(?:all (?:the )?)?(?:(?P<count>{COUNT}) )?(?:lowest )?conformers(?: of)?",
        _conformers,
    ),
    Phrase(
        r"^(?:(?:at|on) )?atom (?P<atom>\d+)\W*$", lambda f: build(atom=f.count("atom")), _ON_ATOM
    ),
    Phrase(
        rf"^at atoms? (?P<atoms>{NUMBERS})\W*$",
        lambda f: build(atoms=f.integers("atoms")),
        _ON_ATOMS,
    ),
    Phrase(
        r"^(?:every|only (?P<one>one)) atom\W*$",
        lambda f: build(every=not f["one"]),
        ("set_isotope",),
    ),
)
