"""A certificate's steps as the numbered lines of a proof.

Every line is a step that the kernel checked. Order facts are folded away, and a step that only
says an earlier one again, under other names, is cited as that one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from porism.proof.certificate import Certificate, Kind
from porism.proof.certificate import Step as Checked
from porism.proof.expansion import cleared
from porism.show.calculation import outline, words
from porism.show.formulas import say_point
from porism.show.report import Step
from porism.show.words import say
from porism.statement import (
    FALSE,
    AnyOf,
    Comparator,
    Comparison,
    Fact,
    Measure,
    Number,
    Predicate,
    Quantity,
    Relation,
    points_of,
    quantities,
)
from porism.theorems import Theorem, Use, theorems

P = Predicate
_SHORT = 3  # premises
_LINES = (P.COLLINEAR, P.BETWEEN, P.SAME_RAY)
_REASONS = {
    "given": ("given", "已知"),
    "figure": ("the order of the points", "点的位置关系"),
    "definition": ("by definition", "定义"),
    "midpoint": ("definition of a midpoint", "中点的定义"),
    "parallel": ("the same lines", "同一条直线"),
    "perpendicular": ("the same lines", "同一条直线"),
    "bisects": ("definition of a bisector", "角平分线的定义"),
    "isosceles": ("two equal sides", "等腰三角形的定义"),
    "touches": ("perpendicular to the radius at its end", "切线的判定定理"),
    "solving": ("solving the equation", "解方程"),
    "case": ("case {}", "情形{}"),
    "cases": ("in every case", "综合各种情形"),
    "both-ways": ("both directions", "两个方向都成立"),
    "suppose": ("suppose so", "假设"),
    "contradiction": ("these cannot all hold", "它们不能同时成立"),
    "chase": ("chasing directed angles", "有向角的计算"),
    "cross": ("cross-multiplying", "比例的基本性质"),
    "substitution": ("substitution", "等量代换"),
    "equation": ("algebra", "等式的性质"),
    "inequality": ("adding and substituting", "不等式的性质"),
    "proportion": ("proportion", "比例的性质"),
}


class _Citation(NamedTuple):
    fact: Fact
    line: _Line | None = None  # None for a given, or for what the picture shows
    first_said: Fact | None = None  # how it stood there, if the step only writes it another way
    is_evident: bool = False  # two names for the angle between one pair of lines


@dataclass(eq=False)
class _Line:
    claims: list[Fact]
    reason: str
    citations: list[_Citation] = field(default_factory=list)
    theorem: Theorem | None = None
    text: str = ""  # for a line of a calculation, which states no fact


def _size(fact: Fact) -> int:
    return len(cleared(fact)[0].terms) if isinstance(fact, Comparison) else 0


def _alike(first: Fact, second: Fact) -> bool:
    """Whether two facts have one form, so that a step between them only renames."""
    if isinstance(first, Relation) and isinstance(second, Relation):
        return first.predicate is second.predicate
    return _size(first) == _size(second) > 0


def _is_trivial(fact: Fact) -> bool:
    return isinstance(fact, Comparison) and not cleared(fact)[0]


def _is_bare_equality(fact: Fact) -> bool:
    """Whether it says that one measure is another, or a number."""
    if not isinstance(fact, Comparison) or fact.comparator is not Comparator.EQ:
        return False
    return all(isinstance(side, Quantity | Number) for side in (fact.left, fact.right))


def _case_numbers(steps: Sequence[Checked]) -> dict[int, str]:
    """For each supposition that is printed, its number: 1, 2, and 2.1 within 2."""
    numbers: dict[int, str] = {}
    spans: list[tuple[int, int, str]] = []
    for position in reversed(range(len(steps))):
        outer = next((f"{number}." for start, end, number in reversed(spans) if start < position <= end), "")
        printed = [case for case in steps[position].cases if not steps[case[0]].routine]
        for count, (start, end) in enumerate(printed, 1):
            numbers[start] = f"{outer}{count}" if steps[position].kind is Kind.CASES else ""
            spans += [(start, end, numbers[start])] * bool(numbers[start])
    return numbers


class _Printer:
    def __init__(self, certificate: Certificate, lang: str, own: Mapping[str, Theorem]) -> None:
        self.steps, self.lang, self.own = certificate.steps, lang, own
        self.lines: list[_Line] = []
        self.citations: list[list[_Citation]] = []  # how each step is cited
        self._by_instance: dict[tuple[str, tuple[str, ...]], _Line] = {}
        self._suppositions: set[_Line] = set()
        self._calculations: set[_Line] = set()
        self._case_numbers = _case_numbers(self.steps)
        ends = {end for step in self.steps for start, end in step.cases if not self.steps[start].routine}
        for position, step in enumerate(self.steps):
            self.citations.append(self._routine(step) if step.routine else self._cite(step))
            if position in ends and not (isinstance(step.claim, AnyOf) and step.claim.facts):
                self._conclude(position, in_case=True)
            elif position in certificate.conclusions:
                self._conclude(position)
        self._fold_lemmas()

    def _reason(self, name: str) -> str:
        return _REASONS[name][self.lang == "zh"]

    def _gathered(self, uses: Iterable[int]) -> list[_Citation]:
        return list(dict.fromkeys(citation for use in uses for citation in self.citations[use]))

    def _line(self, claim: Fact, reason: str, citations: list[_Citation]) -> list[_Citation]:
        for line in self.lines if citations else ():
            if (line.claims, line.citations) == ([claim], citations):
                return [_Citation(claim, line)]
        self.lines.append(_Line([claim], reason, citations))
        return [_Citation(claim, self.lines[-1])]

    def _routine(self, step: Checked) -> list[_Citation]:
        """Nothing, unless it stands on a line that shows three points to be collinear."""
        if (
            step.kind is not Kind.DEFINITION
            or not isinstance(step.claim, Relation)
            or step.claim.predicate not in _LINES
        ):
            return []
        cited = self._gathered(step.uses)
        return [c for c in cited if c.line and isinstance(c.fact, Relation) and c.fact.predicate is P.COLLINEAR]

    def _cite(self, step: Checked) -> list[_Citation]:
        if step.kind in (Kind.GIVEN, Kind.CONSTRUCTION):
            return [_Citation(step.claim)]
        if step.kind in (Kind.THEOREM, Kind.POSTULATE):
            return self._theorem(step)
        if step.kind is Kind.COORDINATES:
            return self._calculation(step)
        if step.kind is Kind.SUPPOSE:
            number = self._case_numbers[len(self.citations)]
            supposed = self._line(
                step.claim, self._reason("case").format(number) if number else self._reason("suppose"), []
            )
            self._suppositions.add(self.lines[-1])
            return supposed
        if step.kind in (Kind.CASES, Kind.BOTH_WAYS) and not all(self.steps[start].routine for start, _ in step.cases):
            ends = self._gathered(end for start, end in step.cases if not self.steps[start].routine)
            return self._line(step.claim, self._reason(step.kind), ends)
        cited = self._gathered([*step.uses, *(end for _, end in step.cases)])
        if step.kind is Kind.CHASE:
            cited = [citation for citation in cited if not _is_position(citation)]
            if len(cited) > 1:
                return self._line(step.claim, self._reason("chase"), cited)
            return [_Citation(step.claim, cited[0].line if cited else None, is_evident=not cited)]
        if step.kind in (Kind.COMBINATION, Kind.PRODUCT):
            cited = [citation for citation in cited if not _is_position(citation)]
            if not cited or (len({c.line for c in cited}) == 1 and _is_same_number(step.claim, cited)):
                return [_Citation(step.claim, cited[0].line if cited else None)]
            if len(cited) != 1 or _size(cited[0].fact) not in (0, _size(step.claim)) or step.kind is Kind.PRODUCT:
                return self._line(step.claim, self._arithmetic(step, cited), cited)
        if step.claim == FALSE:
            return cited
        if len(cited) == 1:
            earlier = cited[0].first_said or cited[0].fact
            rewritten = step.kind is Kind.DEFINITION and _alike(earlier, step.claim)
            return [_Citation(step.claim, cited[0].line, earlier if rewritten else None, cited[0].is_evident)]
        if _is_trivial(step.claim):
            return [_Citation(step.claim)]
        return (
            [c for c in cited if not _is_position(c)]
            if any(c.line for c in cited) or not cited
            else [_Citation(step.claim)]
        )

    def _calculation(self, step: Checked) -> list[_Citation]:
        """Its last line states the goals that it leads to, as they are reached."""
        working = [_Line([], reason, text=claim) for claim, reason in outline(step, self.lang)]
        cited = [_Citation(step.claim, line) for line in working]
        last = _Line([], words("result", self.lang), [*cited, *(c for c in self._gathered(step.uses) if c.line)])
        self.lines += [*working, last]
        self._calculations.add(last)
        return [_Citation(step.claim, last)]

    def _arithmetic(self, step: Checked, cited: list[_Citation]) -> str:
        if step.claim == FALSE:
            return self._reason("contradiction")
        if not isinstance(step.claim, Comparison) or step.claim.comparator is not Comparator.EQ:
            return self._reason("inequality")
        if step.kind is Kind.PRODUCT and len(cited) == 1:
            return self._reason("cross")
        if sum(not _is_bare_equality(citation.fact) for citation in cited) <= (not _is_bare_equality(step.claim)):
            return self._reason("substitution")
        divides = any(isinstance(said := c.first_said or c.fact, Comparison) and cleared(said)[1] for c in cited)
        return self._reason("proportion" if step.kind is Kind.PRODUCT and divides else "equation")

    def _theorem(self, step: Checked) -> list[_Citation]:
        theorem = (theorems() if step.kind is Kind.THEOREM else self.own)[step.rule]
        count = len(theorem.given)
        cited = [c for c in self._gathered(step.uses[:count]) if c.line or not _is(c.fact, P.ON_CIRCLE, P.CONCYCLIC)]
        cited += [
            c for c in self._gathered(step.uses[count:]) if c.line and c not in cited and _is(c.fact, P.COLLINEAR)
        ]
        if theorem.name == "directed-sines" and all(citation.is_evident for citation in cited):
            return []
        if theorem.quiet:
            lines = [citation for citation in cited if citation.line]
            if Use.RESTATE in theorem.uses and (not count or len(lines) > 1):
                return lines
            if len(lines) == 1 and count and not _is_position(_Citation(theorem.given[0])):
                return [_Citation(step.claim, lines[0].line)]
            ordinal = count and _is_position(_Citation(theorem.given[0]))
            return [_Citation(step.claim), *(c for c in lines if _is(c.fact, P.COLLINEAR) or not ordinal)]
        line = self._by_instance.get((step.rule, step.points))
        if line is None:
            line = self._by_instance[step.rule, step.points] = _Line([], theorem.words[self.lang], cited, theorem)
            self.lines.append(line)
        line.claims += [step.claim] * (step.claim not in line.claims)
        return [_Citation(step.claim, line)]

    def _conclude(self, end: int, *, in_case: bool = False) -> None:
        """Sees that the goal is the claim of a line, in its own words."""
        step, cited = self.steps[end], self.citations[end]
        if calculated := next((c.line for c in cited if c.line in self._calculations), None):
            calculated.claims += [step.claim] * (step.claim not in calculated.claims)
            self.citations[end] = [_Citation(step.claim, calculated)]
            return
        line = cited[0].line if len(cited) == 1 else None
        opened = max((i for i, each in enumerate(self.lines) if each in self._suppositions), default=-1)
        if line and step.claim in line.claims and (not in_case or line in self.lines[opened + 1 :]):
            return
        last = line in self.lines[-1:] and line not in self._suppositions
        if line and last and len(line.claims) == 1 and _alike(line.claims[0], step.claim):
            line.claims = [step.claim]
            return
        cited = self._gathered(step.uses) if line or step.kind is Kind.DEFINITION else cited
        reason = "given" if step.kind is Kind.GIVEN else "figure" if step.routine or not cited else "definition"
        if step.kind is Kind.CASES and isinstance(step.claim, AnyOf):
            reason = "solving"
        if step.claim == FALSE and cited:
            reason = "contradiction"
        if reason == "definition" and isinstance(step.claim, Comparison):
            reason = "substitution"
        if reason == "definition" and isinstance(step.claim, Relation) and step.claim.predicate in _REASONS:
            reason = step.claim.predicate
        self.citations[end] = self._line(
            step.claim, self._reason(reason), [c for c in cited if c.fact != step.claim or c.line]
        )

    def _fold_lemmas(self) -> None:
        """Writes an angle sum, or the like, into the one short line that uses it, as a teacher would."""
        users = Counter(cited for line in self.lines for cited in {citation.line for citation in line.citations})
        for line in [line for line in self.lines if line.theorem is None and 1 < len(line.citations) <= _SHORT]:
            lemmas = [c.line for c in line.citations if c.line and c.line.theorem and Use.CHASE in c.line.theorem.uses]
            if len(lemmas) == 1 and users[lemma := lemmas[0]] == 1 and _size(lemma.claims[0]) > 2:
                others = [citation for citation in line.citations if citation.line is not lemma]
                line.citations = list(dict.fromkeys([*lemma.citations, _Citation(lemma.claims[0]), *others]))
                line.reason = lemma.reason
                self.lines.remove(lemma)

    def worded(self) -> list[Step]:
        number = {line: position for position, line in enumerate(self.lines, 1)}
        found = []
        for line in self.lines:
            uses = tuple(dict.fromkeys(number[c.line] for c in line.citations if c.line))
            because = dict.fromkeys(
                f"({number[c.line]})" if c.line and (self.lang == "en" or c.line.text) else self._premise(c, line)
                for c in line.citations
            )
            claim = ("，" if self.lang == "zh" else ", ").join(_said(claim, self.lang) for claim in line.claims)
            found.append(Step(line.text or claim, line.reason, uses, tuple(because), self._block(line)))
        return found

    def _premise(self, citation: _Citation, line: _Line) -> str:
        """A theorem's measures are named as it takes them; anything else as it was said before."""
        as_taken = line.theorem and isinstance(citation.fact, Comparison)
        fact = citation.fact if as_taken else citation.first_said or citation.fact
        if self.lang == "zh" and isinstance(fact, Comparison) and _is_trivial(fact):
            angle = any(quantity.measure is Measure.ANGLE for quantity in quantities(fact.left))
            return f"{say(fact, self.lang)}（公共{'角' if angle else '边'}）"
        return _said(fact, self.lang)

    def _block(self, line: _Line) -> str:
        claim = next(iter(line.claims), None)
        if (
            self.lang != "zh"
            or not line.theorem
            or not isinstance(claim, Relation)
            or claim.predicate is not P.CONGRUENT
        ):
            return ""
        names = [say_point(point) for point in claim.points]
        return f"在△{''.join(names[:3])}和△{''.join(names[3:])}中"


