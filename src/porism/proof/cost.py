"""One limit on all the arithmetic of a certificate. A product of two terms with small whole coefficients costs 1."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

MAX_COST = 100_000_000
_OVERHEAD = 30  # of an operation, even on no terms
_spent: ContextVar[int | None] = ContextVar("spent", default=None)  # None outside a replay: the search is not metered


class TooLong(ValueError):
    pass


@contextmanager
def metered() -> Iterator[None]:
    """Counts what is charged within it. One inside another goes on with the same count."""
    outermost = _spent.set(0) if _spent.get() is None else None
    try:
        yield
    finally:
        if outermost:
            _spent.reset(outermost)


def charge(cost: int) -> None:
    if (spent := _spent.get()) is not None:
        _spent.set(spent := spent + cost + _OVERHEAD)
        if spent > MAX_COST:
            raise TooLong("the certificate's arithmetic is too long in all")
