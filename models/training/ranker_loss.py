"""What the ranker is trained toward: three sentences that together say what the author's summary says."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from examples import NO_WORD, Array, Example, in_batches, joined
from ranker import Ranker, RankerBatch

CANDIDATES = 10
REDUNDANCY = 2.0  # as in key-sentences.ts
SHARPNESS = 2.0
ROUGE_WEIGHT, TOKEN_WEIGHT = 12.0, 2.0


class Overlap:
    """ROUGE-1 and ROUGE-2 F1 of sets of a document's sentences, from its matches with the reference."""

    def __init__(self, example: Example) -> None:
        lengths = example["whole_lengths"]
        owners = np.repeat(np.arange(len(lengths)), lengths)
        self.words = np.bincount(owners[example["word_matches"] != NO_WORD], minlength=len(lengths))
        self.sides = []
        for side in ("word", "pair"):
            matches, reference = example[f"{side}_matches"], example[f"{side}_counts"]
            cells = (owners * len(reference) + matches)[matches >= 0]
            counts = np.bincount(cells, minlength=len(lengths) * len(reference)).astype(np.int16)
            self.sides.append((counts.reshape(len(lengths), -1), reference))

    def rouge(self, sets: Array) -> Array:  # [sets, sentences in each] -> [2, sets]
        words = self.words[sets].sum(1)
        return np.stack(
            [
                2 * np.minimum(counts[sets].sum(1), reference).sum(1) / (words + reference.sum())
                for counts, reference in self.sides
            ]
        )


def ranker_loss(model: Ranker, examples: Sequence[Example], device: torch.device) -> dict[str, Tensor]:
    batch = RankerBatch(examples, device)
    rank, token_logits = model(batch)
    log_rank = (rank + 1e-9).log()
    targets, chosen, redundancies, rouges = [], [], [], []
    for example, own, start in zip(
        examples, log_rank.detach().cpu().split(batch.sizes), np.cumsum([0, *batch.sizes]), strict=False
    ):
        overlap = Overlap(example)
        triples = _triples_of_best(own.numpy())
        targets.append(_target(overlap))
        chosen.append(triples + start)
        redundancies.append(_redundancy(example, triples))
        rouges.append(overlap.rouge(triples).sum(0))

    # The expected ROUGE of a triple that is drawn as the product would choose one.
    merit = log_rank[joined(chosen, device)].sum(1) - REDUNDANCY * joined(redundancies, device)
    chances = torch.cat([(SHARPNESS * own).softmax(0) for own in merit.split([len(c) for c in chosen])])
    labels = joined(map(_token_labels, examples), device)
    return {
        "sentences": -(joined(targets, device) * log_rank).sum() / len(examples),
        "rouge": -ROUGE_WEIGHT * (chances * joined(rouges, device)).sum() / len(examples),
        "tokens": TOKEN_WEIGHT * functional.binary_cross_entropy_with_logits(token_logits, labels),
    }


def validate_ranker(model: Ranker, examples: Sequence[Example], device: torch.device) -> dict[str, float]:
    """Approximate ROUGE of the best triple, by kind. `npm run evaluate` gives the real figures."""
    scores = defaultdict(list)
    for group in in_batches(examples, 50_000):
        batch = RankerBatch(group, device)
        for example, rank in zip(group, model(batch)[0].cpu().split(batch.sizes), strict=True):
            log_rank = (rank + 1e-9).log().numpy()
            triples = _triples_of_best(log_rank)
            merit = log_rank[triples].sum(1) - REDUNDANCY * _redundancy(example, triples)
            scores[example.kind].append(Overlap(example).rouge(triples[[merit.argmax()]])[:, 0])
    return {
        f"{kind}/rouge{n + 1}": 100 * float(np.mean(rows, 0)[n])
        for kind, rows in scores.items()
        for n in (0, 1)
    }


def _target(overlap: Overlap) -> Array:
    """Half each sentence's own merit, half its share in the best triples; it sums to 1."""
    alone = overlap.rouge(np.arange(len(overlap.words))[:, None]).sum(0)
    triples = _triples_of_best(alone)
    shares = np.repeat(_softmax(overlap.rouge(triples).sum(0) / 0.02), 3) / 3
    return (_softmax(alone / 0.06) + np.bincount(triples.flatten(), shares, len(alone))) / 2


def _token_labels(example: Example) -> Array:
    whole, read = example["whole_lengths"], example["lengths"]
    is_read = np.arange(whole.sum()) - np.repeat(whole.cumsum() - whole, whole) < np.repeat(read, whole)
    return np.stack([example["word_matches"] >= 0, example["pair_matches"] >= 0], 1)[is_read].astype(
        np.float32
    )


def _triples_of_best(scores: Array) -> Array:
    best = np.sort(np.argsort(-scores)[:CANDIDATES])
    return best[_triples(len(best))]


@cache
def _triples(count: int) -> Array:
    return np.array(list(combinations(range(count), 3)))


def _redundancy(example: Example, triples: Array) -> Array:
    size = triples.max() + 1
    inside = example["edge_to"] < size
    overlap = np.zeros((size, size), np.float32)
    overlap[example["edge_from"][inside], example["edge_to"][inside]] = example["overlap"][inside]
    first, second, third = triples.T
    return overlap[first, second] + overlap[first, third] + overlap[second, third]


def _softmax(values: Array) -> Array:
    weights = np.exp(values - values.max())
    return weights / weights.sum()
