"""Writes the weights with which LARA ranks the readings of a request."""

from pathlib import Path
from tempfile import TemporaryDirectory

from lara_tui.evaluate.case import Case
from lara_tui.interpret.readings.scorer import WEIGHTS, model
from lara_tui.llm.embedder import LocalEmbedder
from training.examples import phrasings, requests
from training.linear import store
from training.ranking import ranking
from training.trust import outcomes, trust

if __name__ == "__main__":
    embedder, file = LocalEmbedder(), Path(str(WEIGHTS))
    examples = [*phrasings(), *requests()]
    seen = [each for each in examples if not each.is_held_out]
    store(ranking(seen, embedder) | {"trust": model("trust")}, file)
    model.cache_clear()
    with TemporaryDirectory() as folder:
        Case(say=("",), expect="plan").stage(Path(folder))
        unseen = [each for each in examples if each.is_held_out]
        found = list(outcomes(unseen, Path(folder), embedder))
    store(ranking(examples, embedder) | {"trust": trust(found)}, file)
    embedder.close()
