"""Trains the ranker. Running the same command again resumes it."""

import argparse
from pathlib import Path

import torch

from examples import in_batches, read_examples, read_vocabulary, repeated
from pretrained import pretrained_embeddings
from ranker import Ranker, RankerConfig
from ranker_loss import ranker_loss, validate_ranker
from trainer import Optimization, best_device, start_from, train

# Passes over each kind. DailyMail is 15% of the training news and 90% of the test news.
PASSES = {
    "cnn": 0.7,
    "dailymail": 3,
    "proposal": 4,
    "standard": 2,
    "manual": 3,
    "paper": 1.5,
    "meeting": 2,
    "restored": 1,
}
BATCH_TOKENS = 16_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="folder for the checkpoint and the curves")
    parser.add_argument("--vocabulary", type=Path, required=True)
    parser.add_argument("--train", type=Path, nargs="+", required=True)
    parser.add_argument("--validation", type=Path, nargs="+", required=True)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the passes over the data")
    parser.add_argument("--damping", type=float, default=RankerConfig.damping, help="0 leaves the graph out")
    parser.add_argument("--learning-rate", type=float, default=3e-3)
    parser.add_argument("--start-from", type=Path, help="a run whose weights to continue from")
    arguments = parser.parse_args()

    torch.manual_seed(0)
    words = read_vocabulary(arguments.vocabulary)
    config = RankerConfig(words=len(words), damping=arguments.damping)
    model = Ranker(config)
    if arguments.start_from:
        start_from(model, arguments.start_from)
    else:
        model.embedding.words.weight.data = pretrained_embeddings(words, config.embedding)

    device = best_device()
    batches = in_batches(repeated(read_examples(arguments.train), PASSES, arguments.scale), BATCH_TOKENS)
    validation = read_examples(arguments.validation)
    train(
        model.to(device),
        config,
        Optimization(learning_rate=arguments.learning_rate),
        batches,
        lambda examples: ranker_loss(model, examples, device),
        lambda: validate_ranker(model, validation, device),
        arguments.run,
    )


if __name__ == "__main__":
    main()
