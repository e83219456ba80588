"""A few small perceptrons whose scores are averaged, and the file that holds them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

VERSION = 1
_ARRAYS = ("least", "most", "mean", "spread", "direct", "inner", "bias", "outer")

Floats = NDArray[np.float32]


class UnfitWeights(ValueError):
    """The files are not ones that this version of the ranker can use."""


@dataclass(frozen=True, eq=False)
class Network:
    """One hidden layer of rectified units, beside a direct linear term."""

    features: tuple[str, ...]
    least: Floats  # the range of each feature in training, beyond which the network knows nothing
    most: Floats
    mean: Floats
    spread: Floats
    direct: Floats
    inner: Floats  # features × units
    bias: Floats
    outer: Floats

    def scores(self, rows: Floats) -> Floats:
        """Of each row, the logarithm of its odds against the others, up to a constant."""
        scaled = np.clip(rows, self.least, self.most)
        scaled -= self.mean
        scaled /= self.spread
        hidden = scaled @ self.inner
        hidden += self.bias
        scores: Floats = np.maximum(hidden, 0, out=hidden) @ self.outer + scaled @ self.direct
        return scores

    def expect(self, features: Sequence[str]) -> None:
        if tuple(features) != self.features:
            odd = sorted(set(features) ^ set(self.features))
            how = f"they differ in {', '.join(odd[:6])}" if odd else "their order differs"
            raise UnfitWeights(f"the weights were trained on other features: {how}. Run `porism train` again.")

    def save(self, path: Path) -> None:
        """An .npz archive with no dates in it, so that the same weights give the same bytes."""
        with ZipFile(path, "w") as archive:
            archive.writestr(ZipInfo("about.json"), json.dumps({"version": VERSION, "features": self.features}))
            for name in _ARRAYS:
                with archive.open(ZipInfo(f"{name}.npy"), "w") as entry:
                    np.save(entry, getattr(self, name), allow_pickle=False)

    @staticmethod
    def load(path: Path) -> Network:
        try:
            with ZipFile(path) as archive:
                about = json.loads(archive.read("about.json"))
                if about["version"] != VERSION:
                    raise ValueError(f"its format is version {about['version']}, and not {VERSION}")
                arrays = [np.load(archive.open(f"{name}.npy"), allow_pickle=False) for name in _ARRAYS]
            network = Network(tuple(about["features"]), *arrays)
            network.scores(np.zeros((1, len(network.features)), np.float32))
        except (OSError, BadZipFile, KeyError, TypeError, ValueError) as error:
            raise UnfitWeights(f"cannot read the weights in {path}: {error}") from None
        return network
