"""`lara machines`."""

import subprocess
import sys
from pathlib import Path
from typing import Any

import click

from lara_tui.cli.console import session, show, show_checks, show_json, tell
from lara_tui.cli.options import PATH, json_option, nodes_option, resource_options, resource_request
from lara_tui.domain.errors import LaraError, UsageError
from lara_tui.domain.text import table, value_text
from lara_tui.domain.units import parse_megabytes


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def machines(context: click.Context, as_json: bool) -> None:
    """List, show, add, render and test machine profiles."""
    if context.invoked_subcommand is None:
        context.invoke(list_machines, as_json=as_json)


@machines.command("list")
@json_option
def list_machines(as_json: bool) -> None:
    """List the profiles."""
    from lara_tui.service import machines as profiles

    with session():
        for error in profiles.broken():
            tell(f"lara: {error}")
        if as_json:
            show_json([machine.model_dump(mode="json") for machine in profiles.listed()])
            return
        rows = [
            [
                machine.name,
                machine.scheduler,
                str(machine.cores_per_node),
                f"{machine.memory_per_node_mb / 1024:.0f} GB",
                value_text(machine.ever_run),
                machine.description,
            ]
            for machine in profiles.listed()
        ]
        show(table(["Name", "Scheduler", "Cores", "Memory", "Ever run", ""], rows))


@machines.command("show")
@click.argument("name")
@json_option
def show_machine(name: str, as_json: bool) -> None:
    """Print a profile in full."""
    import tomli_w

    from lara_tui.service import machines as profiles

    with session():
        fields = profiles.named(name).model_dump(mode="json", exclude_none=True)
        show_json(fields) if as_json else show(tomli_w.dumps(fields, multiline_strings=True))


@machines.command()
@click.argument("name")
@click.option("--from", "job_script", type=PATH, help="A job script of yours to learn from.")
@click.option("--scheduler", metavar="slurm|pbs|pjm|ccc|none")
@click.option("--host", help="An ssh destination; empty when LARA runs on the login node.")
@click.option("--account", help="The account that jobs are charged to.")
@click.option("--remote-dir", help="A folder that compute nodes can see.")
@click.option("--cores-per-node", type=int)
@click.option("--memory-per-node", metavar="26GB")
@click.option("--setup", help="Shell lines that put Python, PyBigDFT and bigdft in reach.")
@click.option("--set", "others", multiple=True, metavar="KEY=VALUE", help="Any other key.")
def add(
    name: str,
    job_script: Path | None,
    memory_per_node: str | None,
    others: tuple[str, ...],
    **given: Any,
) -> None:
    """Add a profile, or change keys of one."""
    from lara_tui.service import machines as profiles

    with session():
        fields = {key: value for key, value in given.items() if value is not None}
        if memory_per_node:
            fields["memory_per_node_mb"] = parse_megabytes(memory_per_node)
        for key, equals, value in (other.partition("=") for other in others):
            if not equals:
                raise UsageError(f"--set {key} has no value.", "Write KEY=VALUE.")
            fields[key] = value
        show(f"Saved {profiles.save(name, fields, job_script)}")
        if job_script:
            show("\n".join(f"Check this: {doubt}" for doubt in profiles.named(name).unsourced))


@machines.command()
@click.argument("name")
@resource_options
@nodes_option
def render(name: str, **resources: Any) -> None:
    """Print the job script that a profile gives."""
    from lara_tui.service import machines as profiles

    with session():
        show(profiles.job_script(name, resource_request(resources)))


@machines.command()
@click.argument("name")
@json_option
def test(name: str, as_json: bool) -> None:
    """Connect, and look for the folder, Python, PyBigDFT and bigdft."""
    from lara_tui.service import machines as profiles

    with session() as cli:
        show_checks(profiles.test(name, cli.watch), as_json)


@machines.command()
@click.argument("name")
def login(name: str) -> None:
    """Log in with a password or second factor; later commands share the connection."""
    with session():
        log_in(name)


def log_in(name: str) -> None:
    from lara_tui.service import machines as profiles

    if subprocess.run(profiles.login_command(name), stdout=sys.stderr).returncode:
        raise LaraError(f"The login to {name} failed; ssh gives the reason above.")


COMMANDS = (machines,)
