"""What a writer is trained toward: Eq. 9, Eq. 13 and the bundled writer's supervision."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from examples import NO_WORD, PAD, UNKNOWN, Example
from writer import COUNTED_USES, Writer
from writer_batch import WriterBatch

GRAPH_WEIGHT, CONTENT_WEIGHT = 0.3, 8.0


def writer_loss(model: Writer, examples: Sequence[Example], device: torch.device) -> dict[str, Tensor]:
    config = model.config
    batch = WriterBatch(examples, config.max_tokens, device)
    memory, attended, logits, beta = model(batch)
    real, copied = batch.words != PAD, batch.places >= 0

    likelihood = word_probability(logits, beta[..., 0], attended.attention, batch.words, batch.copies)
    losses = {"words": _surprise(likelihood[real])}
    if config.coverage_loss:
        losses["coverage"] = (
            config.coverage_loss * coverage_loss(attended.attention, attended.coverage)[real].mean()
        )
    if model.content is not None:
        places = batch.places.clamp(min=0)
        sentences = batch.sentence_of.gather(1, places)
        graph = attended.graph / attended.graph.sum(-1, keepdim=True)
        losses["places"] = _surprise(attended.attention.gather(2, places[..., None])[copied])
        losses["graph"] = GRAPH_WEIGHT * _surprise(graph.gather(2, sentences[..., None])[copied])
        losses["content"] = CONTENT_WEIGHT * _content_loss(model.content(memory["words"]).float(), batch)
    return losses


def word_probability(
    logits: Tensor, beta: Tensor, attention: Tensor, words: Tensor, copies: Tensor
) -> Tensor:
    """Eq. 7. A word beyond the generated ones can only be copied; one that cannot be counts as unknown."""
    generable = (words < logits.shape[-1]) & (words != UNKNOWN)
    generated = (
        logits.log_softmax(-1).gather(-1, words.masked_fill(~generable, UNKNOWN)[..., None])[..., 0].exp()
    )
    must_copy = ~generable & (copies.sum(-1) > 0)
    return beta * generated * ~must_copy + (1 - beta) * (attention * copies).sum(-1)


def coverage_loss(attention: Tensor, coverage: Tensor) -> Tensor:
    """Each step's term of Eq. 13."""
    return torch.minimum(attention, coverage).sum(-1)


def validate_writer(model: Writer, examples: Sequence[Example], device: torch.device) -> dict[str, float]:
    batches = [writer_loss(model, examples[i : i + 64], device) for i in range(0, len(examples), 64)]
    return {name: sum(losses[name].item() for losses in batches) / len(batches) for name in batches[0]}


def _content_loss(logits: Tensor, batch: WriterBatch) -> Tensor:
    thresholds = torch.arange(COUNTED_USES, device=logits.device)
    labels = torch.cat([batch.word_uses[..., None] > thresholds, batch.pair_uses[..., None] > 0], -1).float()
    is_word = (batch.sentence_of >= 0) & (batch.word_uses != NO_WORD)
    return functional.binary_cross_entropy_with_logits(logits[is_word], labels[is_word])


def _surprise(probabilities: Tensor) -> Tensor:
    return -(probabilities + 1e-9).log().mean()
