"""The papers' equations, against NumPy written from the papers or figures worked out by hand."""

from itertools import product

import numpy as np
import pytest
import torch
from conftest import CPU, tiny_writer, writer_example
from pytest import approx

from encoder import BiLstm
from examples import UNKNOWN
from pagerank import decoder_pagerank, sparse_pagerank
from topic_model import ReplicatedSoftmax
from writer_batch import WriterBatch
from writer_configs import PUBLISHED
from writer_encoder import last_states
from writer_loss import coverage_loss, word_probability, writer_loss

pytestmark = pytest.mark.usefixtures("no_gradients")


@pytest.fixture
def no_gradients():
    with torch.no_grad():
        yield


def sigmoid(values):
    return 1 / (1 + np.exp(-values))


def softmax(values):
    return np.exp(values) / np.exp(values).sum()


def exact_pagerank(adjacency, restart, damping):
    return (
        (1 - damping) * np.linalg.inv(np.eye(len(restart)) - damping * adjacency / adjacency.sum(0)) @ restart
    )


def cosine_graph(vectors):
    units = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.maximum(units @ units.T, 0)


def test_equation_1_is_a_bidirectional_lstm_over_each_sentence_alone():
    torch.manual_seed(0)
    ours, theirs = BiLstm(4, 3), torch.nn.LSTM(4, 3, bidirectional=True)
    reverse = {f"{name}_reverse": value for name, value in ours.backward.state_dict().items()}
    theirs.load_state_dict({**ours.onward.state_dict(), **reverse})
    lengths = [3, 20, 1, 9, 17]
    words = torch.randn(sum(lengths), 4)

    expected = torch.cat([theirs(sentence)[0] for sentence in words.split(lengths)])

    assert ours(words, torch.tensor(lengths)).numpy() == approx(expected.numpy(), abs=1e-6)


def test_equation_2_joins_the_last_state_of_each_direction():
    states = torch.tensor([[1.0, 10], [2, 20], [3, 30], [4, 40], [5, 50]])
    membership = torch.tensor([[1.0, 1, 1, 0, 0], [0, 0, 0, 1, 1]])

    assert last_states(states, membership).tolist() == [[3, 10], [5, 40]]


@pytest.mark.parametrize("sentences", [1, 8, 40, 400])
def test_power_iteration_agrees_with_the_exact_solve_of_equation_11(sentences):
    graph = cosine_graph(np.random.default_rng(sentences).normal(size=(sentences + 1, 16)))
    edges, config = torch.tensor(graph), PUBLISHED["graph"]

    ranks = decoder_pagerank(edges[:-1, :-1], edges[-1:, :-1], config.damping, config.pagerank_rounds)

    assert ranks[0].numpy() == approx(exact_pagerank(graph, np.eye(sentences + 1)[-1], 0.9)[:-1], abs=1e-4)


def test_the_rankers_sparse_pagerank_agrees_with_the_exact_solve():
    graph = np.array([[1, 0.5, 0, 0.2], [0.5, 1, 0.3, 0], [0, 0.3, 1, 0], [0.2, 0, 0, 1]])
    restart = np.array([0.7, 0.0, 0.1, 0.2])
    edges = (torch.tensor([0, 0, 1]), torch.tensor([1, 3, 2]))

    ranks = sparse_pagerank(
        torch.tensor(restart), edges, torch.tensor([0.5, 0.2, 0.3]).double(), 0.5, rounds=12
    )

    assert ranks.numpy() == approx(exact_pagerank(graph, restart, 0.5), abs=1e-5)


