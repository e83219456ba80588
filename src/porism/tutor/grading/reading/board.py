"""The figure as a proof has left it so far, and what a clause claims of it or adds to it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from porism.read.cleaning.normalise import spelled
from porism.read.errors import Unreadable
from porism.read.interpreting.finish import finish
from porism.read.language import Language
from porism.read.meaning.guesses import Guess
from porism.read.meaning.known import key
from porism.read.meaning.scene import P, Scene
from porism.read.meaning.things import Misfit, Polygon, Round, Straight
from porism.read.parsing.chart import TooIntricate
from porism.read.parsing.tokens import tokenise
from porism.read.prose.refusals import Source
from porism.read.prose.search import TIE, Search, Stuck
from porism.read.record import Reading
from porism.reason.effort import Effort
from porism.statement import (
    Comparator,
    Comparison,
    Fact,
    Find,
    NotationError,
    Point,
    Relation,
    Statement,
    parse_goal,
    points_of,
    rename,
    write,
)
from porism.tutor.grading.lines import Drawn
from porism.tutor.grading.reading.patterns import HAN, POINT

MAX_LETTERS = 40  # such as x or π, in one clause; the ways of reading a row of them as a product grow fast
_NUMBERED = r"(?:∠|\b[Aa]ngle) ?(\d{1,2})(?![\d°A-Za-z]|\.\d)"


class Said(NamedTuple):
    """What a clause says, and the scene in which it has been said."""

    claims: tuple[Fact, ...]
    drawn: Drawn | None = None
    scene: Scene | None = None  # if it changed


def _scene_of(statement: Statement) -> Scene:
    scene = Scene()
    scene.givens, scene.named, scene.drawn = list(statement.givens), list(statement.points), list(statement.drawn)
    scene.introduced = frozenset(scene.named)
    scene.polygons = [Polygon(points) for points in statement.polygons]
    scene.circles = [Round(circle.centre, circle.through) for circle in statement.circles]
    scene.labels = {line.name: Straight(*line.through) for line in statement.lines}
    scene.labels |= {c.name: Round(c.centre, c.through) for c in statement.circles if c.name}
    return scene


def _renamed(pair: tuple[Point, Point], names: dict[Point, Point]) -> tuple[Point, Point]:
    return names.get(pair[0], pair[0]), names.get(pair[1], pair[1])


def _is_only_a_mention(fact: Fact) -> bool:
    """To speak of △ABC is not to claim anything."""
    return isinstance(fact, Relation) and fact.predicate in (P.TRIANGLE, P.CONVEX, P.DISTINCT)


class Board:
    def __init__(self, problem: Reading, text: str, effort: Effort) -> None:
        self.effort = effort
        self.lang: Language = problem.lang
        self.problem = problem.statement
        self.scene = _scene_of(problem.statement)
        self.focus: list[Polygon] = []  # after "in △ABD", where ∠A is sought first
        self.triangles: list[Polygon] = []  # all that the proof names, where it is sought last
        self.angles: dict[str, str] = {}  # the letters of ∠1
        for note in problem.notes:
            if named := re.fullmatch(r"∠(\d+)(?: is |即)∠(.+)[.．]", note):
                self.angles[named[1]] = named[2]
        self._recall_letters(problem.notes)
        self._taken = set(re.findall(POINT, spelled(text).text))

    def _recall_letters(self, notes: Sequence[str]) -> None:
        """The problem's own x was solved for as it was read, and a note says what it is."""
        for note in notes:
            if letter := re.fullmatch(r"([a-zα-ω])(?: is read as |按)(.+?)(?:\.|理解．)", note):
                with suppress(NotationError):
                    if isinstance(asked := parse_goal(f"find {letter[2]}"), Find):
                        self.scene.givens.append(Comparison(self.scene.unknown(letter[1]), Comparator.EQ, asked.term))

    def new_points(self, text: str) -> list[Point]:
        names = (
            token.name for token in tokenise(re.sub(r"S(?= ?[△(▱\u4e00-\u9fff])", "", text)) if token.kind == "name"
        )
        return [point for name in names for point in name if point not in self.scene.named]

    def new_letters(self, text: str) -> list[str]:
        letters = [token.name[0] for token in tokenise(text) if token.kind == "label"]
        return [letter for letter in letters if letter not in self.scene.unknowns and letter not in self.scene.labels]

    def lettered(self, text: str) -> str:
        """With the letters of each numbered angle that has been explained."""
        return re.sub(_NUMBERED, lambda m: f"∠{self.angles[m[1]]}" if m[1] in self.angles else m[0], text)

    def adopt(self, said: Said) -> None:
        self.scene = said.scene or self.scene

    def claimed(self, text: str) -> Said | None:
        """The facts that a clause claims of points that are already there."""
        for polygons in self._settings():
            if said := self._read(text, "goal", polygons):
                return said
        return None

    def constructed(self, text: str) -> Said | None:
        """What a clause asks of its new points, and the letters that it gives a meaning."""
        return self._read(text, "given", self.scene.polygons)

    def _settings(self) -> Iterator[list[Polygon]]:
        """The polygons that "∠A" and "the median" may refer to."""
        others = [g for g in self.scene.polygons if all(set(g.points) != set(f.points) for f in self.focus)]
        yield self.focus + others
        if self.focus and others:
            yield self.focus

    def _read(self, text: str, mode: str, polygons: Sequence[Polygon]) -> Said | None:
        self.effort.spend(0)
        text = self.lettered(text)
        lang: Language = "zh" if re.search(HAN, text) else "en" if re.search("[a-z]{2}", text) else self.lang
        start = self.scene.copy()
        start.mode, start.polygons = mode, list(polygons)
        start.foreseen = tuple(g for g in self.triangles if set(g.points) <= set(start.named))
        try:
            tokens = tokenise(text)
            if sum(token.kind == "label" for token in tokens) + text.count("π") > MAX_LETTERS:
                return None
            Source(text, lang).check_tokens(tokens)
            parses = list(Search(tokens, lang).readings(start)) if tokens else []
            cheapest = min((parse.cost for parse in parses), default=0.0)
            found = [self._said(parse.scene, mode) for parse in parses if parse.cost <= cheapest + TIE]
        except (Stuck, Misfit, TooIntricate, Unreadable, NotationError):
            return None
        contents = {frozenset(map(key, (*s.claims, *(s.drawn.facts if s.drawn else ())))) for s in found if s}
        return found[0] if len(contents) == 1 else None

    def _said(self, scene: Scene, mode: str) -> Said | None:
        fresh = [point for point in scene.named if point not in self.scene.named]
        if any(isinstance(goal, Find | Guess) for goal in scene.goals) or (fresh if mode == "goal" else scene.goals):
            return None
        old = {key(fact) for fact in (*self.scene.givens, *finish(self.scene.copy()).givens)}
        after = finish(scene.copy())
        names = dict(zip(after.unnamed, self._spare_names(after), strict=False))
        added = [rename(fact, names) for fact in after.givens[:-1] if key(fact) not in old]
        goals = [rename(goal, names) for goal in after.goals if not isinstance(goal, Find)]
        for fact in (*added, *goals):
            parse_goal(write(fact))  # refuses a formula that is too deep for the judge
        new = (*fresh, *names.values())
        defines = [letter for letter in scene.unknowns if letter not in self.scene.unknowns] * (mode == "given")
        of_old = [fact for fact in added if not set(new) & set(points_of(fact))]
        of_old = [fact for fact in of_old if not _is_only_a_mention(fact)]
        demands = [fact for fact in added if set(new) & set(points_of(fact))]
        if mode == "given" and not defines:  # "draw the median AD ⊥ BC" asks it of old points
            demands, of_old = demands + of_old, []
        if mode == "goal" and not goals and not scene.mentioned:
            return None
        drawn = Drawn(new, tuple(demands)) if new or (mode == "given" and not defines) else None
        if not drawn and not defines:
            return Said((*of_old, *goals))
        following = self.scene.copy()
        following.named += new
        following.introduced = frozenset(following.named)
        following.givens += [*demands, *self._definitions(scene, defines)]
        following.unknowns = {k: v for k, v in scene.unknowns.items() if k in self.scene.unknowns or k in defines}
        following.drawn += [(names.get(a, a), names.get(b, b)) for a, b in after.drawn]
        following.circles = [Round(*(names.get(p, p) for p in (c.centre, c.through))) for c in after.circles]
        following.labels |= {k.name: Straight(*_renamed(k.through, names)) for k in after.lines}
        finish(following.copy())  # so that a later line is not refused for this one's fault
        return Said((*of_old, *goals), drawn, following)

    def _definitions(self, scene: Scene, letters: Sequence[str]) -> Iterator[Fact]:
        """The first equation that ties each new letter to the figure."""
        for letter in letters:
            tying = [fact for fact in scene.givens if scene.unknowns[letter].points[0] in points_of(fact)]
            yield from tying[:1]

    def _spare_names(self, statement: Statement) -> Iterator[Point]:
        """For points that a clause needs and does not name, such as the foot in "the distance from D to AB"."""
        return (name for n in count(1) if (name := f"X{n}") not in statement.points and name not in self._taken)
