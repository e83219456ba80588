"""Reads each line in turn, and gives every claim the reasons that were written for it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from porism.read.meaning.things import Polygon
from porism.read.record import Reading
from porism.reason.effort import Effort
from porism.statement import AllOf, Fact, Find, Not
from porism.tutor.grading.lines import MAX_LINE_LENGTH, Claim, Drawn, Reason, Supposed, WrittenLine
from porism.tutor.grading.reading.board import Board
from porism.tutor.grading.reading.connectives import Role, Stretch, sentences, stretches, without_asides
from porism.tutor.grading.reading.layout import Row, plain, rows_of
from porism.tutor.grading.reading.patterns import ASIDE, HAN, POINT
from porism.tutor.grading.reading.pieces import Cutter, Piece, Unread
from porism.tutor.grading.reading.reasons import is_reason, reasons_in

_SUPPOSING = r"(?i:suppose(?: so)?|case [\d.]+|assumption for contradiction|assume\w*)|假设|情形[\d.]+"
_THE_OPPOSITE = r"(?i:not|otherwise|the (?:contrary|opposite))|不然|(?:结论|原?命题)不成立"
_REFUTED = r"(?i:(?:the|our|this) (?:assumption|supposition) (?:is|was|must be) (?:false|wrong))|假设(?:不成立|错误)"


def read_lines(problem: Reading, text: str, lines: Sequence[str], effort: Effort | None = None) -> list[WrittenLine]:
    """One for each line. What runs on over lines is all given to the first. Raises `Exhausted` past the deadline.

    `text` is the problem as it was typed.
    """
    written = [WrittenLine(line) for line in lines]
    fitting = [line if len(line) <= MAX_LINE_LENGTH else "" for line in lines]
    reader = _Reader(Board(problem, "\n".join((text, *fitting)), effort or Effort()), fitting)
    for row in rows_of(fitting):
        written[row.index] = reader.line(row, lines[row.index])
    for index, line in enumerate(lines):
        if len(line) > MAX_LINE_LENGTH:
            en, zh = "The line is too long: the limit is {} characters.", "这一行太长：最多{}个字符．"
            written[index] = WrittenLine(line, fault=(zh if reader.is_chinese(line) else en).format(MAX_LINE_LENGTH))
    return written


class _Reader:
    def __init__(self, board: Board, lines: Sequence[str]) -> None:
        self.board, self.cutter = board, Cutter(board)
        names = re.findall(rf"(?:△|triangles?) ?((?:{POINT}){{3}})", "\n".join(map(plain, lines)))
        corners = {frozenset(found): tuple(found) for name in names if len(set(found := re.findall(POINT, name))) == 3}
        board.triangles = [Polygon(points) for points in corners.values()]
        self.supposed: list[Fact] = []
        # What a line that ends in a comma leaves open for the next.
        self.pending: list[Reason] = []
        self.similarly = self.in_premises = False

    def is_chinese(self, line: str) -> bool:
        return bool(re.search(HAN, line)) or (self.board.lang == "zh" and not re.search("[a-z]{3}", line))

    def line(self, row: Row, typed: str) -> WrittenLine:
        statement = plain(row.statement)
        try:
            pieces = self._pieces(statement)
            if row.reason:
                clauses = [piece for piece in pieces if piece.is_clause and not piece.is_premise]
                self._cite(pieces, clauses, plain(row.reason))
        except Unread as unread:
            self.pending, self.similarly, self.in_premises = [], False, False
            return WrittenLine(typed, fault=self._fault(str(unread), typed))
        line = WrittenLine(typed, tuple(self._items(pieces)), self.similarly)
        runs_on = statement.endswith((",", ":", "中", "得"))
        self.pending = self.pending if runs_on else []
        self.in_premises &= runs_on
        self.similarly &= not pieces or (runs_on and all(piece.is_premise for piece in pieces))
        if not runs_on and re.search("[≅∼∴]|congruent|similar", statement):
            self.board.focus = []
        return line

    def _fault(self, words: str, typed: str) -> str:
        words = "".join(c if c.isprintable() else "\ufffd" for c in words.replace(ASIDE, ""))[:80]
        if numbered := re.search(r"∠ ?\d+(?![\d°])", self.board.lettered(words)):
            en = f'Say which angle {numbered[0]} is, for example "let {numbered[0]} = ∠ABC".'
            zh = f"请说明{numbered[0]}是哪个角，例如“记∠ABC为{numbered[0]}”．"
        elif new := self.board.new_points(words):
            en = f'Say what {new[0]} is, for example "let {new[0]} be the midpoint of AB".'
            zh = f"请说明点{new[0]}的位置，例如“取AB的中点{new[0]}”．"
        else:
            en = 'Say one thing at a time, for example "∠ABC = ∠ACB (base angles)".'
            zh = "请每句只说一件事，例如“∠ABC＝∠ACB（等边对等角）”．"
        return f"无法理解“{words}”．{zh}" if self.is_chinese(typed) else f'I could not read "{words}". {en}'

    def _items(self, pieces: Sequence[Piece]) -> Iterator[Claim | Drawn | Supposed]:
        for piece in pieces:
            if piece.drawn:
                yield piece.drawn
            if piece.is_supposed and piece.facts:
                self.supposed.append(piece.facts[0] if len(piece.facts) == 1 else AllOf(piece.facts))
                yield Supposed(self.supposed[-1], piece.is_general)
            else:
                yield from (Claim(fact, tuple(dict.fromkeys(piece.reasons)), piece.is_premise) for fact in piece.facts)

    def _pieces(self, statement: str) -> list[Piece]:
        text, asides = without_asides(statement)
        pieces: list[Piece] = []
        for sentence in sentences(text):
            parts = stretches(sentence)
            opened = len(pieces)
            for place, stretch in enumerate(parts):
                is_last = all(later.role in (Role.BY, Role.SINCE) for later in parts[place + 1 :])
                self._add(pieces, opened, stretch, asides, is_last)
            if self.pending and len(pieces) > opened and not statement.endswith((",", ":", "得")):
                pieces[-1].reasons += self.pending  # "AB = CD, by (3)."
                self.pending = []
        return pieces

    def _add(self, pieces: list[Piece], opened: int, stretch: Stretch, asides: list[str], is_last: bool) -> None:
        role = stretch.role
        if role is Role.AIM:
            del asides[: stretch.text.count(ASIDE)]
            return
        self.similarly |= role is Role.SIMILARLY
        self.in_premises = role in (Role.SINCE, Role.GIVEN) or (role is Role.PLAIN and self.in_premises)
        found = self._cut(stretch)
        concluded = [piece for piece in pieces[opened:] if not piece.is_premise][-1:]
        clauses = [piece for piece in found if piece.is_clause]
        looks_back = role in (Role.SINCE, Role.BY) and bool(concluded)
        looks_back &= stretch.is_trailing or (
            is_last and stretch.word.isascii() and len(clauses) < (role is Role.SINCE) + 1
        )
        is_cited = role is Role.BY and bool(found) and found[0].is_clause
        for place, piece in enumerate(found):
            if piece.is_aside:
                self._aside(pieces, asides.pop(0))
            elif not piece.is_clause:
                is_final = pieces[opened:] and place and not any(later.is_clause for later in found[place:])
                is_final = is_final and not re.search("ing\\b|[加减入理简]", piece.text)
                target = concluded[0].reasons if looks_back else pieces[-1].reasons if is_final else self.pending
                target += piece.reasons
            else:
                if piece.after_comma and piece is not clauses[0] and stretch.word.isascii() and stretch.word:
                    self.in_premises, is_cited = self.in_premises and looks_back, False  # "Since X, Y" concludes Y
                    role = Role.PLAIN if role is Role.GIVEN and is_last and ":" not in stretch.word else role
                piece.is_premise, piece.is_general = self.in_premises or is_cited, role is Role.GENERAL
                piece.is_supposed = role in (Role.SUPPOSE, Role.GENERAL)
                piece.reasons += [Reason(stretch.word.strip(" :"), kind="given")] * (role is Role.GIVEN)
                if not piece.is_premise and not (looks_back and stretch.is_trailing):
                    piece.reasons, self.pending = [*piece.reasons, *self.pending], []
                pieces.insert(_place(pieces, concluded[0]) if looks_back and piece.is_premise else len(pieces), piece)
        self.in_premises &= not stretch.word.isascii() or not stretch.word

    def _cut(self, stretch: Stretch) -> list[Piece]:
        text = stretch.text.strip(" ,")
        goals = tuple(goal for goal in self.board.problem.goals if not isinstance(goal, Find))
        if stretch.role is Role.SUPPOSE and goals and re.fullmatch(_THE_OPPOSITE, text):
            return [Piece(text, (Not(goals[0] if len(goals) == 1 else AllOf(goals)),))]
        if self.supposed and re.fullmatch(_REFUTED, text):
            last = self.supposed[-1]
            return [Piece(text, (last.fact if isinstance(last, Not) else Not(last),))]
        cites = stretch.role is Role.BY or (stretch.role is Role.SINCE and stretch.is_trailing)
        return self.cutter.pieces(stretch.text, cites=cites)

    def _aside(self, pieces: list[Piece], text: str) -> None:
        if pieces:
            self._cite(pieces, pieces[-1:], text)
        else:
            self.pending += self._cite(pieces, [], text)

    def _cite(self, pieces: list[Piece], clauses: Sequence[Piece], text: str) -> list[Reason]:
        """Gives a reason to some clauses. The facts that it quotes go before them, as premises."""
        if re.fullmatch(_SUPPOSING, text):
            for clause in clauses:
                clause.is_supposed = True
            return []
        if re.search(r"(?i)similarly|likewise|same argument|同理", text):
            self.similarly = True
        reasons, premises = self._cited(text)
        named = [reason for reason in reasons if reason.kind != "earlier"] or reasons
        for clause in clauses:
            clause.reasons += named
        at = _place(pieces, clauses[0]) if clauses else len(pieces)
        pieces[at:at] = premises
        return named

    def _cited(self, text: str) -> tuple[list[Reason], list[Piece]]:
        last = self.cutter.last
        bare, asides = without_asides(re.sub(r"(?<=[A-Z°\d]) (?:is|are|was) given\b", " (given)", text.strip(" .")))
        bare = re.sub(r"(?i)\b(?:since|because|as(?= [A-Z∠△]))\b|∵|因为|;|\.(?!\d)", ",", bare)
        bare = re.sub(r"(?i)^(?:by|from|using) |^(?:由|根据)", "", bare)
        reasons: list[Reason] = []
        premises: list[Piece] = []
        with suppress(Unread):
            found = self.cutter.pieces(bare, is_reason_only=True)
            for place, piece in enumerate(found):
                if piece.is_clause:
                    piece.is_premise = True
                    premises.append(piece)
                elif not piece.is_aside:
                    reasons += piece.reasons
                elif is_reason(aside := asides.pop(0)):
                    (premises[-1].reasons if place and found[place - 1].is_clause else reasons).extend(
                        reasons_in(aside)
                    )
        self.cutter.last = last
        return reasons or ([] if premises else list(reasons_in(text))), premises


def _place(pieces: Sequence[Piece], piece: Piece) -> int:
    return next(place for place, other in enumerate(pieces) if other is piece)
