"""The `lara` command. Nothing heavy is imported until a command needs it."""

import sys

import click

from lara_tui.cli import calibrate, jobs, library, machines, records, setup, studies
from lara_tui.cli.console import INTERRUPTED, show_error_json, spell_out_what_the_locale_lacks, tell
from lara_tui.cli.options import machine_option, model_option
from lara_tui.domain.errors import UsageError


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lara-tui")
@model_option
@machine_option
@click.option("--resume", is_flag=True, help="Reopen the last conversation.")
@click.pass_context
def lara(context: click.Context, model: str | None, machine: str | None, resume: bool) -> None:
    """From a DFT study in plain words to a checked, sized BigDFT run.

    With no command, opens the full-screen app.
    """
    if context.invoked_subcommand is None:
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
            raise click.UsageError(
                'The app needs a terminal. Without one, give a command: lara plan "energy of water"'
            )
        from lara_tui.tui.app import LaraApp, read_keys_in_the_locale

        read_keys_in_the_locale()
        app = LaraApp(model=model, machine=machine, resume=resume)
        app.run()
        context.exit(app.return_code or 0)


for module in (studies, jobs, records, machines, calibrate, library, setup):
    for command in module.COMMANDS:
        lara.add_command(command)


def main() -> None:
    spell_out_what_the_locale_lacks()
    try:
        sys.exit(lara(prog_name="lara", standalone_mode=False))
    except click.Abort:
        sys.exit(INTERRUPTED)
    except click.UsageError as error:
        error.show()
        if isinstance(error, click.NoSuchCommand):
            tell('A request goes after a command: lara plan "energy of water"')
        if "--json" in sys.argv:
            show_error_json(UsageError(error.format_message(), code="usage"))
        sys.exit(error.exit_code)
