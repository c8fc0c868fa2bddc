"""Recording the PyBigDFT calls that can silently do something other than they seem to."""

import inspect
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import wraps
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from lara_tui.bigdft.intercept.decisions import decisions
from lara_tui.bigdft.intercept.report import (
    SCRIPT,
    frames,
    plain,
    report,
    script_frames,
    script_line,
)

_BULKY = ("posinp", "psppar.")


def watch_calls() -> None:
    from BigDFT import IO, InputActions, Inputfiles, Logfiles, UnitCells

    for name, action in inspect.getmembers(InputActions, inspect.isfunction):
        if action.__module__ == InputActions.__name__ and "__" not in name:
            setattr(InputActions, name, _recorded_action(action))
    _before(IO, "_read_xyz_header", lambda file: record_xyz(str(getattr(file, "name", ""))))
    _before(Inputfiles.Inputfile, "__setitem__", lambda inp, k, v: _record_loss(inp, {k: v}))
    _before(Inputfiles.Inputfile, "update", _record_loss)
    _before(UnitCells.UnitCell, "minimum_image", _refuse_endless_wrapping)
    _before(UnitCells.UnitCell, "get_posinp", _record_skewed_cell)
    Logfiles.Logfile.__getattribute__ = _read_from_log
    sys.meta_path.insert(0, _OnImport("BigDFT.Interop.ASEInterop", _watch_ase))
    sys.meta_path.insert(0, _OnImport("BigDFT.Datasets", _watch_datasets))


def record_xyz(file: str) -> None:
    if "BigDFT/Database" in file:
        return
    with suppress(OSError), Path(file).open(errors="replace") as lines:
        _, comment = lines.readline(), lines.readline()
        free = re.search(r"""pbc\s*=\s*["']?F(alse)? F(alse)? F""", comment)
        lattice = bool(re.search(r"(?i)\blattice\s*=", comment)) and not free
        _record("read_xyz", {"file": file}, facts={"lattice": lattice})


def _record(function: str, arguments: dict[str, Any], **fields: Any) -> None:
    place = {"line": script_line(), "next_calculation": report.calculations}
    report.send("call", function=function, arguments=arguments, **place, **fields)


def _recorded_action(action: Callable[..., Any]) -> Callable[..., Any]:
    signature = inspect.signature(action)

    @wraps(action)
    def recorded(*args: Any, **kwargs: Any) -> Any:
        if sys._getframe(1).f_globals is action.__globals__ or not args:  # by another action
            return action(*args, **kwargs)
        before = plain(args[0])
        result = action(*args, **kwargs)
        _, *given = signature.bind(*args, **kwargs).arguments.items()
        after = plain(args[0])
        _record(
            action.__name__,
            dict(given),
            changed_input=after != before,
            sets=_changes(before, after),
            passed_on=any(_is_callers_argument(value) for _, value in given),
        )
        return result

    return recorded


def _changes(before: Any, after: Any) -> dict[str, dict[str, Any]]:
    changes = {}
    for name, section in after.items() if isinstance(after, dict) else ():
        old = before.get(name)
        if isinstance(section, dict) and section != old and not name.startswith(_BULKY):
            known = old if isinstance(old, dict) else {}
            changes[name] = {key: v for key, v in section.items() if known.get(key) != v}
    return changes


def _is_callers_argument(value: Any) -> bool:
    caller = next(script_frames(), None)
    if not caller:
        return False
    arguments = inspect.getargvalues(caller)
    return any(arguments.locals.get(name) is value for name in arguments.args)


def _before(owner: Any, name: str, observer: Callable[..., None]) -> None:
    original = getattr(owner, name)

    @wraps(original)
    def observed(*args: Any, **kwargs: Any) -> Any:
        observer(*args, **kwargs)
        return original(*args, **kwargs)

    setattr(owner, name, observed)


