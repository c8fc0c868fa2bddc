"""Phrases for slabs, adsorbates, supercells, defects and fixed atoms."""

import re

from lara_tui.domain.outline import Build
from lara_tui.interpret.rules.building.phrase import (
    AND,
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
from lara_tui.interpret.rules.reading import Doubt

_SLAB, _ON = ("surface",), ("add_adsorbate",)
_GASES = {"hydrogen": "H", "nitrogen": "N", "oxygen": "O", "fluorine": "F", "chlorine": "Cl"}

_SIZE = r"(?:p?\()?(?P<size>\d+(?: ?(?:[x×*]|by) ?\d+){1,2})\)?"
_MILLER = r"[({](?P<miller>(?:-?\d[ ,]{0,2}){3,4})[)}]"
_NOUN = r"(?:slab|surface|facet|face)s?(?! energ)"
_LAYERS = rf"(?P<layers>{COUNT})[ -](?:atomic )?layer(?:s|ed)?(?:[ -]thick)?"
_NOT_SOME = "".join(f"(?<!{word} )" for word in ("top", "upper", "first", "last", "bottom"))
_BEFORE = rf"{THE}(?:(?:clean|bare) )?(?:{_SIZE},? )?(?:{_LAYERS},? )?"
_AFTER = rf"(?: {_NOUN}){{0,2}}"
_LATTICE = r"(?:(?:fcc|bcc|hcp|rutile|anatase|§+) )?"
_SITE = (
    r"(?:(?:§+[ -])?(?:on-?|a)?top|(?:(?:short|long)[ -])?bridge|(?:fcc|hcp)(?: hollow)?|hollow)"
)
_SITES = (
    rf"(?P<sites>{_SITE}(?:{AND}{THE}{_SITE})*) (?:adsorption )?(?:site|position)s?"
    r"(?: (?P<n>\d)(?=$|,| of| on))?"
)
_EVERY = (
    r"(?P<every>all|each|every)(?: of)?(?: the)?"
    r"(?: (?:distinct|possible|high[ -]symmetry|adsorption)){0,2} sites?"
)
_PLACE = rf"(?:{THE}{_SITES}|{_EVERY})"
_GUEST = r"(?:atomic |molecular )?§+(?: (?:atom|molecule|adatom|radical)s?)?"
_BOUND = r"(?: (?:adsorbed|placed|sitting|bound|(?P<kept>binds?|adsorbs?)))?"
_GUESTS = rf"{ONE}(?P<guests>{_GUEST}(?:{AND}{_GUEST})*){_BOUND}"
_IT = r"(?:it|(?:the|this|that) (?:slab|surface))(?! of)"
_TO_A_SLAB = rf"(?= {THE}(?:\S+ ){{0,4}}?§* ?[({{]-?\d)"
_LOW = r"(?:bottom|lowest|lower)"
_BOTTOM = rf"{THE}(?:(?:{_LOW} (?P<a>{COUNT})|(?P<b>{COUNT}) {_LOW})[ -]layers?|{_LOW} layer)"
_HELD = r"(?:(?:held|kept|are|is) )?(?:fixed|frozen|constrained|pinned)"
_HOLD = r"(?:fix(?:ing)?|freez(?:e|ing)|constrain(?:ing)?|pin|fixed|frozen)"
_KEEP = r"(?:(?:keep|hold)(?:ing)? )?"
_SOME = rf"(?:atoms? (?P<atoms>{NUMBERS})|(?:all (?:the )?|the |every )(?P<element>§+)(?: atoms?)?)"
_ATOM = r"(?: atom)?"


def _surface(found: Found) -> Build:
    names = found.substances("base")
    is_cut_from_file = bool(names) and "path" in names[-1] and found["of"]
    if found.reading.has("path") and not is_cut_from_file:
        raise Misfit  # the words describe the slab in the file
    miller = tuple(map(int, re.findall(r"-?\d", found["miller"])))
    return build(
        "surface", miller=miller, size=found.integers("size"), layers=found.count("layers")
    )


def _face(found: Found) -> Build:
    if not found["noun"] and (found.reading.has("chem") or not found.reading.continuing):
        raise Misfit
    return build(miller=_surface(found).arguments["miller"])


def _size(found: Found) -> Build:
    return build(size=found.integers("size"), layers=found.count("layers"))


def _sites(found: Found) -> str | list[str]:
    if found["every"] or not found["sites"]:
        return "all" if found["every"] else ""
    start, names = found.match.start("sites"), []
    elements = {token.start: token.senses.get("element") for token in found.substances("sites")}
    for site in re.finditer(_SITE, found["sites"]):
        words = re.sub(r"on-?top|atop", "top", site[0]).replace("-", " ")
        names.append(re.sub("§+", str(elements.get(start + site.start())), words))
    return names if names[1:] else f"{names[0]} {found['n']}".strip()


def _guests(found: Found) -> str | list[str]:
    names = []
    for token in found.substances("guests"):
        name = token.senses.get("chem") or token.senses.get("symbol")
        if not name:
            raise Misfit
        around = found.reading.text[max(token.start - 10, 0) : token.end + 9].lower()
        if re.search(rf"atomic {re.escape(name)}|{re.escape(name)} (ad)?atom", around):
            name = token.senses.get("element", name)
        elif name in _GASES and "molecul" not in around:
            options = tuple(f"{_GASES[name]}{count} as the adsorbate" for count in ("", "2"))
            text = f"Is “{token.text}” adsorbed as one atom, or as the molecule?"
            doubt = Doubt(text=text, options=options, about="adsorbate", kind="needed")
            found.reading.doubts.append(doubt)
        names.append(name)
    if names[1:]:
        found.reading.notes.append(f"Each of {', '.join(names)} is adsorbed on a slab of its own.")
    return names if names[1:] else names[0]


def _adsorbate(found: Found) -> Build:
    is_cut = "surface of" in found.reading.text.lower()
    if found.reading.has("path") and not (_sites(found) or is_cut):
        raise Misfit  # the words describe the file
    height = found.values("height", "angstrom") if found["height"] else None
    return build("add_adsorbate", adsorbate=_guests(found), site=_sites(found), height=height)


def _vacuum(found: Found) -> Build:
    return build(vacuum=found.values("v", "angstrom"))


def _height(found: Found) -> Build:
    return build(height=found.values("v", "angstrom"))


def _down(found: Found) -> Build:
    (token,) = found.substances("atom")
    return build(down=token.senses.get("element", token.text))


def _supercell(found: Found) -> Build:
    return build("supercell", size=found.integers("size"))


def _vacancy(found: Found) -> Build:
    return build("vacancy", element=found.element("element"))


def _substitution(found: Found) -> Build:
    return build(
        "substitute",
        new=found.element("new"),
        element=found.element("element"),
        atom=found.count("atom"),
    )


def _fixed_layers(found: Found) -> Build:
    return build("fix_atoms", layers=found.count("a") or found.count("b") or 1)


def _fixed_atoms(found: Found) -> Build:
    atoms: list[int] = []
    for first, last in re.findall(r"(\d{1,5})(?:(?: ?- ?| to )(\d{1,5}))?", found["atoms"]):
        if int(last or first) < int(first):
            raise Misfit
        atoms += range(int(first), int(last or first) + 1)
    return build("fix_atoms", atoms=tuple(atoms), element=found.element("element"))


_OLD = rf"(?:{ONE}(?P<element>§+){_ATOM}|atom (?P<atom>\d+)|(?:one|an) atom)"
_NEW = rf"{ONE}(?P<new>§+){_ATOM}"
PHRASES = (
    Phrase(
        rf"{_GUESTS} (?:(?P<height>£+) above|on|at|in|onto|to) {_PLACE}(?: (?:of|on))?", _adsorbate
    ),
    Phrase(rf"{_GUESTS} (?:(?P<height>£+) above|on|onto|to|adsorbed on){_TO_A_SLAB}", _adsorbate),
    Phrase(rf"{_GUESTS} on(?= (?:\S+ ){{1,5}}(?:on|at|in) {THE}{_SITE} site)", _adsorbate),
    Phrase(r"(?P<guests>§+)(?=/§+\(\d)", _adsorbate),
    Phrase(rf"{_GUESTS} (?:on|onto|to) {_IT}", _adsorbate, ("surface", "supercell")),
    Phrase(rf"{_BEFORE}(?P<base>{_LATTICE}§+) ?{_MILLER}{_AFTER}", _surface),
    Phrase(rf"{_BEFORE}(?P<base>§+) (?P<miller>[01][01][01]) {_NOUN}", _surface),
    Phrase(rf"{_BEFORE}{_MILLER}{_AFTER} (?P<of>of) (?:bulk )?(?P<base>{_LATTICE}§+)", _surface),
    Phrase(rf"{THE}{_MILLER}(?P<noun>(?: {_NOUN})+)?", _face, _SLAB),
    Phrase(rf"{THE}{_SIZE} super ?-?cell{OF}", _supercell),
    Phrase(rf"{THE}{_SIZE} (?P<base>(?:bulk )?{_LATTICE}§+) super ?-?cell", _supercell),
    Phrase(rf"{THE}super ?-?cell (?:of (?:size )?)?{_SIZE}{OF}", _supercell),
    Phrase(rf"repeated {_SIZE}(?: times)?", _supercell),
    Phrase(rf"{_KEEP}{_BOTTOM} {_HELD}", _fixed_layers),
    Phrase(rf"{_HOLD} {_BOTTOM}{OF}", _fixed_layers),
    Phrase(rf"(?P<a>{COUNT}) (?:fixed|frozen) (?:bottom )?layers?", _fixed_layers, _SLAB),
    Phrase(rf"{_KEEP}{_SOME} {_HELD}", _fixed_atoms),
    Phrase(rf"{_HOLD} {_SOME}(?! ?[-=]|§| (?:bond|distance|angle|at|to)\b){OF}", _fixed_atoms),
    Phrase(
        rf"{THE}{_SIZE},? (?:{_LAYERS} )?(?:{_NOUN}|(?:surface |unit )?cell)(?: of)?", _size, _SLAB
    ),
    Phrase(r"(?<=\0 )(?P<size>\d+x\d+(?:x[2-9])?)(?=,| and| with|$)", _size, _SLAB),
    Phrase(r"(?<=\0, )(?P<size>\d+x\d+)(?=,| and| with|$)", _size, _SLAB),
    Phrase(rf"(?:size|make it) {_SIZE}(?! ?(?:k|mesh|grid|monk|[x×*\d]))", _size, _SLAB),
    Phrase(r"^(?P<size>\d+x\d+x(?!1\b)\d+)\W*$", _size, _SLAB),  # 4x4x1 is a mesh
    Phrase(rf"{_NOT_SOME}{THE}{_LAYERS}(?: {_NOUN}(?: of)?)?", _size, _SLAB),
    Phrase(rf"{THE}(?P<v>£+) (?:of )?vacuum(?: gap| layer)?", _vacuum, _SLAB),
    Phrase(rf"{THE}vacuum(?: gap| layer)? (?:of |= ?)?(?P<v>£+)", _vacuum, _SLAB),
    Phrase(rf"(?:(?:on|at|in) )?{_PLACE}", lambda f: build(site=_sites(f)), _ON),
    Phrase(rf"(?:at )?{THE}height of (?P<v>£+)", _height, _ON),
    Phrase(r"(?P<v>£+) above(?: the (?:surface|site|slab)| it)?", _height, _ON),
    Phrase(rf"{THE}(?P<atom>§+)(?: atom| end)?[ -](?:pointing |facing )?down", _down, _ON),
    Phrase(r"(?:lying|laid) flat|flat-lying", lambda f: build(down="flat"), _ON),
    Phrase(rf"{_GUESTS} as the adsorbate", lambda f: build(adsorbate=_guests(f)), _ON),
    Phrase(
        rf"(?:an?|one|a single|the) (?:neutral )?(?:(?P<element>§+) )?"
        rf"(?:mono)?vacancy(?! formation){OF}",
        _vacancy,
    ),
    Phrase(rf"(?:^|(?<=of ))(?:(?P<element>§+) )?vacancy(?= in ){OF}", _vacancy),
    Phrase(rf"{_OLD}(?: in it)? (?:replaced|substituted) (?:by|with) {_NEW}", _substitution),
    Phrase(rf"(?:replac|substitut)(?:e|ing) {_OLD} (?:by|with) {_NEW}{OF}", _substitution),
    Phrase(
        rf"(?:replac|substitut)(?:e|ing) {_OLD} (?:of|in) (?P<base>§+) (?:by|with) {_NEW}",
        _substitution,
    ),
    Phrase(rf"{_NEW} (?:in place of|substituted for|replacing) {_OLD}{OF}", _substitution),
    Phrase(rf"{ONE}substitutional (?P<new>§+)(?: atom| impurity| dopant)?{OF}", _substitution),
    Phrase(rf"doped with (?:an?|one|a single) (?P<new>§+){_ATOM}", _substitution),
)
