"""Trains the network that reads a cell, on rendered cells alone, and writes its weights.

    micromamba create -p /tmp/digits -c conda-forge python=3.11 pytorch-cpu=2.10 py-opencv pillow fonttools
    scripts/digits/fonts.sh /tmp/fonts
    /tmp/digits/bin/python scripts/digits/train.py /tmp/fonts src/sudoku/picture/weights.ts
"""
import random
import sys
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from cells import draw_cell, load_family

SEED = 1
CELLS = 260_000
EPOCHS = 5
BATCH = 128

# Output channels, window, stride and padding. The last layer gives a label: ten digits, three flags and a height.
LAYERS = [(16, 5, 2, 2), (32, 3, 2, 1), (32, 3, 1, 1), (48, 3, 2, 1), (80, 4, 1, 0), (16, 1, 1, 0)]


def make_network():
    modules, channels = [], 1
    for outputs, *shape in LAYERS:
        modules += [nn.Conv2d(channels, outputs, *shape), nn.BatchNorm2d(outputs), nn.ReLU()]
        channels = outputs
    return nn.Sequential(*modules[:-2]).to(memory_format=torch.channels_last)


def render(fonts, count):
    families = [load_family(folder) for folder in sorted(Path(fonts).iterdir())]
    inks, labels = zip(*(draw_cell(families) for _ in range(count)))
    return torch.tensor(np.array(inks))[:, None], torch.tensor(np.float32(labels))


def loss_of(network, inks, labels):
    scores = network(inks / 255).flatten(1)
    upright, written = labels[:, 1] == 0, labels[:, 4] > 0
    digits = functional.cross_entropy(scores[upright, :10], labels[upright, 0].long())
    flags = functional.binary_cross_entropy_with_logits(scores[:, 10:13], labels[:, 1:4])
    heights = functional.mse_loss(scores[written, 13], labels[written, 4].log())
    return digits + 1.5 * flags + heights


def train(network, inks, labels):
    batches = len(inks) // BATCH
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 6e-3, total_steps=EPOCHS * batches, pct_start=0.15)
    for epoch in range(EPOCHS):
        total = 0
        for batch in torch.randperm(len(inks))[: batches * BATCH].view(batches, BATCH):
            loss = loss_of(network, inks[batch], labels[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            total += loss.item()
        print(f'epoch {epoch + 1}: loss {total / batches:.4f}', flush=True)


def write(network, target):
    """Weights become signed bytes, in the order row, column, input, output, with a scale for each output."""
    modules = list(network.eval())
    layers = [fuse_conv_bn_eval(*modules[at : at + 2]) for at in range(0, len(modules) - 1, 3)] + modules[-1:]
    text = lambda array, kind: array.astype(kind).tobytes().hex()
    lines = ['/** Written by scripts/digits/train.py. */', '// biome-ignore format: one line a layer', 'export const DIGIT_LAYERS = [']
    for layer, (outputs, window, stride, padding) in zip(layers, LAYERS):
        weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = abs(weights).max(axis=(0, 1, 2)) / 127
        lines.append(
            f'  {{ outputs: {outputs}, window: {window}, stride: {stride}, padding: {padding}, '
            f"biases: '{text(layer.bias.detach().numpy(), '<f4')}', scales: '{text(scales, '<f4')}', "
            f"weights: '{text(np.round(weights / scales), 'i1')}' }},"
        )
    Path(target).write_text('\n'.join([*lines, '];', '']))


def seed_all():
    for seed in (random.seed, np.random.seed, torch.manual_seed):
        seed(SEED)


torch.set_num_threads(1)
torch.set_flush_denormal(True)
cv2.setNumThreads(1)

if __name__ == '__main__':
    seed_all()
    cells = render(sys.argv[1], CELLS)
    seed_all()
    network = make_network()
    train(network, *cells)
    write(network, sys.argv[2])
