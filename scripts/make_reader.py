#!/usr/bin/env python3
"""Draws tiles, trains the networks that read pictures on them, and rewrites data/reader.

Name some networks to train only those. data/reader/README.md says what this needs.
"""

import argparse
import multiprocessing
import time
from typing import Any

import cv2
import numpy as np
import torch
from packs.writing import ROOT
from reader.chance import Chance
from reader.fonts import fonts
from reader.networks import DESIGNS, as_bytes, network_of, standardised

OUTPUT = ROOT / "data" / "reader"
SEED = 1


def drawn(name: str) -> tuple[Any, Any]:
    """All of a network's examples: their pixels, and their answers."""
    design = DESIGNS[name]
    scenes = (Chance(f"{SEED} {name} {number}") for number in range(design.scenes))
    examples = [sample for chance in scenes for sample in design.samples(chance)]
    pixels, answers = (torch.from_numpy(np.stack(part)) for part in zip(*examples, strict=True))
    return pixels, answers


def recoloured(pixels: Any, whole: bool) -> Any:
    """An example looks different in each round. A part of a whole may be dim, bright or tinted."""
    spread = 0.5 if whole else 0.08
    count = len(pixels)
    colours = pixels[..., torch.randperm(3)].permute(0, 3, 1, 2).float()
    sign = torch.where(torch.rand(count, 1, 1, 1) < 0.2, -1, 1)
    gain = torch.exp(spread * (torch.randn(count, 1, 1, 1) - 0.3))
    shift = spread * (torch.randn(count, 3, 1, 1) / 2 + torch.randn(count, 1, 1, 1))
    return (standardised(colours) * sign * gain + shift).contiguous(
        memory_format=torch.channels_last
    )


def train(name: str) -> None:
    """On one thread, so that the seed decides the result."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    design, started = DESIGNS[name], time.monotonic()
    pixels, answers = drawn(name)
    network = network_of(design).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02, fused=True)
    batches = [
        batch
        for _ in range(design.rounds)
        for batch in torch.randperm(len(pixels)).split(design.batch)[:-1]
    ]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 0.005, len(batches), pct_start=0.1, anneal_strategy="linear"
    )
    losses = []
    for batch in batches:
        loss = design.loss(network(recoloured(pixels[batch], design.whole)), answers[batch])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if len(losses) % 1000 == 0 or len(losses) == len(batches):
            done, seconds = len(losses) / len(batches), time.monotonic() - started
            print(
                f"{name}: {done:.0%} in {seconds:.0f} s, loss {np.mean(losses[-1000:]):.4f}",
                flush=True,
            )
    (OUTPUT / f"{name}.bin").write_bytes(as_bytes(network))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", metavar="NETWORK", help=", ".join(DESIGNS))
    names = parser.parse_args().networks or list(DESIGNS)
    fonts()  # They are fetched once, before the work is shared out.
    with multiprocessing.Pool(2, maxtasksperchild=1) as pool:
        pool.map(train, names, chunksize=1)


if __name__ == "__main__":
    main()
