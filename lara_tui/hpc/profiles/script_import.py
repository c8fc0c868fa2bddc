"""A machine profile from a job script that already works on that machine."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lara_tui.domain.errors import LaraError
from lara_tui.domain.machine import Machine
from lara_tui.domain.text import listed, plural
from lara_tui.domain.units import parse_megabytes
from lara_tui.hpc.profiles.machines import machine_from
from lara_tui.hpc.profiles.script_body import read_body
from lara_tui.hpc.profiles.script_directives import DIALECTS, Dialect, Directive, directives

_ASSUMED_MB_PER_CORE = 1024


@dataclass
class Header:
    given: dict[str, str] = field(default_factory=dict)
    """The value of each resource that the script sets."""
    kept: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def import_job_script(text: str, name: str) -> Machine:
    """What was assumed or left out is listed in the profile's `unsourced`."""
    lines = [line.strip().replace("\t", " ") for line in text.removeprefix("\ufeff").splitlines()]
    dialect = dialect_of(lines)
    header, body = read_header(lines, dialect), read_body(lines)
    header.given.setdefault("threads", body.threads)
    header.left_out += body.left_out
    fields = {
        "name": name,
        "description": "Imported from a job script",
        "setup": "\n".join(body.setup),
        "sources": ["a job script"],
        **({"launcher": body.launcher} if body.launcher else {}),
    }
    return machine_from(header_fields(header, dialect, lines[0], {}) | fields)


