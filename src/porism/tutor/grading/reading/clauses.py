"""One clause of a proof. The problem grammars read it, once the phrases that only proofs have are put plainly."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from porism.read.meaning.scene import IN_LINE, P
from porism.statement import (
    FALSE,
    AllOf,
    Comparator,
    Comparison,
    Fact,
    Number,
    Relation,
    Term,
    atoms,
    points_of,
    quantities,
)
from porism.tutor.grading.reading.board import Board, Said
from porism.tutor.grading.reading.patterns import POINT, SEGMENT
from porism.tutor.grading.reading.printed import DIRECTED, printed_fact

_ANGLE = rf"(?:∠|[Aa]ngle) ?(?:{POINT}){{1,3}}"
_PART = rf"(?:{_ANGLE}|{SEGMENT})"
_SHARES = {"half": "1/2", "one third": "1/3", "a third": "1/3", "two thirds": "2/3", "a quarter": "1/4"}
_PLAINER: tuple[tuple[str, str], ...] = (
    (r"(?:R[tT]|\bright(?:[- ]angled)?) ?(?=(?:△|triangle).*(?:[≅∼]|congruent|similar))", ""),
    (r"(?<=[≅∼]) ?R[tT]|(?<=congruent to )right |(?<=similar to )right ", ""),
    (r"\b(is|are) (?:also|both|therefore|thus|then|clearly|indeed|again)\b", r"\1"),
    (r"\b(?:must|will)(?: also)? be\b", "is"),
    (r"\balso |[也又就必](?=[是为在平垂])|一定|的长度?(?=[=])", ""),
    (rf"^(?:the )?(?:side )?({_PART}) (?:is )?(?:a |the )?(?:common|shared)(?: side| angle| to both.*)?$", r"\1 = \1"),
    (rf"^(?:they |both )?(?:share|(?:have )?(?:a |the )?common)(?: the)?(?: side)? ({_PART})$", r"\1 = \1"),
    (rf"^({_PART})(?:[是为]?公[共用][边角]?)$", r"\1 = \1"),
    (rf"^公共[边角]({_PART})$", r"\1 = \1"),
    (rf"^({SEGMENT}) ?(?:∥ ?=|= ?∥|⋕|平行且等于|平行且相等于|∥且=) ?({SEGMENT})$", r"\1 ∥ \2, \1 = \2"),
    (rf"^({SEGMENT}) ?∥ ?({SEGMENT}) ?∥ ?({SEGMENT})$", r"\1 ∥ \2, \2 ∥ \3"),
    (r"^(.*) (?:are|lie) (?:on|in) (?:a|one|the same) (?:straight )?line$", r"\1 are collinear"),
    (rf"^({POINT})({POINT})({POINT}) is a straight line$", r"\2 lies between \1 and \3"),
    (r"\bS ?\(([A-Z\d']{3,})\)", r"[\1]"),
)
_CONTRADICTION = (
    r"(?i:(?:(?:this|that|which|it) (?:is )?)?(?:an? )?(?:contradict\w*.*|impossible|absurd))|.*矛盾|这?是?不可能的?"
)
_PLACING = (*IN_LINE, P.ON_CIRCLE, P.CIRCUMCENTRE, P.INCENTRE, P.CENTROID, P.ORTHOCENTRE, P.TOUCHES)
_FIXING = (P.MIDPOINT, P.CIRCUMCENTRE, P.INCENTRE, P.CENTROID, P.ORTHOCENTRE, P.PARALLELOGRAM, P.EQUILATERAL)
_ONE_EQUATION = (*IN_LINE, P.ON_CIRCLE, P.CONCYCLIC, P.PARALLEL, P.PERPENDICULAR, P.BISECTS, P.TOUCHES, P.TANGENT)
_SIGNS = {"=": "=", "<": "<", ">": ">", "≤": "<=", "≥": ">=", "≠": "!="}


def claimed(board: Board, text: str) -> Said | None:
    """What a clause claims, or None if it cannot be read as a claim."""
    text = board.lettered(text)
    if re.fullmatch(_CONTRADICTION, text):
        return Said((FALSE,))
    fact = printed_fact(text)
    if fact and set(points_of(fact)) <= set(board.scene.named):
        return Said((fact,))
    if DIRECTED in text or re.fullmatch(rf"(?:点|[Pp]oints? |△)?(?:{POINT})+|{_ANGLE}", text):
        return None
    for pattern, plainer in _PLAINER:
        text = re.sub(pattern, plainer, text)
    for wording in (text, *_completed(board, text)):
        if said := board.claimed(wording):
            return said
    return _chain(board, text)


def _completed(board: Board, text: str) -> Iterator[str]:
    """The clause with what it leaves to the figure, such as which angle in "AE is the bisector"."""
    way = re.fullmatch(rf"({POINT}) is ({'|'.join(_SHARES)})(?: of the)? ?way from ({POINT}) to ({POINT})", text)
    if way:
        yield f"{way[1]} is on {way[3]}{way[4]} and {way[3]}{way[1]} = ({_SHARES[way[2]]}){way[3]}{way[4]}"
    if bisector := re.fullmatch(rf"({SEGMENT})(?: is (?:an?|the) (?:angle )?bisector|[是为]角?平分线)", text):
        ends = set(re.findall(POINT, bisector[1]))
        for fact in board.scene.givens:
            if isinstance(fact, Relation) and fact.predicate is P.BISECTS and fact.points[2] in ends:
                yield f"{bisector[1]} bisects ∠{''.join(fact.points[1:])}"


def _term(board: Board, text: str) -> Term | None:
    """A side of a formula, read as what some length or angle of the figure equals."""
    names = "".join(board.scene.named[:2]), "".join(board.scene.named[:3])
    for measure in (f"2{names[0]}", f"∠{names[1]}"):
        said = board.claimed(f"{measure} = {text}")
        if said and not said.drawn and len(said.claims) == 1 and isinstance(said.claims[0], Comparison):
            return said.claims[0].right
    return None


def _chain(board: Board, text: str) -> Said | None:
    """A chain that works out numbers, as in AB = 3 + 4 = 7, which no problem's text would do."""
    pieces = re.split(r"([=<>≤≥≠])", text)
    terms = [term for side in pieces[::2] if (term := _term(board, side))] if len(pieces) > 1 else []
    if len(terms) != len(pieces[::2]):
        return None
    facts: list[Fact] = []
    for (left, right), sign in zip(pairwise(terms), pieces[1::2], strict=True):
        is_working = not any(quantities(left)) and set(pieces[1::2]) == {"="}
        facts.append(Comparison(terms[0] if is_working else left, Comparator(_SIGNS[sign]), right))
    return Said(tuple(facts))


def constructed(board: Board, text: str, *, has_verb: bool) -> Said | None:
    """A construction. With no verb such as "draw" it must place its points, so that a slip of the pen is not one."""
    said = None if DIRECTED in text else board.constructed(text)
    if not said or not said.drawn:
        return said
    points, facts = said.drawn.points, said.drawn.facts
    placing = [f for f in facts if has_verb or (isinstance(f, Relation) and f.predicate in _PLACING)]
    if not set(points) <= {point for fact in placing for point in points_of(fact)}:
        return None
    is_a_unit = not points and any(isinstance(f, Comparison) and isinstance(f.right, Number) for f in facts)
    return said if (points or has_verb) and not is_a_unit else None


def leaves_freedom(said: Said) -> bool:
    """Whether a construction has yet to fix its points, by a count of its equations."""
    equations = 0
    for fact in atoms(AllOf(said.drawn.facts if said.drawn else ())):
        if isinstance(fact, Comparison):
            equations += fact.comparator is Comparator.EQ
        else:
            equations += 2 if fact.predicate in _FIXING else fact.predicate in _ONE_EQUATION
    return said.drawn is not None and equations < 2 * len(said.drawn.points)
