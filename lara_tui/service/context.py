"""What the parts of the service share, opened on first use."""

from functools import cached_property
from typing import TYPE_CHECKING

from lara_tui import paths
from lara_tui.store.database import Database

if TYPE_CHECKING:
    from lara_tui.hpc.execution.executor import Executor
    from lara_tui.llm.pool import Models
    from lara_tui.rag.index import Index
    from lara_tui.store.history import History


class Context:
    def __init__(self, model: str | None, machine: str | None) -> None:
        self.model_choice = model
        self.default_machine = machine

    @cached_property
    def database(self) -> Database:
        return Database(paths.home() / "history.sqlite")

    @cached_property
    def history(self) -> "History":
        from lara_tui.store.history import History

        return History(self.database)

    @cached_property
    def executor(self) -> "Executor":
        from lara_tui.hpc.execution.executor import Executor

        return Executor(self.database)

    @cached_property
    def models(self) -> "Models":
        from lara_tui.llm.pool import Models

        return Models(self.model_choice)

    @cached_property
    def index(self) -> "Index":
        from lara_tui.rag.index import Index

        return Index(self.models.installed_embedder(), self.models.index_embedder())

    def close(self) -> None:
        if "models" in self.__dict__:
            self.models.close()
