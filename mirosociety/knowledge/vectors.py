"""Passages ranked by meaning, with an embedding model that runs on this machine."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from typing import Any

from mirosociety.errors import BadInput
from mirosociety.store.replies import Replies, Reply, Usage

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MOST_KNOWN = 50_000  # vectors kept in memory
MOST_RECORDED = 60  # places of a ranking
Meanings = Sequence[Sequence[str]]  # for each passage, the texts that stand for it
Ranker = Callable[[str, Meanings], list[int]]  # the passages nearest to a query first


def ranker(setting: str | None, english: bool = True) -> Ranker | None:
    """With nothing set, a small model for English serves wherever fastembed is installed."""
    installed, model = bool(find_spec("fastembed")), setting or ENGLISH
    if setting == "off" or not (setting or (installed and english)):
        return None
    if not installed:
        raise BadInput("EMBEDDING_MODEL is set, so install the `vectors` extra too.")

    def rank(query: str, meanings: Meanings) -> list[int]:
        vectors = _vectors(model, {text for texts in meanings for text in texts})
        asked = next(iter(_load(model).query_embed(query)))
        nearness = [max(float(vectors[text] @ asked) for text in texts) for texts in meanings]
        return sorted(range(len(meanings)), key=lambda id: -nearness[id])

    return rank


def recorded(ranker: Ranker | None, replies: Replies, replaying: bool) -> Ranker:
    """Each ranking is stored like a model's reply, even an empty one, and never made again."""

    def rank(query: str, meanings: Meanings) -> list[int]:
        key = sha256(f"nearest {query}".encode()).hexdigest()[:32]
        if reply := replies.find(key):
            return [id for id in json.loads(reply.text) if id in range(len(meanings))]
        if replaying:
            return []
        ranking = ranker(query, meanings)[:MOST_RECORDED] if ranker else []
        replies.keep(key, "nearest", Reply(json.dumps(ranking)), Usage())
        return ranking

    return rank


_known: dict[tuple[str, str], Any] = {}  # by model and text


def _vectors(model: str, texts: set[str]) -> dict[str, Any]:
    vectors = {text: _known.get((model, text)) for text in texts}
    new = sorted((text for text in texts if vectors[text] is None), key=len)  # so little is padded
    if len(_known) > MOST_KNOWN:
        _known.clear()
    for text, vector in zip(new, _load(model).passage_embed(new, batch_size=16), strict=True):
        vectors[text] = _known[model, text] = vector
    return vectors


@cache
def _load(model: str) -> Any:
    """One that fastembed lists, or else a mean-pooled one with onnx/model.onnx on the Hub."""
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    try:
        if all(model != listed["model"] for listed in TextEmbedding.list_supported_models()):
            TextEmbedding.add_custom_model(model, PoolingType.MEAN, True, ModelSource(hf=model), 0)
        return TextEmbedding(model)
    except (OSError, ValueError):
        raise BadInput(
            f"The embedding model {model} cannot be loaded; try again, or set EMBEDDING_MODEL=off."
        ) from None
