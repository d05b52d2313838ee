"""Every writer is one network under different settings. The papers' systems are named here."""

from dataclasses import dataclass, replace
from typing import Literal

from trainer import Optimization


@dataclass(frozen=True)
class WriterConfig:
    """The defaults are Table 1 of Siragusa and Robaldo, without coverage."""

    reading: str = "siragusa"  # a row of readings.json
    words: int = 50_000
    generated_words: int = 50_000
    embedding: int = 128
    hidden: int = 256  # of each direction of an encoder
    decoder: int = 256
    attention_width: int = 256
    dropout: float = 0.2

    # "none" reads the words as one flat sequence. "guided" is the bundled writer: see docs/models.md.
    graph: Literal["none", "published", "guided"] = "published"
    damping: float = 0.9
    pagerank_rounds: int = 30
    # "attention" is Eq. 12. "written" counts how often each source word was written already.
    coverage: Literal["none", "attention", "written"] = "none"
    coverage_loss: float = 0.0
    topics: Literal["none", "logits", "encoder"] = "none"
    topic_count: int = 200

    beam_size: int = 5
    alpha: float = 1.4
    min_tokens: int = 35
    max_tokens: int = 100
    covscore_weight: float = 0.0
    content_weight: float = 0.0

    @property
    def is_guided(self) -> bool:
        return self.graph == "guided"


_GRAPH = WriterConfig()
_COVERAGE = replace(_GRAPH, coverage="attention")
_POINTER_GENERATOR = WriterConfig(reading="yang", graph="none", dropout=0.0, beam_size=4)

PUBLISHED = {
    "pointer-generator": _POINTER_GENERATOR,
    "topics": replace(_POINTER_GENERATOR, topics="logits"),
    "graph": _GRAPH,
    "coverage": _COVERAGE,
    "covscore": replace(_COVERAGE, covscore_weight=1.0),
    "coverage-loss": replace(_COVERAGE, coverage_loss=1.0),
}
PUBLISHED_OPTIMIZATION = Optimization("adagrad", learning_rate=0.15, weight_decay=0.0)
PUBLISHED_BATCH = 8

BUNDLED = WriterConfig(
    reading="bundled",
    generated_words=256,
    hidden=64,
    decoder=128,
    attention_width=64,
    dropout=0.1,
    graph="guided",
    damping=0.5,
    pagerank_rounds=6,
    coverage="written",
    topics="encoder",
    beam_size=3,
    min_tokens=28,
    content_weight=3.0,
)


def narrowed(config: WriterConfig) -> WriterConfig:
    """A published system at a size that one core trains in minutes. All then read the same words."""
    sizes = replace(config, generated_words=2000, hidden=64, decoder=128, attention_width=32)
    return replace(sizes, reading="siragusa", dropout=0.0, pagerank_rounds=12)
