"""Trains one of the scanner's two networks: `train.py digits|marks SAMPLES OUT.onnx`.

The samples are what `kitewing-studio samples` wrote. One thread and fixed seeds make a run
repeatable.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

CLASSES = 12
HEAT_SIDE = 16


@dataclass(frozen=True)
class Plan:
    """A network, the shape of its records, and how long it learns."""

    layers: list[tuple[int, int, int, int]]
    """Of each convolution: its outputs, kernel, stride and padding. The last has no activation."""
    side: int
    label_bytes: int
    loss: Callable[[Tensor, Tensor], Tensor]
    steps: int
    batch: int


def digit_loss(output: Tensor, labels: Tensor) -> Tensor:
    """A cell's class, whether its digit is handwritten, and whether it lies in a cage."""
    output = output.flatten(1)
    kind = functional.cross_entropy(output[:, :CLASSES], labels[:, 0].long())
    flags = functional.binary_cross_entropy_with_logits(output[:, CLASSES:], labels[:, 1:].float())
    return kind + 0.3 * flags


def mark_loss(output: Tensor, labels: Tensor) -> Tensor:
    """For each spot of a cell, no mark or the digit of the mark whose middle is there."""
    places = labels.float().view(-1, 9, 2, 1)
    distance = (places / 256 * HEAT_SIDE - (torch.arange(HEAT_SIDE) + 0.5)).abs()
    near = (2.25 - 2 * distance).clamp(0, 1) * (places > 0)
    heat = near[:, :, 1, :, None] * near[:, :, 0, None, :]
    heat = heat / heat.sum(1, keepdim=True).clamp(min=1)
    target = torch.cat([1 - heat.sum(1, keepdim=True), heat], 1)
    return (
        10
        * functional.kl_div(output.log_softmax(1), target.clamp(min=0), reduction="none")
        .sum(1)
        .mean()
    )


PLANS = {
    "digits": Plan(
        [
            (16, 4, 2, 1),
            (24, 3, 1, 1),
            (48, 3, 2, 1),
            (48, 3, 1, 1),
            (64, 3, 2, 1),
            (96, 4, 1, 0),
            (CLASSES + 2, 1, 1, 0),
        ],
        side=32,
        label_bytes=3,
        loss=digit_loss,
        steps=20_000,
        batch=128,
    ),
    "marks": Plan(
        [(16, 4, 2, 1), (32, 4, 2, 1), (32, 3, 1, 1), (40, 3, 1, 1), (48, 1, 1, 0), (10, 1, 1, 0)],
        side=64,
        label_bytes=18,
        loss=mark_loss,
        steps=24_000,
        batch=32,
    ),
}


def build(plan: Plan) -> nn.Sequential:
    network, inputs = nn.Sequential(), 2
    for outputs, kernel, stride, padding in plan.layers[:-1]:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
        network.append(nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)))
        inputs = outputs
    return network.append(nn.Conv2d(inputs, *plan.layers[-1]))


def train(plan: Plan, samples: Path) -> nn.Sequential:
    records = np.memmap(samples, np.uint8, "r").reshape(-1, plan.label_bytes + 2 * plan.side**2)
    network = build(plan).to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, plan.steps, pct_start=0.1)
    dice, recent = np.random.default_rng(1), 0.0
    for step in range(1, plan.steps + 1):
        batch = torch.from_numpy(records[dice.integers(len(records), size=plan.batch)])
        planes = (
            batch[:, plan.label_bytes :].view(torch.int8).reshape(-1, 2, plan.side, plan.side) / 64
        )
        planes *= torch.empty(plan.batch, 2, 1, 1).uniform_(0.8, 1.2)
        output = network(planes.contiguous(memory_format=torch.channels_last))
        loss = plan.loss(output, batch[:, : plan.label_bytes])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        recent += loss.item()
        if step % 500 == 0:
            print(
                f"{samples.stem}: step {step} of {plan.steps}, loss {recent / 500:.4f}", flush=True
            )
            recent = 0.0
    return network.eval()


def export(plan: Plan, network: nn.Sequential) -> bytes:
    """The network as ONNX, with its normalisation folded in and its weights in half precision."""
    nodes, weights, source = [], [], "planes"
    for index, (layer, (_, kernel, stride, padding)) in enumerate(
        zip(network, plan.layers, strict=True)
    ):
        is_last = index == len(plan.layers) - 1
        convolution = layer if is_last else nn.utils.fuse_conv_bn_eval(layer[0], layer[1])
        names = [f"weight{index}", f"bias{index}"]
        for name, values in zip(names, [convolution.weight, convolution.bias], strict=True):
            weights.append(
                numpy_helper.from_array(values.detach().half().contiguous().numpy(), name)
            )
        shape = {"kernel_shape": [kernel] * 2, "strides": [stride] * 2, "pads": [padding] * 4}
        nodes.append(helper.make_node("Conv", [source, *names], [f"sum{index}"], **shape))
        source = f"sum{index}"
        if not is_last:
            nodes.append(helper.make_node("Relu", [source], [f"layer{index}"]))
            source = f"layer{index}"
    half = onnx.TensorProto.FLOAT16
    planes = helper.make_tensor_value_info("planes", half, ["cells", 2, plan.side, plan.side])
    scores = helper.make_tensor_value_info(
        source, half, ["cells", plan.layers[-1][0], "height", "width"]
    )
    graph = helper.make_graph(nodes, "scan", [planes], [scores], weights)
    return bytes(
        helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)]).SerializeToString()
    )


def main(name: str, samples: str, out: str) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(1)
    plan = PLANS[name]
    Path(out).write_bytes(export(plan, train(plan, Path(samples))))


if __name__ == "__main__":
    main(*sys.argv[1:])
