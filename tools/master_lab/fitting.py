"""Logistic fits of the weights: values to winning chances, priorities to the moves that searches chose."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from gobang_master.gomoku.patterns import PATTERNS, SHAPES
from gobang_master.gomoku.weights import PRIORITY_PER_LOGIT, SCORE_PER_LOGIT, VALUE_SHIFT, Weights, by_shape
from master_lab.selfplay import Sample

Floats = NDArray[np.float64]

_LINE_PAIRS = list(combinations(range(4), 2))
_UPPER = np.triu_indices(PATTERNS)
_FLAGS = np.arange(8)
_NEWTON_STEPS = 6
_PAIR_STIFFNESS = 3000.0  # how firmly a rare pair is held at its old value
_FLAG_STIFFNESS = 5.0
_ADAM_STEPS = 120
_ADAM_RATE = 0.02
_PRIORITY_STIFFNESS = 10.0


def _pair_counts(shapes: NDArray[np.int64]) -> Floats:
    """How often each unordered pair of patterns occurs."""
    lines = shapes[shapes > 0] >> 4 * np.arange(4)[:, None] & 15
    pairs = np.concatenate([lines[a] * PATTERNS + lines[b] for a, b in _LINE_PAIRS])
    counts = np.bincount(pairs, minlength=PATTERNS**2).reshape(PATTERNS, PATTERNS)
    return np.asarray((counts + np.tril(counts, -1).T)[_UPPER], np.float64)


def fit_values(weights: Weights, samples: Sequence[Sample]) -> tuple[Weights, float]:
    """The new weights, and their mean cross-entropy on the samples."""
    features = np.array(
        [np.concatenate([*map(_pair_counts, s.shapes), *(s.threats[:, None] >> _FLAGS & 1)]) for s in samples]
    )
    chances = np.array([sample.chance for sample in samples])
    unit = SCORE_PER_LOGIT << VALUE_SHIFT
    pairs = 2 * len(_UPPER[0])
    old = np.concatenate(
        [weights.mover[_UPPER] / unit, weights.waiter[_UPPER] / unit, *weights.initiative / SCORE_PER_LOGIT]
    )
    stiffness = np.where(np.arange(len(old)) < pairs, _PAIR_STIFFNESS, _FLAG_STIFFNESS)

    def loss(trial: Floats) -> float:
        logits = features @ trial
        return float((np.logaddexp(0, logits) - chances * logits).sum() + stiffness @ (trial - old) ** 2 / 2)

    new = old
    for _ in range(_NEWTON_STEPS):
        expected = (1 + np.tanh(features @ new / 2)) / 2
        gradient = features.T @ (expected - chances) + stiffness * (new - old)
        curvature = (features.T * (expected * (1 - expected))) @ features + np.diag(stiffness)
        step = np.linalg.solve(curvature, gradient)
        new = min((new - step / 2**halvings for halvings in range(6)), key=loss)
    tables = np.zeros((2, PATTERNS, PATTERNS), np.int64)
    tables[:, *_UPPER] = tables[:, *_UPPER[::-1]] = _whole(new[:pairs].reshape(2, -1) * unit)
    initiative = _whole(new[pairs:].reshape(2, -1) * SCORE_PER_LOGIT)
    return replace(weights, mover=tables[0], waiter=tables[1], initiative=initiative), loss(new) / len(
        samples
    )


def fit_priorities(weights: Weights, samples: Sequence[Sample]) -> tuple[Weights, float]:
    """The new weights, and the share of the samples in which they put the chosen move first."""
    samples = [sample for sample in samples if len(sample.candidates) > 1]
    lengths = np.array([len(sample.candidates) for sample in samples])
    firsts = np.cumsum(lengths) - lengths
    shapes = np.concatenate([s.shapes[:, s.candidates] + s.pressed * SHAPES for s in samples], axis=1)
    distances = np.concatenate([sample.distances for sample in samples], axis=1)
    old = [
        np.array([weights.attack, weights.defence]) / PRIORITY_PER_LOGIT,
        weights.nearness / PRIORITY_PER_LOGIT,
    ]
    new = [table.copy() for table in old]
    means, squares = ([np.zeros_like(table) for table in old] for _ in range(2))
    for step in range(_ADAM_STEPS):
        worth, nearness = by_shape(new[0]).reshape(2, -1), new[1].reshape(2, -1)
        logits = sum(worth[i][shapes[i]] + nearness[i][distances[i]] for i in range(2))
        highest = np.maximum.reduceat(logits, firsts)
        errors = np.exp(logits - np.repeat(highest, lengths))
        errors /= np.repeat(np.add.reduceat(errors, firsts), lengths)
        errors[firsts] -= 1
        by_lines = np.reshape(
            [np.bincount(row, errors, 2 * SHAPES) for row in shapes], (2, 2, *[PATTERNS] * 4)
        )
        gradients = (
            np.sum([by_lines.sum((2 + a, 2 + b)) for a, b in _LINE_PAIRS], axis=0),
            np.reshape([np.bincount(row, errors, nearness.shape[1]) for row in distances], old[1].shape),
        )
        for i, gradient in enumerate(gradients):
            gradient = gradient + gradient.swapaxes(-1, -2) + _PRIORITY_STIFFNESS * (new[i] - old[i])
            means[i] += 0.2 * (gradient - means[i])
            squares[i] += 0.05 * (gradient**2 - squares[i])
            new[i] -= _ADAM_RATE * (1 - step / _ADAM_STEPS) * means[i] / (np.sqrt(squares[i]) + 1e-6)
    (attack, defence), near = (_whole(table * PRIORITY_PER_LOGIT) for table in new)
    hits = float((np.asarray(logits)[firsts] == highest).mean())
    return replace(weights, attack=attack, defence=defence, nearness=near), hits


def _whole(numbers: Floats) -> NDArray[np.int64]:
    return np.rint(numbers).astype(np.int64)
