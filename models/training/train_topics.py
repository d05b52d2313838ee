"""Trains the topic model on the ranker's examples, exports it and reports each topic's top words."""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import simplemma
import torch
from torch import Tensor

from examples import TOKEN_WIDTH, Example, read_examples, read_vocabulary, repeated
from topic_model import ReplicatedSoftmax, counted
from trainer import Optimization, best_device, train

PASSES = {"cnn": 0.6, "dailymail": 1.5, "proposal": 8, "standard": 8, "manual": 8, "paper": 8, "meeting": 8}
BATCH = 128


@dataclass(frozen=True)
class TopicConfig:
    lemmas: int = 15_000
    topics: int = 200
    # Every document counts as this many words, drawn from it; a long one would saturate every topic.
    length: int = 128


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="folder for the checkpoint, the curves and the exported model")
    parser.add_argument("--vocabulary", type=Path, required=True)
    parser.add_argument("--topic-words", type=Path, required=True, help="the vocabulary less its stop words")
    parser.add_argument("--train", type=Path, nargs="+", required=True)
    parser.add_argument("--validation", type=Path, nargs="+", required=True)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the passes over the data")
    arguments = parser.parse_args()

    torch.manual_seed(0)
    forms = forms_by_lemma(read_vocabulary(arguments.topic_words))[: TopicConfig.lemmas]
    config, device = TopicConfig(lemmas=len(forms)), best_device()
    lemma_ids = {form: lemma for lemma, group in enumerate(forms) for form in group}
    lemma_of = np.array([lemma_ids.get(word, -1) for word in read_vocabulary(arguments.vocabulary)])

    def read_bags(files: Sequence[Path]) -> list[Example]:
        lemmas = ((e.kind, lemma_of[e["tokens"][::TOKEN_WIDTH]]) for e in read_examples(files))
        return [Example(kind, {"lemmas": ids[ids >= 0]}) for kind, ids in lemmas if (ids >= 0).any()]

    def draw(bags: Sequence[Example]) -> Tensor:
        drawn = [bag["lemmas"][torch.randint(len(bag["lemmas"]), (config.length,)).numpy()] for bag in bags]
        return counted(torch.from_numpy(np.stack(drawn)).to(device), config.lemmas)

    def reconstruction() -> dict[str, float]:
        counts = draw(validation)
        surprise = -(counts * model.lemmas(model.topics(counts)).log()).sum() / counts.sum()
        return {"reconstruction perplexity": surprise.exp().item()}

    plan = repeated(read_bags(arguments.train), PASSES, arguments.scale)
    validation = read_bags(arguments.validation)
    model = ReplicatedSoftmax(config.lemmas, config.topics).to(device)
    model.lemma_bias.data = (draw(plan[:5000]).sum(0) + 1).log()
    train(
        model,
        config,
        Optimization(learning_rate=2e-3, weight_decay=0.0),
        [plan[start : start + BATCH] for start in range(0, len(plan), BATCH)],
        lambda bags: {"divergence": model.contrastive_divergence(draw(bags), config.length)},
        reconstruction,
        arguments.run,
    )
    export_topics(model.cpu(), forms, config.length, arguments.run)
    for topic, lemmas in enumerate(model.weights.T.topk(min(10, config.lemmas)).indices):
        print(f"{topic:3}", *(forms[lemma][0] for lemma in lemmas))


def forms_by_lemma(words: Sequence[str]) -> list[list[str]]:
    """The words grouped by lemma, in the order of each group's first word."""
    groups = defaultdict(list)
    for word in words:
        groups[simplemma.lemmatize(word, lang="en").lower()].append(word)
    return list(groups.values())


def export_topics(
    model: ReplicatedSoftmax, forms: Sequence[Sequence[str]], length: int, folder: Path
) -> None:
    """Writes the two files that topic-model.ts reads."""
    weights = model.weights.detach()
    scale = weights.abs().max() / 127
    (weights / scale).round().to(torch.int8).numpy().tofile(folder / "topics.bin")
    facts = {"length": length, "scale": scale.item(), "bias": model.topic_bias.tolist()}
    (folder / "topics.json").write_text(json.dumps({**facts, "lemmas": [" ".join(f) for f in forms]}) + "\n")


if __name__ == "__main__":
    main()
