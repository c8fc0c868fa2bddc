"""Writes the weights with which LARA ranks the readings of a request."""

from pathlib import Path

from lara_tui.interpret.readings.scorer import WEIGHTS
from lara_tui.interpret.readings.tuned import TUNED
from lara_tui.llm.embedder import LocalEmbedder
from training.examples import phrasings, requests
from training.linear import store
from training.ranking import ranking
from training.trust import fitted_trust
from training.tuning import Tuning

if __name__ == "__main__":
    embedder, file = LocalEmbedder(), Path(str(WEIGHTS))
    examples = [*phrasings(), *requests()]
    seen = [place for place, each in enumerate(examples) if not each.is_held_out]
    linear = ranking([examples[place] for place in seen], embedder)
    tuning = Tuning(examples, embedder.folder)
    tuning.fit(seen, passes=7)
    tuning.store(TUNED)
    trust = fitted_trust([each for each in examples if each.is_held_out], linear, file)
    tuning.fit(range(len(examples)), passes=3, pace=0.5)
    tuning.store(TUNED)
    store(ranking(examples, embedder) | {"trust": trust}, file)
    embedder.close()
