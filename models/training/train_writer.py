"""Trains a writer. Running the same command again resumes it."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

import torch

from examples import Example, read_examples, read_vocabulary, repeated
from pretrained import pretrained_embeddings
from trainer import Optimization, best_device, read_checkpoint, start_from, train
from writer import Writer
from writer_configs import BUNDLED, PUBLISHED, PUBLISHED_BATCH, PUBLISHED_OPTIMIZATION, narrowed
from writer_loss import validate_writer, writer_loss

PASSES = {
    "cnn": 1,
    "dailymail": 2,
    "restored": 1,
    "proposal": 3,
    "standard": 3,
    "manual": 2,
    "paper": 3,
    "meeting": 3,
}
BATCH = 32
SORTED_BATCHES = 16


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", choices=["bundled", *PUBLISHED])
    parser.add_argument("run", type=Path, help="folder for the checkpoint and the curves")
    parser.add_argument("--vocabulary", type=Path, required=True)
    parser.add_argument("--train", type=Path, nargs="+", required=True)
    parser.add_argument("--validation", type=Path, nargs="+", required=True)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the passes over the data")
    parser.add_argument("--narrow", action="store_true", help="a small published system, trained with AdamW")
    parser.add_argument("--set", type=json.loads, default={}, help='other settings, as in {"topics": "none"}')
    parser.add_argument("--start-from", type=Path, help="a writer's run whose weights to continue from")
    parser.add_argument("--encoder-from", type=Path, help="a ranker's run whose word encoder to start with")
    arguments = parser.parse_args()

    torch.manual_seed(0)
    words = read_vocabulary(arguments.vocabulary)
    config = PUBLISHED.get(arguments.config, BUNDLED)
    as_published = not arguments.narrow and not config.is_guided
    config = narrowed(config) if arguments.narrow else config
    config = replace(config, words=len(words), generated_words=min(config.generated_words, len(words)))
    config = replace(config, **arguments.set)

    model = Writer(config)
    if arguments.start_from:
        start_from(model, arguments.start_from)
    elif arguments.encoder_from:
        ranker = read_checkpoint(arguments.encoder_from)["model"]
        shared = {
            name: value for name, value in ranker.items() if name.startswith(("embedding.", "word_encoder."))
        }
        model.encoder.load_state_dict(shared, strict=False)
    elif as_published:
        for weights in model.parameters():
            torch.nn.init.normal_(weights, std=0.1)
    else:
        model.encoder.embedding.words.weight.data = pretrained_embeddings(words, config.embedding)

    device = best_device()
    plan = repeated(read_examples(arguments.train), PASSES, arguments.scale)
    validation = read_examples(arguments.validation)
    train(
        model.to(device),
        config,
        PUBLISHED_OPTIMIZATION
        if as_published
        else Optimization(learning_rate=4e-3 if arguments.narrow else 2e-3),
        batches_of_like_length(plan, PUBLISHED_BATCH if as_published else BATCH),
        lambda examples: writer_loss(model, examples, device),
        lambda: validate_writer(model, validation, device),
        arguments.run,
    )


def batches_of_like_length(plan: list[Example], size: int) -> list[list[Example]]:
    """Sorts a few batches' worth at a time by the target's length, so that little is padding."""
    batches = []
    for start in range(0, len(plan), size * SORTED_BATCHES):
        run = sorted(plan[start : start + size * SORTED_BATCHES], key=lambda e: len(e["target_words"]))
        batches += [run[i : i + size] for i in range(0, len(run), size)]
    return batches


if __name__ == "__main__":
    main()
