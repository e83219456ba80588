"""Reads one run of English or Chinese, with no parts, into one statement."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from porism.read.cleaning.marked import Marked
from porism.read.errors import Unreadable
from porism.read.interpreting.finish import finish
from porism.read.language import language_of
from porism.read.meaning.guesses import Guess
from porism.read.meaning.known import key
from porism.read.meaning.presumptions import presume_places
from porism.read.meaning.scene import Scene
from porism.read.meaning.things import Misfit, Polygon, Round, Straight
from porism.read.parsing.chart import TooIntricate
from porism.read.parsing.tokens import BREAK, Token, tokenise, tokens_of
from porism.read.prose.refusals import Source
from porism.read.prose.search import TIE, Search, Stuck, foreseen_polygons
from porism.read.record import Reading, RivalReadings, Unplaced
from porism.statement import NotationError, Statement, parse_goal, points_of, write

# Words that make a first line more than a title.
_TELLING = (
    r"\b(?:is|are|be|has|have|let|given|if|assume|suppose|with|all|lies?|not?)\b|[=<>≤≥≠∥⊥∠△°是为在设若有均都]|已知"
)
_QUALITIES = r"acute|obtuse|right|isosceles|equilateral|regular|cyclic|equal|锐角|钝角|直角|等腰|等边|相等"


class _Rivals(Exception):
    def __init__(self, refusal: Unreadable, scenes: Sequence[Scene]) -> None:
        super().__init__(refusal, scenes)
        self.refusal, self.scenes = refusal, scenes


def read_passage(source: Source, marked: Marked, goal: str | None = None, goal_required: bool = True) -> Reading:
    try:
        scene = _scene(source, tokens_of(marked))
    except _Rivals as rivals:
        error = RivalReadings(*rivals.refusal.args)
        with suppress(Unreadable):
            error.readings = tuple(_reading(source, scene) for scene in rivals.scenes)
        raise error from None
    if goal is not None:
        refuse_second_goal(source, bool(scene.goals))
        scene = _with_goal(scene, goal)
    return _reading(source, scene, goal_required)


def refuse_second_goal(source: Source, has_goal: bool) -> None:
    if has_goal:
        raise Unreadable(
            source.pick(
                "The text has a goal of its own. Remove it, or do not give another.",
                "题目本身已有结论．请删去它，或者不要另给结论．",
            )
        )


def _scene(source: Source, tokens: Sequence[Token]) -> Scene:
    if not tokens:
        raise Unreadable('The text is empty. Give a problem, such as "In triangle ABC, AB = AC. Prove that ∠B = ∠C."')
    scene = Scene(foreseen_polygons(tokens))
    try:
        return _read_into(scene, source, tokens)
    except Unreadable:
        title, rest = _split_title(source, tokens)
        if not title:
            raise
    scene.note(f'The first line, "{title}", is taken as a title.', f"第一行“{title}”按标题处理．")
    return _read_into(scene, source, rest)


def _split_title(source: Source, tokens: Sequence[Token]) -> tuple[str, Sequence[Token]]:
    """A short first line that says nothing of the problem's points, and the tokens after it."""
    second = next((i for i, token in enumerate(tokens) if i and token.opens_line), 0)
    first, rest = tokens[:second], tokens[second:]
    if not first:
        return "", tokens
    title = source.text[first[0].start : rest[0].start].strip()
    points = {p for token in rest for p in token.name if token.kind == "name"}
    names_points = any(token.kind == "name" and set(token.name) <= points for token in first)
    heading = title.startswith("#") or re.search(
        r"(?i)exercise|problem|chapter|worksheet|homework|练习|作业|习题|专题", title
    )
    tells = re.search(_TELLING, title.lower()) or (re.search(_QUALITIES, title.lower()) and not heading)
    is_title = len(title) <= 80 and not names_points and not tells and title[-1] not in ",，"
    return (title, rest) if is_title else ("", tokens)


def _read_into(scene: Scene, source: Source, tokens: Sequence[Token]) -> Scene:
    source.check_tokens(tokens)
    try:
        readings = list(Search(tokens, source.lang).readings(scene))
    except TooIntricate:
        raise source.too_long("a few dozen names or terms in one sentence", "每句几十个名称或项") from None
    except Stuck as stuck:
        unbroken = [token for token in tokens if token.word != BREAK]
        joins_formulas = any(t.word == BREAK and tokens[i - 1].kind == "number" for i, t in enumerate(tokens))
        if len(unbroken) == len(tokens) or joins_formulas:
            raise source.explain(tokens, stuck) from None
        return _read_into(scene, source, unbroken)
    cheapest = min(parse.cost for parse in readings)
    best, *rivals = (parse for parse in readings if parse.cost <= cheapest + TIE)
    for rival in rivals:
        if all(_content(rival.scene, order) != _content(best.scene, order) for order in (False, True)):
            differing = [span for span in best.clauses if span not in rival.clauses]
            refusal = source.refuse(
                tokens[differing[0][0]].start,
                tokens[differing[-1][1] - 1].end,
                "This can be read in two ways. Split it into shorter sentences, each ending in a full stop.",
                "这段话有两种理解．请拆成几句，并用句号或分号隔开．",
            )
            scenes = {_content(parse.scene, True): parse.scene for parse in (best, *rivals)}
            raise _Rivals(refusal, list(scenes.values()))
    return best.scene