def _said(fact: Fact, lang: str) -> str:
    """In a chase, a line counts as parallel to itself, as the note on directed angles says."""
    if isinstance(fact, Relation) and fact.predicate is P.ALIGNED and len(set(fact.points)) == 4:
        return say(Relation(P.PARALLEL, fact.points), lang)
    return say(fact, lang)


def _is_same_number(claim: Fact, cited: list[_Citation]) -> bool:
    """Whether the claim and its two premises are all links of one chain, such as ∠A = ∠B = 90°."""
    links = [claim, *(citation.fact for citation in cited)]
    numbers = [link.right for link in links if isinstance(link, Comparison) and isinstance(link.right, Number)]
    return len(cited) == len(numbers) == 2 and numbers[0] == numbers[1] and all(map(_is_bare_equality, links))


def _is(fact: Fact, *predicates: Predicate) -> bool:
    return isinstance(fact, Relation) and fact.predicate in predicates


def _is_position(citation: _Citation) -> bool:
    """Whether it is a given that the picture shows, which a teacher would not cite."""
    shown = (*_LINES, P.DISTINCT, P.TRIANGLE, P.SAME_SIDE, P.OPPOSITE_SIDES, P.INSIDE_ANGLE, P.INSIDE, P.CONVEX)
    is_line = _is(citation.fact, P.ALIGNED) and len(points_of(citation.fact)) < 4
    return not citation.line and (is_line or _is(citation.fact, *shown))


def proof_lines(
    certificate: Certificate, lang: str, own: Mapping[str, Theorem]
) -> tuple[list[Step], list[tuple[Fact, ...]]]:
    """The lines, and for each the facts that it shows. `own` are the teacher's theorems, by name."""
    printer = _Printer(certificate, lang, own)
    return printer.worded(), [tuple(line.claims) for line in printer.lines]
