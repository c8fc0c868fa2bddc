"""The process that `background.start_build` starts."""

import sys
from contextlib import closing
from pathlib import Path

from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.llm.pool import Models
from lara_tui.rag.background import record_failure
from lara_tui.rag.index import Index

if __name__ == "__main__":
    with closing(Models("none")) as models:
        try:
            Index(models.installed_embedder(), models.index_embedder()).ensure(Watch())
        except LaraError as error:
            record_failure(Path(sys.argv[1]), str(error))
