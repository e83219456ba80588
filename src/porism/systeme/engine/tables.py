"""Facts indexed for matching: for each place of a relation and each choice of the other arguments, a mask of objects.

A table only guides the search for instances, so it cannot make a proof wrong.
"""

from collections.abc import Iterable
from typing import Any

from porism.systeme.axioms import abbreviations
from porism.systeme.engine.clauses import EQUALITIES
from porism.systeme.formulas import RELATIONS

_MOST_REMEMBERED = 20_000
_NO_ROW: dict[int, int] = {}


class _Members(dict[int, tuple[int, ...]]):
    def __missing__(self, mask: int) -> tuple[int, ...]:
        found, rest = [], mask
        while rest:
            found.append(rest.bit_length() - 1)
            rest ^= 1 << found[-1]
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        if mask.bit_length() <= 128:
            self[mask] = tuple(found)
        return tuple(found)


MEMBERS = _Members()
"""The objects of a mask, the newest first."""

# The places of each relation, with one number for those that a symmetry exchanges.
_PLACES = {name: tuple(range(len(sorts))) for name, sorts in RELATIONS.items() if name not in abbreviations()}
_PLACES |= dict.fromkeys([*sorted(EQUALITIES), "intersectsLine"], (0, 0)) | {
    "sameSide": (0, 0, 1),
    "between": (0, 1, 0),
}
_MEASURES = {"length": (0, 0), "angle": (0, 1, 2), "area": (0, 0, 0)}


def _layout() -> tuple[dict[tuple[str, bool], tuple[int, ...]], list[Any]]:
    columns, blanks = {}, list[Any]()
    for relation, places in (_PLACES | _MEASURES).items():
        for sign in (True,) if relation in _MEASURES else (True, False):
            columns[relation, sign] = tuple(len(blanks) + place for place in places)
            blanks += [0 if len(places) == 2 else _NO_ROW] * len(set(places))
    return columns, blanks


COLUMNS, _BLANKS = _layout()


class Table:
    """`columns[COLUMNS[relation, sign][place]]`, indexed by the other arguments in turn, is the mask for the place.

    A relation of three arguments has a dictionary for a row. Copies share their rows, so a row never changes.
    """

    __slots__ = ("columns", "sorts")

    def __init__(self) -> None:
        self.columns: list[list[Any]] = [[] for _ in _BLANKS]
        self.sorts = dict.fromkeys(EQUALITIES, 0)

    def copy(self) -> "Table":
        twin = object.__new__(Table)
        twin.columns, twin.sorts = list(map(list.copy, self.columns)), self.sorts.copy()
        return twin

    def declare(self, number: int, sort: str) -> None:
        if (missing := number + 1 - len(self.columns[0])) > 0:
            for column, blank in zip(self.columns, _BLANKS, strict=True):
                column += [blank] * (missing + 7)
        self.sorts[sort] |= 1 << number
        self.enter(sort, True, [(number, number)])

    def enter(self, relation: str, sign: bool, orders: Iterable[tuple[int, ...]]) -> None:
        """Adds a fact, given in all its spellings."""
        columns, places = self.columns, COLUMNS[relation, sign]
        if len(places) == 2:
            first, second = columns[places[0]], columns[places[1]]
            for a, b in orders:
                first[b] |= 1 << a
                second[a] |= 1 << b
            return
        first, second, third = columns[places[0]], columns[places[1]], columns[places[2]]
        for a, b, c in orders:
            row = first[b] = first[b].copy()
            row[c] = row.get(c, 0) | 1 << a
            if second is not first:
                row = second[a] = second[a].copy()
                row[c] = row.get(c, 0) | 1 << b
            if third is not first:
                row = third[a] = third[a].copy()
                row[b] = row.get(b, 0) | 1 << c

    def column(self, relation: str, sign: bool, place: int = 0) -> list[Any]:
        return self.columns[COLUMNS[relation, sign][place]]
