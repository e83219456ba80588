"""Whether a clause gives or asks. No given may come to bear on a goal that the text set without it."""

from __future__ import annotations

from porism.read.interpreting.interpret import carry_out, gathered, measured
from porism.read.meaning.amounts import IN_TURN, amount
from porism.read.meaning.lexicon import (
    DEMANDS,
)
from porism.read.meaning.scene import Scene
from porism.read.meaning.syntax import Clause
from porism.read.meaning.things import require
from porism.statement import (
    AllOf,
    Find,
    points_of,
)

ONE_AT_A_TIME = (
    "A problem whose parts have givens of their own is not supported. Give one part at a time, with its givens first.",
    "暂不支持各小问另有条件的题目．请每次输入一问，并把条件写在结论之前．",
)
_FOLLOWS = (
    'This is said to follow, so it is no given. Put it after "Prove that", or leave it out.',
    "这是推出的结论，不能当作已知条件．请写在“求证”之后，或者删去．",
)
_SAYS_NOTHING = (
    'Nothing is said of this on its own. Write each relation in full, for example "AB = 2EF and AB = 2GH".',
    "题目没有单独说明它．请把每个关系式写完整，例如“AB＝2EF，AB＝2GH”．",
)


def _link(scene: Scene, act: str) -> None:
    """Moves between givens and goals."""
    if act == "prove":
        require(scene.mode != "proviso", *ONE_AT_A_TIME)
        scene.mode = "goal"
    elif act in ("suppose", "if") and scene.mode in ("goal", "asked"):
        require(act == "suppose" or not scene.goals, *ONE_AT_A_TIME)  # "if" looks forward, to another goal
        scene.mode = "proviso" if scene.goals else "antecedent"
    elif act == "then":
        require(scene.mode != "proviso", *ONE_AT_A_TIME)
        scene.mode = "goal" if scene.mode == "antecedent" else scene.mode
    elif act == "stop" and scene.goals:
        scene.mode = "closed"
    elif act == "item":
        if scene.goals:
            require(not scene.part_has_givens, *ONE_AT_A_TIME)
            scene.mode = "goal" if not isinstance(scene.goals[-1], Find) else "closed"
        if scene.givens:
            scene.part += 1


def _keep_claims_apart(scene: Scene, link: Clause) -> None:
    """In "prove that X if P and Y if Q", the second "if" shows that Y is a claim, and no part of P."""
    words = [saying.verb for saying in link.sayings]
    scene.mentioned += [(word, []) for word in words]
    if scene.mode != "proviso":
        scene.has_condition = False
    elif {"if", "when"} & set(words):
        require(not scene.has_condition, *ONE_AT_A_TIME)
        scene.has_condition = True


def _give(scene: Scene, clause: Clause) -> None:
    link = scene.mentioned[-1][0] if scene.mentioned and scene.mode == "given" else ""
    givens, labels = len(scene.givens), len(scene.labels)
    placed = {p for fact in scene.givens for p in points_of(fact)}
    carry_out(scene, clause)
    new = set(scene.named) - scene.known
    scene.introduced |= new
    if new - placed or len(scene.labels) > labels:
        return
    if len(scene.givens) > givens:
        require(link != "follows" or clause.act == "mention", *_FOLLOWS)
        if clause.phrases and link not in ("if", "and"):  # after an "if", it may be that one's conclusion
            scene.mentioned.append(("unlinked", []))
    elif scene.strays[-1]:  # it is the loose end of a list
        require(clause.phrases[0].noun not in ("angle", "segment", "side", "line", "ray", "and"), *_SAYS_NOTHING)


def _keep_lists_whole(scene: Scene, clause: Clause) -> None:
    """In "AB and CD exceed side EF and side GH", neither AB nor side GH may pass for a clause of its own."""
    is_stray = clause.act == "mention" and bool(clause.sayings)
    require(not (is_stray and scene.list_may_go_on), *IN_TURN)
    scene.list_may_go_on = False
    scene.strays = (scene.strays[-1], is_stray)


def perform(scene: Scene, clause: Clause) -> None:
    """Adds what a clause gives or asks to the scene, or raises Misfit."""
    scene.known = frozenset(scene.named)
    if clause.act != "remember":
        _keep_lists_whole(scene, clause)
    if clause.act in ("pause", "stop", "prove", "suppose", "if", "then", "item"):
        for setting in clause.phrases:  # "Prove that in triangle ABC, …"
            perform(scene, Clause("mention", (setting,)))
        _link(scene, clause.act)
        _keep_claims_apart(scene, clause)
    elif clause.act in DEMANDS:
        DEMANDS[clause.act](scene, clause)
    elif clause.act == "claim":
        _link(scene, "prove")
        perform(scene, clause.clauses[0])
        _link(scene, "stop")
    elif clause.act == "find":
        require(scene.mode != "proviso", *ONE_AT_A_TIME)
        scene.mode = "goal"
        for phrase in clause.phrases:
            scene.goals += [Find(amount(scene, thing)) for thing in measured(scene, phrase)]
        scene.mode = "asked"
    elif scene.mode == "goal":
        claim = gathered(scene, clause)
        scene.goals += claim.facts if isinstance(claim, AllOf) else [claim]
    else:
        require(scene.mode != "closed" and not (scene.goals and scene.part), *ONE_AT_A_TIME)
        require(scene.mode != "asked")
        scene.part_has_givens |= scene.part > 0
        _give(scene, clause)