def _content(scene: Scene, in_order: bool) -> object:
    """What a reading says. Sorting its givens first settles which point each circle is named after."""
    scene = scene.copy()
    if in_order:
        scene.givens.sort(key=repr)
    try:
        statement = finish(scene)
    except Misfit:
        return None
    return frozenset(map(key, statement.givens)), statement.goals


def _with_goal(scene: Scene, goal: str) -> Scene:
    source = Source(goal, language_of(goal))
    source.check_length()
    tokens = tokenise(goal)
    scene = scene.copy()
    scene.mode = "goal"
    try:
        return _read_into(scene, source, tokens) if tokens else scene
    except _Rivals as rivals:
        raise rivals.refusal from None


def with_goal_in_words(facts: Statement, goal: str) -> Reading:
    source = Source(goal, language_of(goal))
    refuse_second_goal(source, bool(facts.goals))
    scene = Scene()
    scene.givens, scene.named, scene.drawn = list(facts.givens), list(facts.points), list(facts.drawn)
    scene.introduced = frozenset(facts.points)
    scene.polygons = [Polygon(points) for points in facts.polygons]
    scene.circles = [Round(circle.centre, circle.through) for circle in facts.circles]
    scene.labels = {line.name: Straight(*line.through) for line in facts.lines}
    scene.labels |= {circle.name: Round(circle.centre, circle.through) for circle in facts.circles if circle.name}
    asked = _reading(source, _with_goal(scene, goal))
    # Formal input takes none of the school conventions, so its givens stay exactly as they were.
    old = {key(fact) for fact in finish(scene.copy()).givens}
    added = tuple(fact for fact in asked.statement.givens[:-1] if key(fact) not in old)
    statement = Statement(
        facts.givens + added,
        asked.statement.goals,
        asked.statement.drawn,
        facts.polygons,
        facts.lines,
        asked.statement.circles,
        facts.unnamed + asked.statement.unnamed,
    )
    return Reading(statement, source.lang, asked.notes)


def _reading(source: Source, scene: Scene, goal_required: bool = True) -> Reading:
    if goal_required and not scene.goals:
        raise Unreadable(
            source.pick(
                'The text asks for nothing. End it with a goal, such as "Prove that AB = AC." or "Find ∠ABC."',
                "题目没有结论．请在末尾写明，例如“求证：AB＝AC．”或“求∠ABC的度数．”",
            )
        )
    try:
        presumed = _presumed(scene.copy())
        statement = finish(scene)
        for fact in (*statement.givens, *statement.goals):
            parse_goal(write(fact.facts[-1] if isinstance(fact, Guess) else fact))
    except Misfit as misfit:
        raise Unreadable(misfit.advice[source.lang]) from None
    except NotationError:
        raise source.too_long("about a hundred terms in one formula", "每个式子约一百项") from None
    notes = tuple(dict.fromkeys(source.pick(*note) for note in scene.notes))
    reading = Reading(statement, source.lang, notes, presumed=tuple(f for f in statement.givens if key(f) in presumed))
    placed = {p for fact in statement.givens[:-1] for p in points_of(fact)} | scene.introduced
    for point in (p for goal in statement.goals for p in points_of(goal) if p not in placed):
        at = max(source.text.rfind(point[0]), 0)
        en = f'Nothing says what {point} is. Place it before the goal, for example "{point} is the midpoint of AB".'
        zh = f"题目没有说明点{point}的位置．请在结论之前说明，例如“{point}是AB的中点”．"
        if not statement.givens[:-1]:
            en = "Nothing is given: the claim leans on a picture or an earlier problem. Describe that figure first."
            zh = "题目没有给出条件，结论依赖于图形或前面的题目．请先用文字说明图形．"
        if point[0] not in source.text:
            raise Unreadable(source.pick(en, zh))
        unplaced = Unplaced(*source.refuse(at, at + 1, en, zh).args)
        unplaced.reading = reading
        raise unplaced
    return reading


def _presumed(scene: Scene) -> set[object]:
    stated = len(scene.givens)
    presume_places(scene)
    return set(map(key, scene.givens[stated:]))
