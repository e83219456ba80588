"""E3's way to match variables: by how alike the two statements then look as text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from math import factorial, prod

from porism.systeme.effort import Effort
from porism.systeme.formulas import Sort
from porism.systeme.plane.claims import Claim, renamed

_MOST_TO_LIST = 720  # with more unifications than this, the best are found by swapping names


def similarity(first: str, second: str) -> float:
    """The Levenshtein ratio: twice the longest common subsequence, over the sum of the lengths."""
    places: dict[str, int] = {}
    for i, letter in enumerate(first):
        places[letter] = places.get(letter, 0) | 1 << i
    row = full = (1 << len(first)) - 1  # a row of the usual table: a zero bit wherever its value rises
    for letter in second:
        hits = row & places.get(letter, 0)
        row = ((row + hits) | (row - hits)) & full
    return 2 * (len(first) - row.bit_count()) / (len(first) + len(second)) if first or second else 1.0


def groups(claim: Claim) -> list[list[str]]:
    """The names of the given variables of each sort, then those of the variables sought."""
    return [[v.name for v in part if v.sort == sort] for part in (claim.given, claim.sought) for sort in Sort]


def unifications(reference: Claim, candidate: Claim, count: int, effort: Effort) -> list[dict[str, str]]:
    """The best maps from the candidate's variables to the reference's. None exists unless their numbers agree."""
    ours, theirs = groups(reference), groups(candidate)
    if list(map(len, ours)) != list(map(len, theirs)):
        return []
    names = [name for group in theirs for name in group]
    target = " ∧ ".join(map(str, reference.hypotheses + reference.conclusions))
    scores: dict[tuple[str, ...], float] = {}

    def score(images: tuple[str, ...]) -> float:
        if images not in scores:
            effort.tick(0.02)
            clauses = renamed(candidate.hypotheses + candidate.conclusions, dict(zip(names, images, strict=True)))
            scores[images] = similarity(target, " ∧ ".join(map(str, clauses)))
        return scores[images]

    if prod(factorial(len(group)) for group in ours) <= _MOST_TO_LIST:
        for choice in product(*map(permutations, ours)):
            score(sum(choice, ()))
    else:
        by_name = [name for pair in zip(ours, theirs, strict=True) for name in _by_name(*pair)]
        for best in (tuple(by_name), tuple(name for group in ours for name in group)):
            while score(better := max(_swaps(best, ours), key=score)) > score(best):
                best = better
    ranked = sorted(scores, key=lambda images: (-scores[images], list(images) != names))
    return [dict(zip(names, images, strict=True)) for images in ranked[:count]]


def _by_name(ours: Sequence[str], theirs: Sequence[str]) -> list[str]:
    spare = (name for name in ours if name not in theirs)
    return [name if name in ours else next(spare) for name in theirs]


def _swaps(images: tuple[str, ...], kinds: Sequence[Sequence[str]]) -> Iterator[tuple[str, ...]]:
    for group in kinds:
        for a, b in combinations(group, 2):
            yield tuple(b if name == a else a if name == b else name for name in images)
