"""Fits the network, so that in each problem the points that close the goal get most of the probability."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from porism.intuition.learned.network import Floats, Network

_UNITS = 24
_MEMBERS = 3  # networks trained apart, whose mean errs less than any one on problems of another kind
_BATCH = 8
_RATE = 0.004
_DECAY = 0.4
_DROPPED = 0.2  # the share of the features that each step does without
_EVEN = 0.3  # the weight of the term that wants every winner high, and not just one


class Example(NamedTuple):
    rows: Floats  # a candidate each
    wins: NDArray[np.bool_]
    stands_for: Floats  # how many candidates each row was sampled from


def loss(network: Network, examples: Sequence[Example]) -> float:
    """The mean of minus the logarithm of the chance that a draw by the scores is a winner."""
    total = 0.0
    for rows, wins, stands_for in examples:
        scores = network.scores(rows) + np.log(stands_for)
        total += np.logaddexp.reduce(scores) - np.logaddexp.reduce(scores[wins])
    return float(total) / len(examples)


def fit(examples: Sequence[Example], features: Sequence[str], seed: int, epochs: int = 12) -> Network:
    """Every example has a winner and a loser."""
    everything = np.concatenate([example.rows for example in examples])
    # The floor keeps a rare feature from being blown up.
    mean, spread = everything.mean(axis=0), np.maximum(everything.std(axis=0), np.float32(0.3))
    scaled = [example._replace(rows=(example.rows - mean) / spread) for example in examples]
    members = [_member(scaled, np.random.default_rng([seed, k]), epochs) for k in range(_MEMBERS)]
    direct, inner, bias, outer = zip(*members, strict=True)
    joined = sum(direct) / _MEMBERS, np.hstack(inner), np.hstack(bias), np.hstack(outer) / _MEMBERS
    scales = everything.min(axis=0), everything.max(axis=0), mean, spread
    return Network(tuple(features), *scales, *(np.asarray(array, np.float32) for array in joined))


def _member(examples: Sequence[Example], random: np.random.Generator, epochs: int) -> list[Floats]:
    """By Adam, with weight decay and a rate that falls to nothing."""
    width = examples[0].rows.shape[1]
    starts = np.zeros(width), random.normal(0, width**-0.5, (width, _UNITS)), np.zeros(_UNITS)
    weights = [array.astype(np.float32) for array in (*starts, random.normal(0, 0.05, _UNITS))]
    first, second = ([np.zeros_like(array) for array in weights] for _ in range(2))
    order = [k for _ in range(epochs) for k in random.permutation(len(examples))]
    for step, start in enumerate(range(0, len(order), _BATCH), 1):
        slopes = [_slopes(weights, examples[k], random) for k in order[start : start + _BATCH]]
        rate = _RATE * (1 - start / len(order))
        for array, m, v, parts in zip(weights, first, second, zip(*slopes, strict=True), strict=True):
            slope = sum(parts) / len(parts)
            m += 0.1 * (slope - m)
            v += 0.01 * (slope * slope - v)
            array -= rate * (m / (1 - 0.9**step) / (np.sqrt(v / (1 - 0.99**step)) + 1e-6) + _DECAY * array)
    return weights


def _softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max())
    shares: Floats = powers / powers.sum()
    return shares


def _slopes(weights: Sequence[Floats], example: Example, random: np.random.Generator) -> list[Floats]:
    direct, inner, bias, outer = weights
    rows, wins, stands_for = example
    kept = (random.random(len(direct)) > _DROPPED).astype(np.float32)
    rows = rows * (kept / np.float32(1 - _DROPPED))
    hidden = np.maximum(rows @ inner + bias, 0)
    scores = hidden @ outer + rows @ direct
    error = _softmax(scores + np.log(stands_for))
    error[wins] -= (1 - _EVEN) * _softmax(scores[wins]) + _EVEN / int(wins.sum())
    back = np.outer(error, outer) * (hidden > 0)
    return [error @ rows, rows.T @ back, back.sum(axis=0), error @ hidden]
