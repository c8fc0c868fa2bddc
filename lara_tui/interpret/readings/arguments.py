"""The arguments of builders and operations, from the roles of a guess and from their choices."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from lara_tui.domain.outline import Build
from lara_tui.domain.parameters import Parameter
from lara_tui.interpret.contents import substance_name
from lara_tui.interpret.readings.guess import Guess
from lara_tui.interpret.readings.labels import is_builder
from lara_tui.interpret.readings.roles import COUNTED, CRYSTAL, NONE, element_of, identity
from lara_tui.interpret.rules.building.rules import BUILD
from lara_tui.interpret.rules.building.undoing import UNDO
from lara_tui.interpret.rules.reading import Fact, Mention, Reading
from lara_tui.interpret.script.absorbing import BUILDER_OF
from lara_tui.interpret.words.quantities import convert
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.operation import Operation
from lara_tui.operations.registry import operations
from lara_tui.structures.elements import SYMBOL_BY_NAME, SYMBOLS

Arguments = dict[str, tuple[Any, list[Token]]]
"""Each with the tokens that gave it. A list maps, and a tuple is one value."""

CUTTING = ("surface", "supercell")
_OF_THE_PRODUCT = ("charge", "multiplicity")
_CHAIN = r"\b[A-Z][a-z]?(?:[-=#][A-Z][a-z]?\b){1,3}"
_SITE = r"\b(?:(?:on-?|a)?top(?![ -](?:layer|two|atom|of the))|bridg|fcc|hcp|hollow)"
_ABOVE = r"\b(?:atop|on top of|above|over) (?:an? |the )?$"
_EVERY_SITE = r"\b(?:all|every|each|which|best|favou?rite|preferred)\b[\w -]{0,25}\bsites?\b"
_EVERY_ATOM = r"\b(?:all|both|fully|every|two|hydrogens|heavy water|pure|perdeuter\w+)\b"


def put_builders(reading: Reading, guess: Guess) -> list[Token]:
    """On the mentions, or with none on the study before. Returns the tokens that they take."""
    is_follow_up = reading.continuing and not reading.mentions
    whole = Mention("name", "", "", 0, 0, builds=tuple(h.value for h in reading.hinted(BUILD)))
    hosts = [whole] if is_follow_up else reading.mentions
    names = _builders(reading, guess)
    for host in hosts:
        kept = (*names, *CUTTING, "", UNDO, *(("fix_atoms", "vacancy") if names else ()))
        host.builds = tuple(build for build in host.builds if build.operation in kept)
        if not hosts[1:]:  # the rules may have given these to a name in the user's story
            done = {build.operation for build in host.builds} - {""}
            wanted = {*names, *[""] * ("surface" in names)} - done
            loose = (each for each in reading.loose_builds if each not in host.builds)
            host.builds += tuple(each for each in loose if each.operation in wanted)
    placed: list[Token] = []
    for name in names:
        found = arguments_of(operations()[name], reading, guess, placed)
        found = {key: each for key, each in found.items() if key not in _OF_THE_PRODUCT}
        placed += [token for _, tokens in found.values() for token in tokens]
        given = {key: value for key, (value, _) in found.items() if key != "miller"}
        owners = [host for host in hosts if any(b.operation == name for b in host.builds)]
        if given or name not in reading.built:
            for host in hosts if name in (*CUTTING, "add_adsorbate") else owners or hosts:
                _put(host, name, given)
    hosts = _on_their_faces(hosts, guess.tokens("miller"))
    reading.hints = [hint for hint in reading.hints if hint.name != BUILD]
    if is_follow_up:
        reading.hints += [Fact(BUILD, (b,), b.words, 0, 0) for h in hosts for b in h.builds]
    else:
        reading.mentions = hosts
    return placed


def arguments_of(
    operation: Operation, reading: Reading, guess: Guess, placed: list[Token]
) -> Arguments:
    found: Arguments = {}
    for name, kind in operation.arguments.items():
        role = "fixed_layers" if (operation.name, name) == ("fix_atoms", "layers") else name
        tokens = [token for token in guess.tokens(role) if token not in placed]
        chains = re.findall(_CHAIN, reading.text) if name == "elements" else []
        with suppress(ValueError, IndexError):
            if chains:
                found[name] = (
                    _one_or_more([re.sub("[=#]", "-", each) for each in chains]),
                    tokens or reading.tokens[:1],
                )
            elif name == "atoms" and len(said := reading.stated(name)) == 1:  # "the first three"
                own = reading.between(said[0].start, said[0].end)
                others = {t.start for t, each in guess.roles.items() if each not in (name, NONE)}
                if not any("amount" in token and token.start in others for token in own):
                    found[name] = tuple(said[0].value), own
            elif isinstance(kind, Parameter) and tokens and name != "isotope":
                found[name] = _value(kind, tokens), tokens
            elif name in ("adsorbate", "other") and tokens:
                found[name] = _one_or_more(_guests(reading, tokens, guess)), tokens
            elif isinstance(kind, Parameter):
                found |= _in_words(kind, reading)
    return found


def _builders(reading: Reading, guess: Guess) -> list[str]:
    names = {*filter(is_builder, guess.labels), *reading.built}
    names |= {BUILDER_OF[label] for label in guess.labels if label in BUILDER_OF}
    is_cut = any(b.operation == "surface" for mention in reading.mentions for b in mention.builds)
    if guess.tokens("miller") or is_cut:
        names.add("surface")
    elif guess.tokens("size") and "surface" not in names:
        names.add("supercell")
    if "remove_atom" in names and (names & {*CUTTING} or guess.tokens("crystal")):
        names = names - {"remove_atom"} | {"vacancy"}
    if "surface" in names and guess.tokens("fixed_layers"):
        names.discard("fix_atoms")
    if reading.mentions and "surface" not in reading.built:  # a new system starts plain
        names -= set(reading.built) - guess.labels
    return sorted(names, key=lambda name: (name not in CUTTING, name))


def _put(host: Mention, name: str, given: dict[str, Any]) -> None:
    if name == "dimer" and "distance" not in given and host.text and not host.builds:
        host.form = (
            "dimer" if host.kind == "name" and not host.text.endswith("dimer") else host.form
        )
        return
    if name == "dimer":
        stored = identity(host.text) if host.kind == "name" else ""
        if stored.endswith(" dimer"):  # Ar2 at 4 angstrom is not two of them
            host.text = stored.removesuffix(" dimer")
        host.text = re.sub(r"(?i)^(?:stacked|parallel.displaced) |\s+dimer$", "", host.text)
        host.form = "atom" * (host.text in SYMBOLS)
    if name in (*CUTTING, "vacancy") and host.kind == "name":
        host.form = "crystal"
    own = [build for build in host.builds if build.operation == name]
    arguments = (own[0].arguments if own else {}) | given
    if len(arguments.get("size", ())) == 3 and name == "surface":
        arguments.pop("layers", None)
    others = (
        build.replace(arguments={k: v for k, v in build.arguments.items() if k not in given})
        for build in host.builds
        if build not in own and not (build.operation == "fix_atoms" and "fixed_layers" in given)
    )
    built = Build(operation=name, arguments=arguments, words=name.replace("_", " "))
    host.builds = (*(each for each in others if each.operation or each.arguments), built)


def _on_their_faces(hosts: list[Mention], faces: list[Token]) -> list[Mention]:
    """A face is that of the name before it, or else of every name that has none."""
    owners = {face: [host for host in hosts if host.start <= face.start][-1:] for face in faces}
    found = []
    for host in hosts:
        own = [face for face in faces if owners[face] == [host]] or faces
        digits = (each for face in own for each in re.findall(r"(?:-?\d[ ,]?){3,4}", face.text))
        millers = dict.fromkeys(tuple(map(int, re.findall(r"-?\d", each))) for each in digits)
        for miller in millers:
            found.append(replace(host))
            _put(found[-1], "surface", {"miller": miller})
        found += [host] * (not millers)
    return found


def _value(parameter: Parameter, tokens: list[Token]) -> Any:
    """A ValueError or an IndexError if the tokens hold none."""
    if parameter.name == "elements":
        written = [element_of(each) or each.text for each in tokens]
        return "-".join(re.findall("[A-Z][a-z]?", "".join(written)))
    if parameter.kind == "text" and "amount" in tokens[0]:
        return str(int(tokens[0]["amount"].values[0]))
    if parameter.kind in ("choice", "text"):
        return _one_or_more([element_of(each) for each in tokens if element_of(each)])
    amounts = [token["amount"] for token in tokens if "amount" in token]
    is_whole = parameter.kind.startswith("integer")
    values: list[Any] = [
        tuple(map(int, value))
        if isinstance(value, list)
        else convert(value, "" if amount.unit in COUNTED else amount.unit, parameter.unit)
        for amount in amounts
        for value in amount.expanded(whole=is_whole)
    ]
    numbers = [int(n) if is_whole else n for n in values if not isinstance(n, tuple)]
    if parameter.is_sequence:
        return tuple(numbers) if numbers else values[0]
    return _one_or_more(numbers)


def _one_or_more(values: list[Any]) -> Any:
    distinct = list(dict.fromkeys(values))
    return distinct if distinct[1:] else distinct[0]


def _guests(reading: Reading, tokens: list[Token], guess: Guess) -> list[str]:
    """ "Oxygen" and "an O atom" are one, and "aluminium" beside Al(100) is that."""
    hosts = {element_of(token) for token in guess.tokens(CRYSTAL)} - {""}
    under = {token.start for token in _under_the_adsorbate(reading)}
    guests = [token for token in tokens if token.start not in under]
    guests = [token for token in guests if element_of(token) not in hosts] or tokens
    names = [_guest(reading, token) for token in guests]
    return list({identity(n): n for n in names if SYMBOL_BY_NAME.get(n) not in names}.values())


def _under_the_adsorbate(reading: Reading) -> list[Token]:
    """The elements of "the Mg site" and "atop Mg", but not that of "on top of Pt(111)"."""
    return [
        token
        for token in filter(element_of, reading.tokens)
        if re.match("[ -]site", after := reading.text[token.end :])
        or (
            re.search(_ABOVE, reading.text[: token.start]) and re.match(r"( atom)?([.,?]|$)", after)
        )
    ]


def _guest(reading: Reading, token: Token) -> str:
    around = reading.text[max(token.start - 10, 0) : token.end + 9].lower()
    is_an_atom = element_of(token) and "atom" in around
    return element_of(token) if is_an_atom else substance_name(token) or element_of(token)


def _in_words(parameter: Parameter, reading: Reading) -> Arguments:
    """What is said with no chemical or number: a site, an isotope, one of a few choices."""
    text, name = reading.text.lower(), parameter.name
    value: Any = None
    if name == "site":
        sites = [
            "top" if "top" in s else s.replace("bridg", "bridge") for s in re.findall(_SITE, text)
        ]
        if atoms := _under_the_adsorbate(reading):
            sites = [f"{element_of(each)} top" for each in atoms] + [s for s in sites if s != "top"]
        sites = [site for site in sites if site != "hollow" or not {"fcc", "hcp"} & {*sites}]
        value = _one_or_more(sites) if sites else "all" if re.search(_EVERY_SITE, text) else None
    elif name == "isotope":
        heavy = re.search(r"([a-z]+)-(\d\d)\b|\b(1[3-8]|34)-?([cnos])", text)
        value = "T" if "triti" in text else "D"
        if heavy:
            element = heavy[1] or heavy[4]
            value = (heavy[2] or heavy[3]) + SYMBOL_BY_NAME.get(element, element.capitalize())
    elif name == "every":
        is_one = re.search(r"\b(?:one(?= \w)|single|mono\w+)\b(?! molecule)", text)
        is_one = None if re.search(r"\b(?:both|fully|perdeuter\w+)\b", text) else is_one
        value = False if is_one else bool(re.search(_EVERY_ATOM, text)) or None
    elif parameter.kind == "choice" and "He" not in parameter.choices:
        said = [each for each in parameter.choices if re.search(rf"\b{each.lower()}", text)]
        value = said[0] if len(said) == 1 else None
    return {} if value is None else {name: (value, reading.tokens)}