def _record_loss(inp: Any, sections: Any = None, /, **more: Any) -> None:
    new = (dict(sections) if isinstance(sections, Mapping) else {}) | more
    if isinstance(inp.get("dft"), dict) and isinstance(new.get("dft"), dict):
        lost = [key for key in inp["dft"] if key not in new["dft"]]
        _record("Inputfile.update", {}, facts={"lost": lost})


def _record_skewed_cell(cell: Any, units: str = "bohr") -> None:
    if any(abs(cell[i, j]) > 1e-6 for i in range(3) for j in range(3) if i != j):
        _record("UnitCell.get_posinp", {}, facts={"orthogonal": False})


def _read_from_log(log: Any, attribute: str) -> Any:
    if attribute == "energy" and sys._getframe(1).f_code.co_filename == SCRIPT and len(log):
        _record("Logfile.energy", {})
    return object.__getattribute__(log, attribute)


def _refuse_endless_wrapping(cell: Any, pos: Any, units: str = "bohr") -> None:
    if units != "reduced" and any(cell[i, i] == 0 and pos[i] != 0 for i in range(3)):
        report.abort(
            "dry-run.zero-cell",
            "The cell has a zero on its diagonal, as an fcc primitive cell or a molecule's empty "
            "cell from ASE does. PyBigDFT would hang for ever, wrapping the atoms into it.",
            "Use an orthogonal cell, as from bulk(..., cubic=True). Give a molecule none.",
        )


def _watch_ase(module: ModuleType) -> None:
    def started(calculator: Any) -> None:
        facts = {
            "magnetic_moments": calculator.atoms.get_initial_magnetic_moments(),
            "charges": calculator.atoms.get_initial_charges(),
        }
        _record("BigASECalculator", {}, facts=facts)
        callers = (frame.f_globals.get("__name__", "") for frame in frames())
        if any(name.startswith("ase.optimize") for name in callers):
            decisions.looped(script_line())

    def converted(mol: Any) -> None:
        if hasattr(mol, "pbc") and any(mol.pbc):
            axes = zip(mol.cell.lengths(), mol.pbc, strict=True)
            cell = [length if periodic and length else None for length, periodic in axes]
            _record("ase_to_bigdft", {}, facts={"cell": cell, "atoms": len(mol)})

    _before(module.BigASECalculator, "_run_calculation", started)

    def made(calculator: Any, *args: Any, **kwargs: Any) -> None:
        if ignored := {key: value for key, value in kwargs.items() if key not in parameters}:
            _record("BigASECalculator.__init__", ignored)

    parameters = inspect.signature(module.BigASECalculator).parameters
    _before(module.BigASECalculator, "__init__", made)
    _before(module, "ase_to_bigdft", converted)


def _watch_datasets(module: ModuleType) -> None:
    seek = module.Dataset.seek_convergence
    signature = inspect.signature(seek)

    @wraps(seek)
    def converging_at_last(dataset: Any, *args: Any, **kwargs: Any) -> Any:
        decisions.adapted(script_line())
        call = signature.bind(dataset, *args, **kwargs)
        call.arguments |= {"rtol": 0, "atol": -1}  # never met, so that every run is checked
        try:
            return seek(*call.args, **call.kwargs)
        except LookupError as error:
            if "Convergence not reached" not in str(error):
                raise
        last = (call.arguments.get("selection") or dataset.ids)[-1]
        return last, dataset.fetch_results(id=last)[0]

    module.Dataset.seek_convergence = converging_at_last


class _OnImport:
    """Patches a module if the script imports it, so that a script without ASE never loads ASE."""

    def __init__(self, name: str, patch: Callable[[ModuleType], None]) -> None:
        self._name, self._patch = name, patch

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        spec: Any = PathFinder.find_spec(name, path) if name == self._name else None
        if spec:
            execute = spec.loader.exec_module

            def execute_and_patch(module: ModuleType) -> None:
                execute(module)
                self._patch(module)

            spec.loader.exec_module = execute_and_patch
        return spec
