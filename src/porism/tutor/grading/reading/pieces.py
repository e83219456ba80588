"""Cuts the words between two connectives into claims, constructions and reasons.

Commas and "and" join names as well as clauses, so a cut is made only where both sides can be read.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from porism.read.meaning.things import Polygon
from porism.statement import Fact
from porism.tutor.grading.lines import Drawn, Reason
from porism.tutor.grading.reading.board import Board, Said
from porism.tutor.grading.reading.clauses import claimed, constructed, leaves_freedom
from porism.tutor.grading.reading.patterns import ASIDE, ASSERTS, POINT, REFERENCE, RELATION, SEGMENT, any_of
from porism.tutor.grading.reading.reasons import is_reason, reasons_in

_MOST_PARTS = 10  # between commas, in one clause
_LINK = rf"[,:{ASIDE}]|\b(?:[Aa]nd|[Bb]ut|while|whereas)\b|并且|而且|且"
_JOINT = rf"((?:{_LINK}|(?<=[A-Z°\d]) ?(?=又|而)| )*(?:{_LINK}|(?<=[A-Z°\d])(?=又|而)) *)"
_FILLER_WORDS = any_of(
    r"(?i:also|now|next|again|first|second|finally|moreover|further(?:more)?|clearly|obviously|evidently|here)\b",
    r"(?i:in the figure$|(?:note|notice|observe|recall) that|in particular|in addition|of course|with)\b",
    r"(?i:that(?= [A-Z∠△]))\b",
    r"又|而|但是?|再|首先|其次|最后|另外|此外|显然|此时|这时|这样|如图(?:所示)?\d?|现在|可以?$",
)
_FILLER = rf"{_FILLER_WORDS} *"
_HEADING = any_of(
    r"(?i:proof|solution|answer|ans|construction|statements?|reasons?)",
    r"(?i:(?:there are|consider) (?:two|three) cases|by contradiction)",
    r"证明?|解|答|分[两三]种情况.*|反证法|证明如下|理由如下",
)
_ENDING = any_of(
    r"(?i:q ?e ?d|done|proved|as (?:required|desired|claimed)|(?:we are|and we are) done|it)",
    r"(?i:(?:which|this|that) (?:is what|was|completes).*)",
    r"(?i:the (?:result|claim|conclusion|proof|statement)(?: follows| is \w+)?)",
    r"证毕|(?:原?命题|结论|问题)?(?:得证|成立)|#",
)
_NOTHING = any_of(_HEADING, _ENDING)
_KIND = r"(?:(?:the|right|right-angled|angled|isosceles|equilateral|two|Rt|RT|直角|等腰|等边) ?)*"
_POLYGON = any_of(
    r"△s?|triangles?|三角形|▱|(?:平行)?四边形|矩形|菱形|正方形|梯形",
    r"quadrilateral|parallelogram|rectangle|rhombus|square|trapez\w+",
)
_SHAPE = rf"{_KIND}{_POLYGON} ?"
_NAME = rf"(?:{POINT}){{3,4}}"
_IN = r"(?:(?i:in|consider|for|compare|comparing|look at) |在)"
_AND_ANOTHER = rf" ?(?:and|[和与、,]) ?(?:{_SHAPE})?{_NAME}(?![A-Z]| ?[≅∼]| is| are)"
_SETTING = any_of(
    rf"{_IN}{_SHAPE}{_NAME}(?:{_AND_ANOTHER})?(?:中|(?=[ ,:{ASIDE}]|$)(?! ?[≅∼=]))",
    r"在⊙[A-Z]中|(?i:in (?:the )?circle)(?: [A-Z]\b)?(?=,)",
)
_DRAWS = any_of(
    r"(?i:\b(?:join|connect|draw|extend|produce|construct|drop|reflect|rotate|complete|cut off|lay off)\b)",
    r"(?i:\b(?:let|take|mark|choose|pick|denote|call|put|set|define|is (?:produced|extended|drawn))\b)",
    r"连[接结]?|联结|作|延长(?!线)|倍长|取|设|记|令|旋转|翻折",
)
_DEMANDS = r"使|交|垂足|(?:so|such) that\b|with\b|where\b|meeting\b"
# These say how parts of the figure stand, which the figure shows: they are reasons for the next claim.
_DESCRIBES = (
    r"高相[同等]|[同等]高|(?:have|has|share) (?:the same|equal|a common|the) (?:height|altitude)"
    r"|(?:are|form) (?:an? )?(?:alternate|corresponding|co-?interior|vertical|linear pair)"
    r"|[是为](?:一对)?(?:内错|同位|同旁内|对顶|邻补)角"
)
_NUMBERED = r"(?:∠|angle) ?(\d{1,2})"
_LETTERED = rf"(?:∠|angle) ?((?:{POINT}){{3}})"


class Unread(Exception):
    """Its one argument is the words that could not be read."""


@dataclass(slots=True)
class Piece:
    """A clause, a reason, or the place of a reason in brackets."""

    text: str
    facts: tuple[Fact, ...] = ()
    drawn: Drawn | None = None
    reasons: list[Reason] = field(default_factory=list)
    is_aside: bool = False
    after_comma: bool = False
    is_premise: bool = False
    is_supposed: bool = False
    is_general: bool = False  # supposed without loss of generality

    @property
    def is_clause(self) -> bool:
        return bool(self.facts or self.drawn)


def _names_points(text: str) -> bool:
    return bool(re.search(rf"{RELATION}|(?<![A-Za-z])(?![SA]{{2,3}}\b|HL|RHS|CPCT|A [a-z]{{4}})[A-Z]+(?![a-z])", text))


def _bare(text: str) -> str:
    return re.sub(
        rf"^(?:{_FILLER})+|(?: as (?:required|desired|claimed)| too| as well|成立|时)$", _kept, text.strip()
    ).strip()


def _kept(match: re.Match[str]) -> str:
    return match[0] if match[0] == "成立" and match.string.endswith("不成立") else ""


class Cutter:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.last = ""  # the latest claim, for "it", "each" and a line that opens with =

    def pieces(self, text: str, *, cites: bool = False, is_reason_only: bool = False) -> list[Piece]:
        """Where the words `cite` a reason, those that state no formula need not be understood."""
        text = re.sub(_SETTING, self._set, text) if not is_reason_only and not re.search(_DRAWS, text) else text
        cut = re.split(_JOINT, text)
        parts, joints = cut[::2], ["", *cut[1::2], ""]
        found: list[Piece] = []
        at = 0
        while at < len(parts):
            found += [Piece(ASIDE, is_aside=True) for _ in range(joints[at].count(ASIDE))]
            piece, end = self._next(parts, joints, at, cites, is_reason_only)
            piece.after_comma = "," in joints[at] and "and" not in joints[at]
            if piece.reasons and found and found[-1].reasons:  # 两直线平行，内错角相等 is one reason
                piece.text = found.pop().text + joints[at] + piece.text
                piece.reasons = _reasons(piece.text)
            found += [piece] * bool(piece.is_clause or piece.reasons)
            at = end
        return found

    def _set(self, setting: re.Match[str]) -> str:
        before = setting.string[: setting.start()]
        if before.strip() and not re.search(rf"(?:[,:{ASIDE}]|\band|{_FILLER}) *$", before):
            return setting[0]
        names = [tuple(re.findall(POINT, name)) for name in re.findall(_NAME, setting[0])]
        if not all(len(set(name)) == len(name) and set(name) <= set(self.board.scene.named) for name in names):
            raise Unread(setting[0])
        self.board.focus = [Polygon(name) for name in names]
        return ","

    def _next(self, parts: list[str], joints: list[str], at: int, cites: bool, lenient: bool) -> tuple[Piece, int]:
        first = _bare(parts[at])
        if not first or re.fullmatch(_NOTHING, first) or self._names_an_angle(first):
            return Piece(first), at + 1
        if re.fullmatch(REFERENCE, first) and (cites or lenient or not first.isdigit()):
            return Piece(first, reasons=_reasons(first)), at + 1
        spans = [first]
        for end in range(at + 1, min(at + _MOST_PARTS, len(parts))):
            if ASIDE in joints[end] or not parts[end].strip():
                break
            spans.append(spans[-1] + joints[end] + parts[end].rstrip())
        is_wordy = not _names_points(first)
        if not lenient and (built := self._construction(spans, parts[at + 1 :], joints[at + 1 :])):
            return self._piece(spans[built[1]], built[0]), at + built[1] + 1
        for extra, span in enumerate(
            spans if not is_wordy or re.search(r"\d|\b(?:it|they)\b|矛盾|ontradict|mpossible|bsurd|它", first) else ()
        ):
            if re.search(_DESCRIBES, span):
                return Piece(span, reasons=_reasons(span)), at + extra + 1
            said = claimed(self.board, self._resolved(span))
            if said and not (lenient and said.drawn) and not self._strands(spans, parts, at, extra):
                self.last = self._resolved(span)
                return self._piece(span, said), at + extra + 1
        if lenient or (cites and not re.search(RELATION, first)) or (is_wordy and is_reason(first)):
            return Piece(first, reasons=_reasons(first)), at + 1
        if is_wordy and len(spans) > 1 and not _names_points(spans[1]) and is_reason(spans[1]):
            return Piece(spans[1], reasons=_reasons(spans[1])), at + 2
        if re.search(
            r"(?i)^(?:adding|subtracting|substituting|combining|multiplying|dividing)\b|^[把将].*代入|代入", first
        ):
            return Piece(first, reasons=_reasons(first)), at + 1
        raise Unread(next((span for span in spans if len(span) > 4), spans[-1]))

    def _strands(self, spans: list[str], parts: list[str], at: int, extra: int) -> bool:
        """Whether to stop here would cut a list, as after the AB of "M and N are the midpoints of AB and AC"."""
        if extra + 1 == len(spans):
            return False
        following = parts[at + extra + 1].strip()
        if re.match(r"or\b|或|respectively|垂足|交", following):
            return True
        is_name = re.fullmatch(rf"(?:∠|△|点|angle )?(?:{POINT})+(?: respectively|的.*|上)?", following)
        return bool(is_name) and any(claimed(self.board, span) for span in spans[extra + 1 : extra + 3])

    def _piece(self, text: str, said: Said) -> Piece:
        self.board.adopt(said)
        return Piece(text, said.claims, said.drawn)

    def _construction(self, spans: list[str], parts: list[str], joints: list[str]) -> tuple[Said, int] | None:
        """The construction that starts here, with every later part that asks something more of its points."""
        found: tuple[Said, int] | None = None
        for extra, span in enumerate(spans):
            has_verb = bool(re.search(_DRAWS, span))
            defines = re.fullmatch(r"[^=]*[A-Z] ?= ?\d*[a-zα-ω]°?", span) and self.board.new_letters(span)
            if not (has_verb or defines or self.board.new_points(span)):
                if re.search(RELATION, span) or (
                    extra and not re.match(r"(?i)through|from|on|at|with|过|在|以|分别", span)
                ):
                    return None
                continue
            if found and not self._belongs(found[0], parts[extra - 1].strip(), joints[extra - 1]):
                break
            if (
                not found
                and extra
                and claimed(self.board, spans[extra - 1])
                and not re.search(_DRAWS, spans[extra - 1])
            ):
                return None
            if said := constructed(self.board, span, has_verb=has_verb):
                found = said, extra
            elif found and re.match(_DEMANDS, parts[extra - 1].strip()):
                found = None  # to keep the first half would be to drop a demand
        return found

    def _belongs(self, said: Said, part: str, joint: str) -> bool:
        if re.match(_DEMANDS, part) or not re.search(rf"{ASSERTS}|[是为]|平分", part):
            return not (is_reason(part) and not _names_points(part))
        if re.search(_DRAWS, part):
            return leaves_freedom(said)
        points = said.drawn.points if said.drawn else ()
        if not points:
            return False
        is_new = set(self.board.new_points(part))
        return bool(is_new - set(points)) or (
            bool(is_new) and (leaves_freedom(said) or bool(re.search("and|且", joint)))
        )

    def _resolved(self, text: str) -> str:
        """With what "it", "each" or an opening sign stands for."""
        sides = re.split(r"=| is equal to | equals ", self.last)
        if re.match("[=<>≤≥]", text) and len(sides) > 1:
            return sides[-1] + text
        if each := re.fullmatch(
            r"(?:each|both|they)(?: of them| angles?)? (?:is|are|equals?)(?: both)?(?: equal to)? (.*\d.*)", text
        ):
            return f"{self.last} = {each[1]}" if len(sides) > 1 else text
        subject = re.match(rf"(?:△|triangle )?{_NAME}|{SEGMENT}", self.last)
        return re.sub(r"^(?:it\b|它)", subject[0], text) if subject else text

    def _names_an_angle(self, text: str) -> bool:
        """Takes note of "∠1 = ∠ABC", if ∠1 has no letters yet."""
        opening = r"(?:(?i:let|write|call|denote|where|here) |其中|[记设令])?"
        means = r" ?(?:=|is|be|as|for|by|denotes?|记?[为作]|是|表示) ?"
        if found := re.fullmatch(rf"{opening}{_NUMBERED}{means}{_LETTERED}(?: ?= ?{_LETTERED})*", text):
            number, letters = found[1], found[2]
        elif found := re.fullmatch(rf"{opening}{_LETTERED}{means}{_NUMBERED}", text):
            number, letters = found[2], found[1]
        else:
            return False
        is_new = number not in self.board.angles
        self.board.angles.setdefault(number, letters)
        return is_new


def _reasons(text: str) -> list[Reason]:
    if re.fullmatch(REFERENCE, text):
        return [Reason(text, kind="earlier")]
    return list(reasons_in(text))
