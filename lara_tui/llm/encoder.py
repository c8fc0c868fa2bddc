"""all-MiniLM-L6-v2 in numpy: it starts at once, and takes an adapter."""

from collections.abc import Mapping, Sequence
from itertools import batched
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]

FIRST, LAST = 101, 102
"""The ids of [CLS] and [SEP]."""
_LAYERS, _HEADS = 6, 12
_MOST_PIECES = 256  # the model's max_seq_length in sentence-transformers
_MOST_OF_A_WORD = 6


def word_pieces(tokenizer: Any, words: Sequence[str]) -> list[tuple[int, int]]:
    """The id of each piece, and the number of its word, from 1."""
    return [
        (piece, number)
        for number, word in enumerate(words, 1)
        for piece in tokenizer.encode(word, add_special_tokens=False).ids[:_MOST_OF_A_WORD]
    ]


def load_tokenizer(folder: Path) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.enable_truncation(_MOST_PIECES)
    tokenizer.no_padding()
    return tokenizer


class Encoder:
    def __init__(self, folder: Path) -> None:
        from safetensors.numpy import load_file

        self._tokenizer = load_tokenizer(folder)
        self._weights: dict[str, Array] = load_file(folder / "model.safetensors")

    def encode(self, texts: Sequence[str]) -> Array:
        """The direction of the mean of each text's states."""
        encoded = [self._tokenizer.encode(text).ids for text in texts]
        longest = max(map(len, encoded))
        ids = np.array([own + [0] * (longest - len(own)) for own in encoded])
        is_piece = np.arange(longest) < np.array([[len(own)] for own in encoded])
        sums = (self._states(ids, is_piece, 0, {}) * is_piece[..., None]).sum(axis=1)
        return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True))

    def adapted(self, words: Sequence[str], added: Array, adapter: Mapping[str, Array]) -> Array:
        """The state of the whole text, and then of each word. `added` has the same rows.

        A linear layer `name` has `name.down`, `name.up` and `name.bias` in the adapter.
        """
        sums, counts = np.zeros_like(added), np.zeros((len(added), 1), np.float32)
        for window in list(batched(word_pieces(self._tokenizer, words), _MOST_PIECES - 2)) or [()]:
            ids, rows = np.transpose([(FIRST, 0), *window, (LAST, 0)])
            (states,) = self._states(ids[None], np.ones((1, len(ids)), bool), added[rows], adapter)
            np.add.at(sums, rows, states)
            np.add.at(counts, rows, 1)
        return np.asarray(sums / np.maximum(counts, 1))

    def _states(
        self, ids: Any, is_piece: Any, added: Array | int, adapter: Mapping[str, Array]
    ) -> Array:
        weights, (count, length) = self._weights, ids.shape

        def linear(name: str, given: Array) -> Array:
            found: Array = given @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]
            if adapter:
                found += given @ adapter[f"{name}.down"].T @ adapter[f"{name}.up"].T
                found += adapter[f"{name}.bias"]
            return found

        def normed(name: str, given: Array) -> Array:
            given = given - given.mean(axis=-1, keepdims=True)
            given /= np.sqrt((given * given).mean(axis=-1, keepdims=True) + 1e-12)
            scale, shift = (weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
            return np.asarray(given * scale + shift)

        states = weights["embeddings.word_embeddings.weight"][ids] + added
        states += weights["embeddings.position_embeddings.weight"][:length]
        states += weights["embeddings.token_type_embeddings.weight"][0]
        states = normed("embeddings", states).reshape(count * length, -1)
        for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            queries, keys, values = (
                linear(f"{layer}.attention.self.{part}", states)
                .reshape(count, length, _HEADS, -1)
                .swapaxes(1, 2)
                for part in ("query", "key", "value")
            )
            scores = queries @ keys.swapaxes(2, 3) / keys.shape[-1] ** 0.5
            scores = np.where(is_piece[:, None, None], scores, -np.inf)
            shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
            mixed = shares @ values / shares.sum(axis=-1, keepdims=True)
            mixed = mixed.swapaxes(1, 2).reshape(states.shape)
            attended = linear(f"{layer}.attention.output.dense", mixed)
            states = normed(f"{layer}.attention.output", states + attended)
            inner = _gelu(linear(f"{layer}.intermediate.dense", states))
            states = normed(f"{layer}.output", states + linear(f"{layer}.output.dense", inner))
        return np.asarray(states.reshape(count, length, -1))


def _gelu(given: Array) -> Array:
    """By its usual approximation, since numpy has no error function."""
    share: Array = (1 + np.tanh(0.7978846 * given * (1 + 0.044715 * given * given))) / 2
    return given * share
