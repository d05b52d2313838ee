"""Small made-up examples, in the shapes that `npm run examples` writes."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from examples import END, END_OF_LINE, HEADING_WIDTH, SENTENCE_WIDTH, TRAITS, Example
from writer import Writer
from writer_configs import BUNDLED, PUBLISHED

WORDS = 60
CPU = torch.device("cpu")
WRITERS = {"bundled": BUNDLED, **PUBLISHED}


def tokens_of(chance, count):
    return np.concatenate([chance.integers(5, WORDS, (count, 1)), chance.integers(0, TRAITS, (count, 5))], 1)


def without_twins(tokens):
    """Real traits index separate stretches of the table, so no token has one twice."""
    tokens[:, 1:] = tokens[:, 1:] % 14 + 14 * np.arange(5)
    return tokens


def ranker_example(seed, lengths=(5, 12, 3, 9, 20, 7)):
    chance, count, size = np.random.default_rng(seed), sum(lengths), len(lengths)
    tokens = without_twins(tokens_of(chance, count))
    arrays = {
        "tokens": tokens.flatten(),
        "lengths": np.array(lengths),
        "whole_lengths": np.array(lengths),
        "headings": chance.integers(0, WORDS, size * HEADING_WIDTH),
        "features": chance.random(size * SENTENCE_WIDTH, np.float32),
        "windows": np.array([size]),
        "edge_from": np.array([0, 0, 1]),
        "edge_to": np.array([1, 3, 2]),
        "overlap": np.array([0.5, 0.2, 0.3], np.float32),
        "word_matches": np.where(tokens[:, 0] < 15, tokens[:, 0] - 5, -1),
        "pair_matches": np.where(tokens[:, 0] < 8, tokens[:, 0] - 5, -1),
        "word_counts": np.ones(10, int),
        "pair_counts": np.ones(9, int),
    }
    return Example("proposal", arrays)


def writer_example(seed, lengths=(5, 9, 3, 6)):
    chance, count = np.random.default_rng(seed), sum(lengths)
    tokens = without_twins(tokens_of(chance, count))
    words = tokens[:, 0]
    places = np.array([5, 6, 7, -1, 0, 1, -1])
    arrays = {
        "tokens": tokens.flatten(),
        "lengths": np.array(lengths),
        "scores": chance.random(len(lengths), np.float32),
        "topics": chance.random(200, np.float32),
        "spellings": np.array([list(words).index(word) for word in words]),
        "word_uses": (words < 20).astype(int),
        "pair_uses": (words < 10).astype(int),
        "target_words": np.array([*words[5:8], END_OF_LINE, *words[:2], END]),
        "target_places": places,
    }
    return Example("cnn", arrays)


def tiny_writer(config):
    torch.manual_seed(0)
    sizes = {"embedding": 16, "hidden": 8, "decoder": 24, "attention_width": 10}
    model = Writer(replace(config, words=WORDS, generated_words=30, **sizes))
    for weights in model.parameters():
        torch.nn.init.normal_(weights, std=0.3)  # Some start at zero, and would hide a fault.
    return model.eval()


@pytest.fixture(params=WRITERS)
def writer(request):
    return tiny_writer(WRITERS[request.param])
