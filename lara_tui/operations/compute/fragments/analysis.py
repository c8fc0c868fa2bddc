"""Tables of the atoms and fragments of one linear-scaling calculation."""

from __future__ import annotations

from itertools import groupby
from typing import Any

from lara_tui.operations.compute.fragments.density import PURE, LinearRun
from lara_tui.operations.compute.fragments.planning import (
    BY,
    TARGET,
    lacks_linear_scaling,
    linear_method,
    prepare_bonds,
    prepare_fragments,
    prepare_interactions,
    prepare_system,
)
from lara_tui.operations.operation import Curve, operation
from lara_tui.runtime.method import Method
from lara_tui.runtime.quantity import Quantity, together
from lara_tui.runtime.system import System
from lara_tui.structures.elements import conventional_formula

WEAKEST_BOND = 0.001
MOST_NAMED = 4
_LINEAR: dict[str, Any] = {"method_defaults": linear_method, "lacks": lacks_linear_scaling}


def atom_spans(atoms: list[int]) -> str:
    """Counted from 1, as `1-3, 7`."""
    runs = groupby(enumerate(sorted(atoms)), lambda pair: pair[1] - pair[0])
    spans = ([atom + 1 for _, atom in run] for _, run in runs)
    return ", ".join(str(span[0]) + f"-{span[-1]}" * (len(span) > 1) for span in spans)


def final_groups(run: LinearRun, by: str | None, groups: dict[str, list[int]]) -> Any:
    """Merged residues keep their names, and merged atoms get a formula and a number."""
    if by != "auto":
        return groups
    merged, symbols = {}, run.system.symbols
    for number, names in enumerate(run.merged(groups), 1):
        atoms = sorted(atom for name in names for atom in groups[name])
        first = groups[names[0]][0]
        if names[0] == f"{symbols[first]}{first + 1}":
            name = f"{conventional_formula(symbols[atom] for atom in atoms)} {number}"
        else:
            more = [f"{len(names) - MOST_NAMED} more"] if names[MOST_NAMED:] else []
            name = " + ".join(names[:MOST_NAMED] + more)
        merged[name] = atoms
    return merged


def warn_of_impure(run: LinearRun, purities: dict[str, float]) -> None:
    impure = sorted((purity, name) for name, purity in purities.items() if abs(purity) > PURE)
    if impure:
        worst = ", ".join(f"{name} ({purity:.3f})" for purity, name in impure[:MOST_NAMED])
        more = f" and {len(impure) - MOST_NAMED} more" if impure[MOST_NAMED:] else ""
        run.method.warn(
            "impure-fragment",
            f"In {run.system.name}, the purity is beyond -{PURE} for {worst}{more}. Such a "
            "fragment shares electrons with its neighbours, so its values depend on the basis.",
            'by="auto" merges fragments until they are pure.',
        )


def with_labels(columns: list[Quantity], labels: dict[str, list[str]]) -> Quantity:
    return together([column.replace(labels=labels) for column in columns])


@operation(
    example='report(atomic_charges(molecule("water")))',
    results={"atomic charge": ["e"]},
    words="""atomic charge, partial charge, partial atomic charge, mulliken, mulliken charge,
    mulliken population, mulliken analysis, population analysis, charge analysis, charge on each
    atom, charge of each atom, charge on the atom, net atomic charge, per atom charge, charge per
    atom, atom charge""",
    prepare=prepare_system,
    **_LINEAR,
)
def atomic_charges(system: System, method: Method) -> Quantity:
    """Mulliken's net charge on each atom, by linear scaling: negative if it gains electrons."""
    names = [f"{symbol}{number}" for number, symbol in enumerate(system.symbols, 1)]
    charges = LinearRun(system, method).charges.tolist()
    return with_labels([Quantity("atomic charge", charges, "e")], {"atom": names})


@operation(
    example='report(fragment_analysis(molecule("water dimer")))',
    results={"purity": [""], "fragment charge": ["e"]},
    arguments=[BY],
    words="""fragment analysis, fragmentation analysis, analyse the fragment, analysis of the
    fragment, residue analysis, per residue analysis, complexity reduction, automatic
    fragmentation, auto fragmentation, split into fragment, divide into fragment, break into
    fragment, partition into fragment, find the fragment""",
    prepare=prepare_fragments,
    **_LINEAR,
)
def fragment_analysis(
    system: System, method: Method, by: str | None = None, *, groups: dict[str, list[int]]
) -> Quantity:
    """Each fragment's purity (0 if it shares no electrons, impure below -0.05) and net charge."""
    run = LinearRun(system, method).read_matrices()
    groups = final_groups(run, by, groups)
    purities = run.purities(groups)
    if by != "atom":
        warn_of_impure(run, purities)
    columns = [
        Quantity("purity", [purities[name] for name in groups]),
        Quantity(
            "fragment charge", [float(run.charges[own].sum()) for own in groups.values()], "e"
        ),
    ]
    spans = [atom_spans(own) for own in groups.values()]
    return with_labels(columns, {"fragment": list(groups), "atoms": spans})


