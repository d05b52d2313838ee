"""The training loop of both networks: it shows progress, writes TensorBoard curves and resumes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from time import monotonic, process_time
from typing import Any, Literal

import torch
from torch import Tensor, nn
from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm

from examples import Example

CHECKPOINT = "checkpoint.pt"
SECONDS_BETWEEN_CHECKPOINTS = 60
VALIDATIONS = 5


@dataclass(frozen=True)
class Optimization:
    optimizer: Literal["adamw", "adagrad"] = "adamw"
    learning_rate: float = 2e-3
    weight_decay: float = 0.05
    gradient_norm: float = 2.0


def best_device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def train(
    model: nn.Module,
    config: Any,
    optimization: Optimization,
    batches: Sequence[Sequence[Example]],
    losses: Callable[[Sequence[Example]], Mapping[str, Tensor]],
    validate: Callable[[], Mapping[str, float]],
    run: Path,
) -> None:
    """Takes one step for each batch, from where the checkpoint in `run` left off."""
    device = next(model.parameters()).device
    optimizer = _optimizer(model, optimization)
    done, earlier_seconds = 0, 0.0
    if (run / CHECKPOINT).exists():
        saved = read_checkpoint(run)
        if saved["config"] != asdict(config) or saved["steps"] != len(batches):
            raise ValueError(f"{run} holds a run with other settings or data. Name a new folder.")
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        done, earlier_seconds = saved["step"], saved["cpu_seconds"]

    curves = SummaryWriter(run, purge_step=done + 1)
    last_saved, started = monotonic(), process_time()
    progress = tqdm(batches[done:], initial=done, total=len(batches), mininterval=5, smoothing=0.05)
    for step, batch in enumerate(progress, done + 1):
        torch.manual_seed(step)  # A resumed run then repeats an unbroken one exactly.
        if optimization.optimizer == "adamw":
            optimizer.param_groups[0]["lr"] = optimization.learning_rate * _warm_then_decay(
                step, len(batches)
            )
        with _mixed_precision(device):
            terms = losses(batch)
        optimizer.zero_grad()
        torch.stack(list(terms.values())).sum().backward()
        nn.utils.clip_grad_norm_(model.parameters(), optimization.gradient_norm)
        optimizer.step()

        figures = {name: term.item() for name, term in terms.items()}
        progress.set_postfix(figures, refresh=False)
        for name, value in figures.items():
            curves.add_scalar(f"train/{name}", value, step)
        if step == len(batches) or monotonic() - last_saved > SECONDS_BETWEEN_CHECKPOINTS:
            seconds = earlier_seconds + process_time() - started
            state = {
                "model": model.state_dict(),
                "optimizer": optimizer.state_dict(),
                "config": asdict(config),
            }
            torch.save(
                {**state, "step": step, "steps": len(batches), "cpu_seconds": seconds}, run / "next.pt"
            )
            (run / "next.pt").replace(run / CHECKPOINT)
            last_saved = monotonic()
        if step * VALIDATIONS % len(batches) < VALIDATIONS:
            with torch.no_grad(), _mixed_precision(device):
                model.eval()
                measures = validate()
                model.train()
            progress.write(f"step {step}: " + ", ".join(f"{k} {v:.3f}" for k, v in sorted(measures.items())))
            for name, value in measures.items():
                curves.add_scalar(f"validation/{name}", value, step)
    curves.close()


def read_checkpoint(run: Path) -> dict[str, Any]:
    return torch.load(run / CHECKPOINT, map_location="cpu")


def start_from(model: nn.Module, run: Path) -> None:
    """Takes every weight of another run whose name and shape fit this model."""
    own = model.state_dict()
    saved = read_checkpoint(run)["model"]
    model.load_state_dict(
        {k: v for k, v in saved.items() if k in own and own[k].shape == v.shape}, strict=False
    )


def _optimizer(model: nn.Module, settings: Optimization) -> torch.optim.Optimizer:
    if settings.optimizer == "adagrad":
        return torch.optim.Adagrad(model.parameters(), settings.learning_rate, initial_accumulator_value=0.1)
    return torch.optim.AdamW(
        model.parameters(), betas=(0.9, 0.98), weight_decay=settings.weight_decay, fused=True
    )


def _warm_then_decay(step: int, steps: int) -> float:
    return min(step / min(100, steps / 10), 1, 1.5 * (steps + 1 - step) / steps)


def _mixed_precision(device: torch.device) -> torch.autocast:
    """bf16 where the hardware has it; emulated, it is slower than fp32."""
    native = {"cpu": torch.cpu._is_avx512_bf16_supported, "cuda": torch.cuda.is_bf16_supported}
    return torch.autocast(
        device.type, torch.bfloat16, enabled=device.type in native and native[device.type]()
    )
