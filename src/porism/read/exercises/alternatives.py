"""Cuts an exam question at the "OR" that offers a choice of two problems."""

from __future__ import annotations

import re
from itertools import pairwise

from porism.read.cleaning.furniture import ASKING

# OR may also name a segment, so it must have a line to itself or stand between two sentences.
_OR = (
    r"(?<=[\r\n])[ \t*(\[]*(?:OR|Or)[ \t*)\]]*(?=[\r\n])"
    r"|(?<=[.?)\]] )\(?OR\)?(?= +(?:[A-Z][a-z]|A [a-z]|[A-Z]+ is |\(\w+\)))"
)


def _blanked(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


def alternatives(text: str) -> list[str]:
    """Each problem on offer, in the line and column where it was typed. There are none without a choice."""
    if "OR" not in text and "Or" not in text:
        return []
    cuts = [(0, 0), *(match.span() for match in re.finditer(_OR, text)), (len(text), len(text))]
    offered = [_blanked(text[:start]) + text[start:end] for (_, start), (end, _) in pairwise(cuts)]
    return offered if len(offered) > 1 and all(re.search(rf"{ASKING}|\?", each) for each in offered) else []


def under_the_stem(first: str, later: str) -> str:
    """A later alternative after the words with which the first sets its figure."""
    asked = re.search(rf"\((?:i|1|a)\)|{ASKING}", first)
    end = asked.start() if asked else 0
    return first[:end] + later[end:]
