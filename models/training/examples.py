"""Reads the example files that `npm run examples` writes, and deals them into batches."""

import base64
import json
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

Array = NDArray[Any]

# These mirror vocabulary.ts, token-features.ts and sentence-features.ts in server/summary/features.
PAD, UNKNOWN, START, END_OF_LINE, END = range(5)
TOKEN_WIDTH, TRAITS = 6, 72
SENTENCE_WIDTH, HEADING_WIDTH = 34, 6
NO_WORD = -2


@dataclass(frozen=True, eq=False)
class Example:
    kind: str
    arrays: Mapping[str, Array]

    def __getitem__(self, name: str) -> Array:
        return self.arrays[name]

    @property
    def token_count(self) -> int:
        return len(self["tokens"]) // TOKEN_WIDTH


def read_examples(files: Iterable[Path]) -> list[Example]:
    examples = []
    for file in files:
        with file.open() as lines:
            for row in map(json.loads, lines):
                arrays = {
                    name: np.frombuffer(base64.b64decode(data), dtype)
                    for name, (dtype, data) in row["arrays"].items()
                }
                examples.append(Example(row["kind"], arrays))
    return examples


def read_vocabulary(file: Path) -> list[str]:
    return file.read_text(encoding="utf-8").rstrip("\n").split("\n")


def repeated(examples: Sequence[Example], passes: Mapping[str, float], scale: float) -> list[Example]:
    """Each example about `scale * passes[kind]` times, shuffled the same way on every call."""
    chance = random.Random(0)
    plan = [e for e in examples for _ in range(int(scale * passes.get(e.kind, 0) + chance.random()))]
    chance.shuffle(plan)
    return plan


def in_batches(examples: Iterable[Example], tokens: int) -> list[list[Example]]:
    """Runs of examples, each closed once it holds `tokens` tokens."""
    batches: list[list[Example]] = []
    held = tokens
    for example in examples:
        if held >= tokens:
            batches.append([])
            held = 0
        batches[-1].append(example)
        held += example.token_count
    return batches


def joined(arrays: Iterable[Array], device: torch.device) -> Tensor:
    tensor = torch.from_numpy(np.concatenate(list(arrays))).to(device)
    return tensor.float() if tensor.is_floating_point() else tensor.long()
