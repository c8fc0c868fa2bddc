"""Commands for the docs, their index and the models."""

from pathlib import Path

import click

from lara_tui.cli.console import session, show, show_facts, show_json
from lara_tui.cli.options import PATH, json_option, model_option, words_argument
from lara_tui.domain.text import plural, table, value_text


@click.command()
@words_argument
@model_option
@json_option
def ask(words: str, model: str | None, as_json: bool) -> None:
    """Answer a question from the BigDFT docs, with sources."""
    from lara_tui.service.as_json import answer_json
    from lara_tui.service.library import answer_text

    with session(model) as cli:
        answer = cli.service.library.ask(words, cli.watch)
        show_json(answer_json(answer)) if as_json else show(answer_text(answer))


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def index(context: click.Context, as_json: bool) -> None:
    """Build the docs index if it is stale, or add your own material."""
    if context.invoked_subcommand is None:
        with session() as cli:
            show_facts(cli.service.library.build_index(cli.watch), as_json)


@index.command()
@click.argument("paths", type=PATH, nargs=-1, required=True)
def add(paths: tuple[Path, ...]) -> None:
    """Add Sphinx projects, notebooks, Markdown or scripts."""
    with session() as cli:
        for path in paths:
            show(f"{path}: {plural(cli.service.library.add_to_index(path, cli.watch), 'passage')}")


@index.command()
@click.argument("words", nargs=-1)
@click.option("--study", metavar="ID", help="Save this study's workflow as the note.")
def note(words: tuple[str, ...], study: str | None) -> None:
    """Save a lesson or a good workflow, for later searches to find."""
    with session() as cli:
        plan = cli.service.jobs.stored(study) if study else None
        cli.service.library.save_note(" ".join(words), plan, cli.watch)
        show("Saved.")


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def models(context: click.Context, as_json: bool) -> None:
    """List, pull, import and choose language models."""
    if context.invoked_subcommand is None:
        context.invoke(list_models, as_json=as_json)


@models.command("list")
@json_option
def list_models(as_json: bool) -> None:
    """List the catalogue."""
    with session() as cli:
        entries = cli.service.library.catalogue()
        if as_json:
            show_json([entry.model_dump() | {"installed": entry.installed} for entry in entries])
            return
        rows = [
            [
                entry.name,
                f"{entry.size_mb:,} MB",
                f"{entry.memory_mb:,} MB",
                entry.licence,
                value_text(entry.installed),
                entry.summary,
            ]
            for entry in entries
        ]
        show(table(["Name", "Size", "Memory", "Licence", "Here", ""], rows))


@models.command()
@click.argument("name", required=False)
def pull(name: str | None) -> None:
    """Download a model; by default, the best that fits this computer."""
    with session() as cli:
        show(str(cli.service.library.pull_model(name, cli.watch)))


@models.command("import")
@click.argument("file", type=PATH)
def import_model(file: Path) -> None:
    """Add a GGUF file from disk to the catalogue."""
    with session() as cli:
        show(str(cli.service.library.import_model(file, cli.watch)))


@models.command()
@click.argument("choice", metavar="NAME|PATH|URL|none")
@click.option(
    "--role", type=click.Choice(["default", "understand", "code", "review"]), default="default"
)
def use(choice: str, role: str) -> None:
    """Choose the model for every role, or for one."""
    with session() as cli:
        cli.service.library.use_model(choice, role)
        show(f"The {role} model is now {choice}.")


@models.command()
def optimise() -> None:
    """Set up llama.cpp for this computer's processor or GPU."""
    with session() as cli:
        show_facts(cli.service.library.optimise_runtime(cli.watch), as_json=False)


@click.command("eval")
@click.option("--layer", "layers", multiple=True, type=click.Choice(["model", "grounding", "both"]))
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Score only N requests.")
@click.option("--cases", type=PATH, help="A file of your own requests.")
@model_option
@json_option
def evaluate(
    layers: tuple[str, ...], limit: int | None, cases: Path | None, model: str | None, as_json: bool
) -> None:
    """Score how well requests are understood, with or without a model."""
    with session(model) as cli:
        scores, report = cli.service.library.evaluate(cli.watch, layers, limit, cases)
        show_json(scores) if as_json else show(report)


COMMANDS = (ask, index, models, evaluate)
