"""The words' attention energies, before the softmax of Eq. 6."""

from torch import Tensor, nn

from writer_configs import WriterConfig


class AdditiveAttention(nn.Module):
    """Eq. 6, or with each word's own coverage, Eq. 12."""

    def __init__(self, config: WriterConfig) -> None:
        super().__init__()
        self.key = nn.Linear(2 * config.hidden, config.attention_width)
        self.query = nn.Linear(config.decoder, config.attention_width, bias=False)
        self.energy = nn.Linear(config.attention_width, 1, bias=False)
        self.coverage = None
        if config.coverage == "attention":
            # From zero, so that coverage can join a trained model without shaking it.
            self.coverage = nn.Linear(1, config.attention_width, bias=False)
            nn.init.zeros_(self.coverage.weight)

    def forward(self, states: Tensor, keys: Tensor, coverage: Tensor, follows: Tensor) -> Tensor:
        joined = keys[:, None] + self.query(states)[:, :, None]  # [B, T, M, attention_width]
        if self.coverage is not None:
            joined = joined + self.coverage(coverage[..., None])
        return self.energy(joined.tanh())[..., 0]


class BilinearAttention(nn.Module):
    """One product for all steps, and two pulls set by the state: to covered words, and to the next."""

    def __init__(self, config: WriterConfig) -> None:
        super().__init__()
        self.key = nn.Linear(2 * config.hidden, config.attention_width)
        self.query = nn.Linear(config.decoder, config.attention_width)
        self.pulls = nn.Linear(config.decoder, 2)

    def forward(self, states: Tensor, keys: Tensor, coverage: Tensor, follows: Tensor) -> Tensor:
        pulls = 4 * self.pulls(states).float()
        energies = (self.query(states) @ keys.transpose(1, 2)).float() / 4
        return energies + pulls[..., :1] * coverage + (pulls[..., 1:] + 8) * follows
