"""A search among edits, which prefers the script that fails latest."""

import heapq
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import count

from porism.systeme.mending.edits import edits
from porism.systeme.scripts.results import Check

_MOST_EDITS = 4


def mend(script: str, check: Callable[[str], Check], *, rules: Mapping[str, str], tries: int = 150) -> str | None:
    """A script that `check` accepts, found in at most `tries` checks. Only the last theorem's tactics change."""
    verdict = check(script)
    if verdict.valid:
        return script
    if not (start := re.match(r"(?s).*^(?:theorem|lemma)\b.*?:=\s*by\b", script, re.M)):
        return None
    first, lines = start[0].count("\n") + 1, script.split("\n")
    order, seen = count(), {script}
    queue = [(_left(lines, verdict), 0, next(order), lines)]
    while queue:
        left, depth, _, lines = heapq.heappop(queue)
        at = len(lines) - left
        if at < first:  # a goal left open is reported at the head
            at = max((n for n, line in enumerate(lines) if line.strip() and not line.startswith("end")), default=0)
        if not first <= at < len(lines):
            continue
        for edited in edits(lines, first, at, rules):
            if (text := "\n".join(edited)) in seen:
                continue
            if len(seen) > tries:
                return None
            seen.add(text)
            if (verdict := check(text)).valid:
                return text
            if depth + 1 < _MOST_EDITS and _left(edited, verdict) < left:
                heapq.heappush(queue, (_left(edited, verdict), depth + 1, next(order), edited))
    return None


def _left(lines: Sequence[str], verdict: Check) -> int:
    """The lines from the failing one to the end."""
    return len(lines) - (verdict.theorems[-1].line - 1 if verdict.theorems else 0)