@operation(
    example='report(fragment_purity(molecule("water dimer")))',
    results={"purity": [""]},
    arguments=[BY],
    words="purity, fragment purity, purity indicator, purity value, residue purity, how pure",
    prepare=prepare_fragments,
    **_LINEAR,
)
def fragment_purity(
    system: System, method: Method, by: str | None = None, *, groups: dict[str, list[int]]
) -> Quantity:
    """Each fragment's purity: 0 if it shares no electrons, and below -0.05 if it shares many."""
    return fragment_analysis(system, method, by, groups=groups).replace(others=[])


@operation(
    example='report(fragment_charges(molecule("water dimer")))',
    results={"fragment charge": ["e"]},
    arguments=[BY],
    words="""fragment charges, residue charge, charge on each fragment, charge of each fragment,
    charge on each residue, charge of each residue, charge on each molecule, charge of each
    molecule, per residue charge, charge per residue, charge per fragment, charge per molecule,
    fragment population, charge transfer""",
    prepare=prepare_fragments,
    **_LINEAR,
)
def fragment_charges(
    system: System, method: Method, by: str | None = None, *, groups: dict[str, list[int]]
) -> Quantity:
    """Each fragment's net charge, the sum of its atoms': negative if it gains electrons."""
    charges: Quantity = fragment_analysis(system, method, by, groups=groups).others[0]
    return charges


@operation(
    example='report(bond_orders(molecule("water"), by="atom"))',
    results={"Mayer bond order": [""]},
    arguments=[BY],
    words="""bond order, fragment bond order, mayer bond order, mayer index, bond index, bond order
    analysis, bond order matrix, mayer, mayer bo, mayer bos""",
    prepare=prepare_bonds,
    **_LINEAR,
)
def bond_orders(
    system: System, method: Method, by: str | None = None, *, groups: dict[str, list[int]]
) -> Quantity:
    """Mayer's bond order, 1 for a single bond, of each pair of fragments that reaches 0.001."""
    run = LinearRun(system, method).read_matrices()
    groups = final_groups(run, by, groups)
    names, orders = list(groups), run.bond_orders(groups).tocoo()
    found = zip(orders.row.tolist(), orders.col.tolist(), orders.data.tolist())
    pairs = [pair for pair in found if pair[0] < pair[1] and abs(pair[2]) >= WEAKEST_BOND]
    pairs.sort(key=lambda pair: (-round(pair[2], 4), pair))
    labels = {"from": [names[pair[0]] for pair in pairs], "to": [names[pair[1]] for pair in pairs]}
    return with_labels([Quantity("Mayer bond order", [pair[2] for pair in pairs])], labels)


@operation(
    example='report(fragment_interactions(molecule("water dimer"), target=1))',
    results={
        "interaction energy": ["kcal/mol"],
        "Coulomb energy": ["kcal/mol"],
        "Mayer bond order": [""],
    },
    arguments=[BY, TARGET],
    words="""fragment interaction, fragment interaction energy, residue interaction, residue
    interaction energy, per residue interaction, per residue interaction energy, ligand
    interaction, ligand residue interaction, protein ligand interaction, interaction with each
    residue, interaction with each fragment, interaction with each molecule, interaction between
    the fragment, which residue interact, per residue decomposition, interaction map, hot spot""",
    curves=[Curve("The strongest interactions", "fragment", "interaction energy", most=10)],
    prepare=prepare_interactions,
    **_LINEAR,
)
def fragment_interactions(
    system: System,
    method: Method,
    target: str | None = None,
    by: str | None = None,
    atoms: list[int] | None = None,
    *,
    groups: dict[str, list[int]],
    chosen: dict[str, list[int]],
) -> Quantity:
    """One fragment's interaction and Coulomb energy with each other one, strongest first. They are
    negative if attractive, and rank the partners: they are not binding energies."""
    run = LinearRun(system, method).read_matrices()
    ((target, own),) = chosen.items()
    parts, taken = {target: own}, set(own)
    for name, group in final_groups(run, by, groups).items():
        if rest := [atom for atom in group if atom not in taken]:
            parts[name if rest == group else f"rest of {name}"] = rest
    if by != "atom":
        warn_of_impure(run, run.purities({target: own}))
    contact, by_atom = run.interactions(parts, target), run.coulomb(own)
    coulomb = {name: float(by_atom[group].sum()) for name, group in parts.items()}
    orders = dict(zip(parts, run.bond_orders(parts)[0].toarray()[0].tolist()))
    names = sorted(list(parts)[1:], key=lambda n: (-round(abs(contact[n]), 6), -abs(coulomb[n])))
    columns = [
        Quantity("interaction energy", [contact[name] for name in names], "Ha").to("kcal/mol"),
        Quantity("Coulomb energy", [coulomb[name] for name in names], "Ha").to("kcal/mol"),
        Quantity("Mayer bond order", [orders[name] for name in names]),
    ]
    return with_labels(columns, {"target": [target] * len(names), "fragment": names})
