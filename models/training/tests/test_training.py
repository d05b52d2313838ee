import numpy as np
import pytest
import torch
from conftest import CPU, WORDS, ranker_example, writer_example

import trainer
from ranker import Ranker, RankerConfig
from ranker_loss import Overlap, ranker_loss
from topic_model import ReplicatedSoftmax, counted
from trainer import Optimization, train
from writer_configs import PUBLISHED_OPTIMIZATION
from writer_loss import writer_loss


def train_ranker(run, steps=12, stop_at=None):
    torch.manual_seed(0)
    model = Ranker(RankerConfig(words=WORDS, embedding=16, hidden=8))
    batches = [[ranker_example(step % 2)] for step in range(steps)]

    def losses(examples):
        if stop_at is not None and examples is batches[stop_at]:
            raise KeyboardInterrupt
        return ranker_loss(model, examples, CPU)

    train(model, model.config, Optimization(learning_rate=0.01), batches, losses, dict, run)
    return model.eval()


def test_the_ranker_learns_and_leaves_curves(tmp_path):
    losses = [
        ranker_loss(train_ranker(tmp_path / str(steps), steps), [ranker_example(0)], CPU) for steps in (1, 40)
    ]

    assert sum(losses[1].values()) < sum(losses[0].values()) - 0.3
    assert list((tmp_path / "40").glob("events.out.tfevents.*"))


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    with pytest.raises(KeyboardInterrupt):
        train_ranker(tmp_path / "broken", stop_at=7)
    assert trainer.read_checkpoint(tmp_path / "broken")["step"] == 7

    resumed, unbroken = train_ranker(tmp_path / "broken"), train_ranker(tmp_path / "whole")

    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict())


def test_a_run_is_not_resumed_with_other_data(tmp_path):
    train_ranker(tmp_path, steps=2)
    with pytest.raises(ValueError, match="other settings or data"):
        train_ranker(tmp_path, steps=3)


def test_every_writer_learns(writer, tmp_path):
    examples = [writer_example(0), writer_example(1, (8, 8, 4))]
    before = writer_loss(writer, examples, CPU)["words"].item()
    optimization = Optimization(learning_rate=0.02) if writer.config.is_guided else PUBLISHED_OPTIMIZATION

    train(
        writer,
        writer.config,
        optimization,
        [examples] * 25,
        lambda e: writer_loss(writer, e, CPU),
        dict,
        tmp_path,
    )

    assert writer_loss(writer.eval(), examples, CPU)["words"].item() < 0.75 * before


def test_overlap_counts_a_reference_word_only_as_often_as_it_occurs():
    example = ranker_example(0, (2, 3))
    example.arrays.update(word_matches=np.array([0, 0, 1, -2, -1]), word_counts=np.array([1, 1, 2]))

    assert Overlap(example).rouge(np.array([[0, 1]]))[0, 0] == 2 * 2 / (4 + 4)


def test_contrastive_divergence_finds_two_planted_topics():
    torch.manual_seed(0)
    model = ReplicatedSoftmax(lemmas=10, topics=4)
    optimizer = torch.optim.Adam(model.parameters(), 0.02)
    for _ in range(300):
        counts = counted(torch.randint(5, (32, 20)) + 5 * torch.randint(2, (32, 1)), 10)
        optimizer.zero_grad()
        model.contrastive_divergence(counts, 20).backward()
        optimizer.step()

    first_words = counted(torch.tensor([[0, 1, 2] * 7]), 10)

    assert model.lemmas(model.topics(first_words))[0, :5].sum() > 0.9
