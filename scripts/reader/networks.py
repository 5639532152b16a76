"""The four networks, what each is taught, and the bytes that src/scan/network.cpp reads."""

import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from . import samples
from .chance import Chance
from .faces import BONUSES, CLASSES, SPELLED

VERSION = 1


@dataclass(frozen=True)
class Layer:
    outputs: int
    stride: int = 1
    height: int = 3
    width: int = 3
    pad_y: int = 1
    pad_x: int = 1


def unpadded(outputs: int, side: int) -> Layer:
    return Layer(outputs, 1, side, side, 0, 0)


def spot_loss(answer: Tensor, truth: Tensor, classes: int) -> Tensor:
    """The first channels are classes. Any others are the way to the spot, and its size."""
    kinds = truth[:, 0].long()
    on_spot = kinds > 0
    loss = functional.cross_entropy(
        answer[:, :classes], kinds, ignore_index=samples.IGNORED, reduction="sum"
    )
    measures = answer[:, classes:]
    error = functional.smooth_l1_loss(
        measures, truth[:, 1 : 1 + measures.shape[1]].float(), beta=0.1, reduction="none"
    )
    return (loss + (error.sum(1) * on_spot).sum()) / on_spot.sum().clamp(min=1)


def line_loss(answer: Tensor, truth: Tensor) -> Tensor:
    steps = answer[:, :, 0].permute(2, 0, 1).log_softmax(2)
    return functional.ctc_loss(
        steps, truth.long(), torch.full([len(truth)], len(steps)), (truth > 0).sum(1)
    )


def tile_loss(answer: Tensor, truth: Tensor) -> Tensor:
    return functional.cross_entropy(answer.flatten(1), truth.long(), label_smoothing=0.002)


@dataclass(frozen=True)
class Design:
    layers: list[Layer]
    samples: Callable[[Chance], Iterator[samples.Sample]]
    loss: Callable[[Tensor, Tensor], Tensor]
    scenes: int
    rounds: int
    batch: int
    whole: bool = False  # It is shown a whole picture, of which an example is only a part.


MARK_CLASSES = BONUSES + 2

DESIGNS = {
    "finder": Design(
        [Layer(16, 2), Layer(24, 2), Layer(24), Layer(24), Layer(24), unpadded(2 + 3, 1)],
        samples.finder_samples,
        lambda answer, truth: spot_loss(answer, truth, 2),
        scenes=12_000,
        rounds=5,
        batch=32,
        whole=True,
    ),
    "tiles": Design(
        [
            Layer(24, 2),
            Layer(32),
            Layer(64, 2),
            Layer(64),
            Layer(96, 2),
            unpadded(128, 3),
            unpadded(128, 2),
            unpadded(CLASSES, 1),
        ],
        samples.tile_samples,
        tile_loss,
        scenes=20_000,
        rounds=3,
        batch=128,
    ),
    "lines": Design(
        [
            Layer(16, 2),
            Layer(32, 2),
            Layer(32),
            Layer(48, 1, 4, 3, 0),
            Layer(64, 1, 5, 1, 0, 0),
            Layer(96, 1, 1, 3, 0),
            unpadded(len(SPELLED), 1),
        ],
        samples.line_samples,
        line_loss,
        scenes=6_000,
        rounds=3,
        batch=64,
    ),
    "marks": Design(
        [Layer(16, 2), Layer(24, 2), Layer(32), Layer(32), Layer(32), unpadded(MARK_CLASSES, 1)],
        samples.mark_samples,
        lambda answer, truth: spot_loss(answer, truth, MARK_CLASSES),
        scenes=10_000,
        rounds=4,
        batch=64,
        whole=True,
    ),
}


def network_of(design: Design) -> nn.Sequential:
    """Each layer but the last is normalised, and then rectified."""
    parts: list[nn.Module] = []
    inputs = 3
    for layer in design.layers:
        shape, padding = (layer.height, layer.width), (layer.pad_y, layer.pad_x)
        last = layer is design.layers[-1]
        parts.append(nn.Conv2d(inputs, layer.outputs, shape, layer.stride, padding, bias=last))
        if not last:
            parts += [nn.BatchNorm2d(layer.outputs), nn.ReLU(inplace=True)]
        inputs = layer.outputs
    return nn.Sequential(*parts)


def standardised(pixels: Tensor) -> Tensor:
    """Each picture loses its mean colour, and has about the same contrast as any other."""
    centred = pixels - pixels.mean((2, 3), keepdim=True)
    return centred / (centred.square().mean((1, 2, 3), keepdim=True).sqrt() + 4)


def as_bytes(network: nn.Sequential) -> bytes:
    """data/reader/README.md describes them."""
    parts = list(network.eval())
    data = b"BGNN" + bytes([VERSION, (len(parts) + 2) // 3])
    for at in range(0, len(parts), 3):
        layer = (
            parts[at] if at + 1 == len(parts) else nn.utils.fuse_conv_bn_eval(*parts[at : at + 2])
        )
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-9) / 127
        data += struct.pack("7B", *weights.shape, layer.stride[0], *layer.padding)
        data += torch.cat([scales, layer.bias.detach()]).numpy().astype("<f4").tobytes()
        data += (weights / scales).round().to(torch.int8).numpy().tobytes()
    return data
