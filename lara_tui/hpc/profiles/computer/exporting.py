"""A profile as a Computer, from which remotemanager writes the job script that LARA would."""

import re
import shlex
from collections.abc import Iterator
from typing import Any

import yaml

from lara_tui.domain.machine import Machine
from lara_tui.hpc.profiles.jobscript import assemble
from lara_tui.hpc.profiles.template import Placeholder, pieces
from lara_tui.hpc.schedulers.registry import scheduler_of
from lara_tui.paths import expanded

PROFILE_KEY = "lara"
"""Holds the whole profile, most of which a Computer has no place for. remotemanager ignores it."""


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def computer_yaml(machine: Machine) -> str:
    profile = machine.model_dump(mode="json", exclude_none=True)
    computer = connection_keys(machine) | job_keys(machine) | {PROFILE_KEY: profile}
    return yaml.dump(computer, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


def connection_keys(machine: Machine) -> dict[str, str]:
    user, _, host = machine.host.rpartition("@")
    config = machine.ssh_config and shlex.join(["-F", str(expanded(machine.ssh_config))])
    keys = {"host": host, "user": user, "ssh_insert": config, "python": machine.python}
    return {key: value for key, value in keys.items() if value}


def job_keys(machine: Machine) -> dict[str, str]:
    """Words are given as values: remotemanager would read the default `007` as 7."""
    template = _template(machine)
    words = {p.name: p.default for p in pieces(machine.template) if isinstance(p, Placeholder)}
    keys = {
        "submitter": "bash" if machine.scheduler == "none" else scheduler_of(machine).submit,
        "queue": machine.queues[0].name if machine.queues else words.get("QUEUE"),
        "account": machine.account or words.get("ACCOUNT"),
        "template": template,
    }
    return {key: str(value) for key, value in keys.items() if value}


def _template(machine: Machine) -> str:
    # The script is put together first, with a character of its own for each placeholder.
    found: list[Placeholder] = []

    def marked(text: str) -> str:
        parts = list(pieces(text))
        found.extend(part for part in parts if isinstance(part, Placeholder))
        return "".join(part if isinstance(part, str) else "\0" for part in parts)

    script = assemble(machine, *map(marked, (machine.template, "#OMP#", machine.launcher)))
    first, *rest = map(_escaped, script.split("\0"))
    defaults = _defaults(machine, found)
    written = _written(found, defaults)
    unused = [name for name in ("NODES", "MPI", "CORES_PER_NODE") if name not in map(_name, found)]
    return "".join(
        [
            first,
            *(placeholder + text for placeholder, text in zip(written, rest, strict=True)),
            *(f"#{name}:default={defaults[name]}:hidden=True#\n" for name in unused),
        ]
    )


def _defaults(machine: Machine, found: list[Placeholder]) -> dict[str, object]:
    walltime = machine.default_walltime_s
    return {
        "NODES": max((p.least for p in found if p.name == "NODES"), default=1),
        "MPI": machine.mpi_per_node,
        "CORES_PER_NODE": machine.cores_per_node,
        "OMP": "{cores_per_node//mpi}",
        "RANKS": "{nodes*mpi}",
        "CORES": "{mpi*omp}",
        "MEMORY": machine.memory_per_node_mb,
        "SECONDS": walltime,
        "TIME": "{seconds}" if "SECONDS" in map(_name, found) else walltime,
    }


def _written(found: list[Placeholder], defaults: dict[str, object]) -> Iterator[str]:
    """remotemanager takes options only where a name first stands."""
    seen = set()
    for each in found:
        name = _name(each)
        default = defaults.get(name) or (each.default if name in defaults else None)
        options = {
            "default": default,
            "optional": None if default or each.optional else "False",
            "min": each.least if each.least > 1 else None,
            "max": each.most,
            "format": "time" if each.as_clock else None,
        }
        stated = (f":{key}={value}" for key, value in options.items() if value)
        yield f"#{name}{'' if name in seen else ''.join(stated)}#"
        seen.add(name)


def _name(placeholder: Placeholder) -> str:
    return "TIME" if placeholder.as_clock else placeholder.name


def _escaped(text: str) -> str:
    """remotemanager takes one backslash from each run, and reads `#a#` anywhere as a parameter."""
    doubled = re.sub(r"\\+", lambda run: f"{run[0]}\\", text)
    return re.sub(r"#(?=\w+(?:[:#]|\Z))", r"#\\", doubled)