def test_the_published_decoder_follows_equations_4_to_12():
    model, batch = tiny_writer(PUBLISHED["coverage"]), WriterBatch([writer_example(0)], 100, CPU)
    weights = {name: value.numpy() for name, value in model.state_dict().items()}
    words, sentences, _ = (part[0].numpy() for part in model.encoder(batch.source))
    _, attended, logits, beta = model(batch)

    def linear(name, values):
        return values @ weights[f"{name}.weight"].T + weights.get(f"{name}.bias", 0)

    coverage = np.zeros(len(words))
    for step, state in enumerate(attended.states[0].numpy()):
        vertices = [
            *linear("graph_attention.sentence_vertex", sentences),
            linear("graph_attention.decoder_vertex", state),
        ]
        b = sigmoid(exact_pagerank(cosine_graph(np.array(vertices)), np.eye(5)[-1], 0.9)[:-1])  # Eq. 10, 11
        inner = linear("word_attention.key", words) + linear("word_attention.query", state)
        inner += linear("word_attention.coverage", coverage[:, None])
        a = softmax(linear("word_attention.energy", np.tanh(inner))[:, 0])  # Eq. 6, 12
        a_hat = a * b[batch.sentence_of[0]] / (a * b[batch.sentence_of[0]]).sum()  # Eq. 5
        seen = np.concatenate([a_hat @ words, state])  # Eq. 4
        previous = weights["encoder.embedding.words.weight"][batch.previous_words[0, step]]
        coverage += a_hat

        assert attended.attention[0, step].numpy() == approx(a_hat, abs=1e-4)
        assert logits[0, step].numpy() == approx(
            linear("vocabulary", linear("combine", seen)), abs=1e-3
        )  # Eq. 7
        assert beta[0, step].numpy() == approx(
            sigmoid(linear("beta", np.concatenate([previous, seen]))), abs=1e-4
        )


@pytest.mark.parametrize(
    ("word", "copies", "expected"),
    [
        (7, [1, 0, 1], 0.8 * 0.1 + 0.2 * 0.7),  # generated, and twice in the source
        (7, [0, 0, 0], 0.8 * 0.1),
        (25, [0, 1, 0], 0.2 * 0.3),  # beyond the generated words
        (UNKNOWN, [0, 1, 0], 0.2 * 0.3),
        (25, [0, 0, 0], 0.8 * 0.1),  # nowhere to be had, so the unknown word stands in
    ],
)
def test_equation_7_mixes_generating_and_copying(word, copies, expected):
    attention = torch.tensor([0.5, 0.3, 0.2])

    chance = word_probability(
        torch.zeros(10), torch.tensor(0.8), attention, torch.tensor(word), torch.tensor(copies)
    )

    assert chance.item() == approx(expected)


def test_equation_13_counts_attention_to_what_was_covered():
    assert coverage_loss(torch.tensor([0.6, 0.3, 0.1]), torch.tensor([0.2, 0.8, 0.0])).item() == approx(0.5)
    losses = {
        name: set(writer_loss(tiny_writer(PUBLISHED[name]), [writer_example(0)], CPU)) for name in PUBLISHED
    }
    assert [name for name, terms in losses.items() if "coverage" in terms] == ["coverage-loss"]


def test_yangs_topic_vector_is_added_to_the_vocabulary_logits():
    model, batch = tiny_writer(PUBLISHED["topics"]), WriterBatch([writer_example(0)], 100, CPU)
    with_topics, topics = model(batch)[2], batch.source.topics[0]
    batch.source.topics = batch.source.topics * 0

    added = (with_topics - model(batch)[2])[0, 0]

    assert added.numpy() == approx((model.topic_logits.weight @ topics).numpy(), abs=1e-4)


def test_the_replicated_softmax_follows_its_energy():
    torch.manual_seed(0)
    model, counts = ReplicatedSoftmax(lemmas=3, topics=2), np.array([2.0, 0, 3], np.float32)
    w, b, a = (torch.nn.init.normal_(p).numpy() for p in (model.weights, model.lemma_bias, model.topic_bias))
    settings = np.array(list(product([0, 1], repeat=2)))
    odds = np.array([np.exp(counts @ w @ h + counts @ b + counts.sum() * (h @ a)) for h in settings])

    assert model.topics(torch.tensor(counts)).numpy() == approx(odds @ settings / odds.sum(), rel=1e-4)
    assert model.free_energy(torch.tensor(counts)).item() == approx(-np.log(odds.sum()), rel=1e-4)
    assert model.lemmas(torch.tensor([1.0, 0])).numpy() == approx(softmax(b + w[:, 0]), rel=1e-4)