def read_file(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise LaraError(f"{file} cannot be read: {error}.") from error


def header_fields(
    header: Header, dialect: Dialect, first_line: str, site: Mapping[str, Any]
) -> dict[str, Any]:
    """The keys of a profile. `site` has those that are known already, and need no assumption."""
    given = header.given
    hardware, assumptions = _hardware(given, site)
    shebang = first_line if re.match(r"#!.*\bbash\b", first_line) else "#!/bin/bash -l"
    varied = [*dialect.always, *(line for key, line in dialect.if_given.items() if key in given)]
    template = [shebang, *(f"{dialect.prefix} {line}" for line in (*header.kept, *varied))]
    limits = {queue["name"]: queue for queue in site.get("queues", ())}
    queue, walltime = given.get("queue"), _seconds(given, dialect)
    return hardware | {
        "scheduler": dialect.scheduler,
        "account": given.get("account") or site.get("account", ""),
        "queues": [limits.get(queue, {"name": queue})] if queue else [],
        "template": "\n".join(template) + "\n",
        "unsourced": [*assumptions, *(f"Left out: {line}" for line in header.left_out)],
        **({"default_walltime_s": walltime} if walltime else {}),
    }


def dialect_of(lines: list[str]) -> Dialect:
    found = [d for d in DIALECTS if any(line.startswith(f"{d.prefix} ") for line in lines)]
    if len(found) != 1:
        prefixes = [dialect.prefix for dialect in found or DIALECTS]
        raise LaraError(
            f"The script mixes {listed(prefixes)} lines."
            if found
            else f"The script has no line that starts with one of {', '.join(prefixes)}.",
            "Import a job script for one scheduler.",
            code="machine.import",
        )
    return found[0]


def read_header(lines: list[str], dialect: Dialect) -> Header:
    header = Header()
    resources = {o: resource for resource, names in dialect.options.items() for o in names.split()}
    for line in lines:
        if line and not line.startswith("#"):
            break  # as the schedulers do
        for directive in directives(line, dialect) if line.startswith(f"{dialect.prefix} ") else ():
            if dialect.scheduler == "pbs" and resources.get(directive.option) == "nodes":
                _read_chunk(directive, resources, header)
            elif dialect.scheduler == "pbs" and directive.option in ("mem", "ncpus"):
                header.left_out.append(directive.text)  # for the whole job, not for a node
            elif directive.option in resources:
                header.given[resources[directive.option]] = directive.value
            elif directive.option in dialect.unwanted.split() or "depend=" in directive.value:
                header.left_out.append(directive.text)
            else:
                header.kept.append(directive.text)
    if dialect.scheduler == "pbs" and "nodes" not in header.given:
        _read_chunk(Directive("select", "1", ""), resources, header)
    return header


def _read_chunk(directive: Directive, resources: dict[str, str], header: Header) -> None:
    """PBS describes a node in one word: `select=2:ncpus=32:mem=60gb`, or `nodes=2:ppn=32`."""
    header.given["nodes"], *items = directive.value.split(":")
    varied = ["ppn=#CORES#"]
    if directive.option == "select":
        varied = ["ncpus=#CORES#", "mpiprocs=#MPI#", "ompthreads=#OMP#"]
    for item in items:
        name, _, value = item.partition("=")
        if name in resources:
            header.given[resources[name]] = value
        if name == "mem" or name not in resources:
            varied.append("mem=#MEMORY#mb" if name == "mem" else item)
    header.kept.append(f"-l {directive.option}=#NODES#:{':'.join(varied)}")


def _hardware(given: dict[str, str], site: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    nodes, threads, cores, ranks, mpi, node_cores = (
        _count(given, key) for key in ("nodes", "threads", "cores", "ranks", "mpi", "node cores")
    )
    mpi = mpi or math.ceil(ranks / (nodes or 1)) or (0 if threads else site.get("mpi_per_node", 0))
    threads = threads or 1
    mpi = mpi or max(1, (cores or node_cores) // threads)
    cores = node_cores or max(cores, mpi * threads)
    used = plural(cores, "core")
    assumptions = [] if node_cores else [f"That a node has the {used} that the script uses."]
    memory = _megabytes(given, "memory") or _megabytes(given, "core memory") * cores
    if not (memory := memory or site.get("memory_per_node_mb", 0)):
        memory = _ASSUMED_MB_PER_CORE * cores
        assumptions.append("The script gives no memory, so 1 GB for each core is assumed.")
    hardware = {"cores_per_node": cores, "mpi_per_node": min(mpi, cores)}
    return hardware | {"memory_per_node_mb": memory}, assumptions


def _count(given: dict[str, str], resource: str) -> int:
    """0 if not given. Nodes may be a range, `2-4`, or a shape, `2x3x2:torus`."""
    if not (text := given.get(resource)):
        return 0
    if not (match := re.fullmatch(r"(\d+(?:x\d+)*)(?:-\d+|:[a-z-]+)?", text)):
        raise _unreadable(resource, text)
    return math.prod(map(int, match[1].split("x")))


def _megabytes(given: dict[str, str], resource: str) -> int:
    """0 if not given, or if given as 0, which is Slurm's way to ask for all there is."""
    text = given.get(resource) or "0"
    if re.fullmatch(r"0+[A-Za-z]*", text):
        return 0
    with suppress(LaraError):
        return int(text) if text.isdigit() else parse_megabytes(text)
    raise _unreadable(resource, text)


def _seconds(given: dict[str, str], dialect: Dialect) -> int:
    """Times end in seconds, but for Slurm's bare minutes and its `days-hours:minutes`."""
    if not (text := given.get("time")):
        return _count(given, "seconds")
    if not (match := re.fullmatch(r"(?:(\d+)-)?(\d+(?::\d+){0,2})", text)):
        raise _unreadable("walltime", text)
    fields = [int(part) for part in match[2].split(":")]
    if match[1]:
        fields += [0] * (3 - len(fields))
    elif len(fields) == 1 and dialect.scheduler == "slurm":
        fields.append(0)
    return int(match[1] or 0) * 86400 + sum(n * 60**i for i, n in enumerate(reversed(fields)))


def _unreadable(resource: str, text: str) -> LaraError:
    return LaraError(
        f"The script's {resource}, {text!r}, cannot be read.",
        "Write a plain value there and import it again.",
        code="machine.import",
    )
