"""Commands that look after the installation, and the MCP server."""

import sys
from pathlib import Path

import click

from lara_tui.cli.console import confirmed, session, show, show_checks
from lara_tui.cli.options import PATH, inherited, json_option, machine_option, model_option


@click.command()
@click.option("--install-bigdft", is_flag=True, help="Install BigDFT from conda-forge first.")
@model_option
@json_option
def doctor(install_bigdft: bool, model: str | None, as_json: bool) -> None:
    """Test this installation, and give the remedy for each fault."""
    from lara_tui.service import installer
    from lara_tui.service.doctor import examine

    with session(model) as cli:
        offer = not (install_bigdft or as_json) and sys.stdin.isatty() and installer.is_needed()
        if install_bigdft or (offer and confirmed("BigDFT is missing. Install it (about 1 GB)?")):
            installer.install_bigdft(cli.watch)
        show_checks(examine(cli.service.context, cli.watch), as_json)


@click.command()
@click.argument("file", type=PATH, metavar="FILE.tar")
@model_option
def bundle(file: Path, model: str | None) -> None:
    """Pack LARA, BigDFT, the index and a model for a machine with no network."""
    from lara_tui.service.bundle import make_bundle

    with session(model) as cli:
        make_bundle(cli.service.context, file, cli.watch)
        show(f"Wrote {file}. There, unpack it with `tar -xf {file.name}` and start `lara/lara`.")


@click.command()
@model_option
@machine_option
def mcp(model: str | None, machine: str | None) -> None:
    """Serve LARA to an MCP client on stdio. A client can never approve a run."""
    from lara_tui.mcp.server import serve

    serve(inherited("model", model), inherited("machine", machine))


COMMANDS = (doctor, bundle, mcp)
