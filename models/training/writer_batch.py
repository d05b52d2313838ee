"""Writer examples as padded tensors: B documents, K sentences, M words and T steps."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from encoder import BiLstm
from examples import PAD, START, TOKEN_WIDTH, Array, Example, joined


@dataclass
class Source:
    """What a writer reads."""

    tokens: Tensor  # [B, M, TOKEN_WIDTH]
    membership: Tensor  # [B, K, M]: 1 where a word is in a sentence
    scores: Tensor  # [B, K]: the ranker's
    topics: Tensor  # [B, topics]

    def read_by_sentence(self, lstm: BiLstm, words: Tensor) -> Tensor:
        lengths = self.membership.sum(2).long()
        return _read(lstm, words, self.membership.sum(1) > 0, lengths[lengths > 0])

    def read_whole(self, lstm: BiLstm, items: Tensor, mask: Tensor) -> Tensor:
        return _read(lstm, items, mask > 0, (mask > 0).sum(1))


def _read(lstm: BiLstm, items: Tensor, real: Tensor, lengths: Tensor) -> Tensor:
    places = real.flatten().nonzero()[:, 0]
    states = lstm(items.flatten(0, 1).index_select(0, places), lengths).float()
    return states.new_zeros(real.numel(), states.shape[1]).index_copy(0, places, states).view(*real.shape, -1)


class WriterBatch:
    def __init__(self, examples: Sequence[Example], max_tokens: int, device: torch.device) -> None:
        def padded(rows: Sequence[Array], value: int = 0) -> Tensor:
            return pad_sequence(
                [joined([row], device) for row in rows], batch_first=True, padding_value=value
            )

        def column(name: str, value: int = 0, limit: int | None = None) -> Tensor:
            return padded([example[name][:limit] for example in examples], value)

        def shifted(steps: Tensor, first: int) -> Tensor:
            return functional.pad(steps[:, :-1], (1, 0), value=first)

        self.sentence_of = padded(
            [np.repeat(np.arange(len(e["lengths"])), e["lengths"]) for e in examples], -1
        )
        scores = column("scores")
        sentences = torch.arange(scores.shape[1], device=device)
        self.source = Source(
            tokens=padded([example["tokens"].reshape(-1, TOKEN_WIDTH) for example in examples]),
            membership=(self.sentence_of[:, None] == sentences[:, None]).float(),
            scores=scores,
            topics=column("topics"),
        )
        self.word_uses, self.pair_uses = column("word_uses"), column("pair_uses")  # [B, M], in the reference

        self.words = column("target_words", PAD, max_tokens)  # [B, T]
        self.places = column("target_places", -1, max_tokens)  # [B, T]: where each was copied from, or -1
        spellings = column("spellings", -2)  # [B, M]: alike where the words are
        target_spellings = spellings.gather(1, self.places.clamp(min=0)).masked_fill(self.places < 0, -1)
        self.copies = (target_spellings[..., None] == spellings[:, None]).float()  # [B, T, M]

        self.previous_words = shifted(self.words, START)
        self.previous_places = shifted(self.places, -1)
        self.previous_copies = functional.pad(self.copies[:, :-1], (0, 0, 1, 0))
