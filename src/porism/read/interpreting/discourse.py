"""Clauses that steer a text: "if…, then…" with no "prove", "that is", "X implies Y", and letters defined in words."""

from __future__ import annotations

from itertools import pairwise

from porism.read.interpreting.interpret import denote, measured
from porism.read.interpreting.steering import ONE_AT_A_TIME, perform
from porism.read.meaning.amounts import amount
from porism.read.meaning.lexicon import LINE, act
from porism.read.meaning.scene import Scene
from porism.read.meaning.syntax import Clause
from porism.read.meaning.things import Extent, Straight, only, require
from porism.statement import equal


@act("remember", demand=True)
def remember(scene: Scene, clause: Clause) -> None:
    """Keeps a word that later ones depend on: "and", "hence", or a mention of the picture."""
    word = clause.sayings[0].verb
    require(word != "and that" or not scene.has_condition, *ONE_AT_A_TIME)  # it goes back to "prove"
    scene.mentioned.append((word, []))


@act("conclude", demand=True)
def conclude(scene: Scene, clause: Clause) -> None:
    """The last clause of a text that asks for nothing is its claim, after "then" or after clauses under "if"."""
    require(scene.mode == "given" and not scene.goals and scene.named and not scene.part)
    words = [word for word, _ in scene.mentioned]
    require(clause.sayings or ("if" in words and words[-1] not in ("if", "and", "and that")))
    # "If P, X. If Q, Y" and "if P, X, and if Q, Y" each make two claims, and X is no given.
    before_ifs = [before for before, word in pairwise(["", *words]) if word in ("if", "when")]
    require(set(before_ifs[1:]) <= {"follows", "and"}, *ONE_AT_A_TIME)
    turns = [word for word in words if word in ("if", "unlinked")]
    require(("unlinked", "if") not in pairwise(turns[turns.index("if") :] if "if" in turns else ()), *ONE_AT_A_TIME)
    perform(scene, Clause("claim", clauses=clause.clauses))
    scene.note('The text has no "prove", so its last part is read as the claim.', "题目没有“求证”，按末句是结论理解．")


@act("restate", demand=True)
def restate(scene: Scene, clause: Clause) -> None:
    """What follows "that is" or "in particular" is claimed too."""
    require(scene.goals and scene.mode == "closed")
    perform(scene, Clause("prove"))


@act("implies", demand=True)
def implies(scene: Scene, clause: Clause) -> None:
    require(scene.mode == "goal")
    for step in (Clause("if"), clause.clauses[0], Clause("then"), clause.clauses[1]):
        perform(scene, step)


@act("define")
def define(scene: Scene, clause: Clause) -> None:
    """Letters such as R and r stand for measures."""
    letters = [saying.verb for saying in clause.sayings]
    require(scene.claims is None and not set(letters) & {*scene.named, *scene.labels})
    sizes = measured(scene, clause.phrases[0])
    require(len(sizes) == len(letters))
    for letter, size in zip(letters, sizes, strict=True):
        scene.state(equal(scene.unknown(letter), amount(scene, size)))


@act("within goal", demand=True)
def within_goal(scene: Scene, clause: Clause) -> None:
    """A "that" or a dash which only goes on with what is to be proved."""
    require(scene.mode == "goal")


@act("lengthen")
def lengthen(scene: Scene, clause: Clause) -> None:
    """ "AB is produced so that BE = AB": each equation brings in the new end of its line."""
    lines = denote(scene, clause.phrases[0], wanted=LINE)
    require(len(lines) == len(clause.clauses))
    for line, size in zip(lines, clause.clauses, strict=True):
        assert isinstance(line, Straight)
        names = [name for side in size.phrases for name in side.names]
        new = only([name for name in names if len(name) == 2 and len(set(name) - set(scene.named)) == 1])
        end = only([p for p in new if p not in scene.named])
        require(set(new) & set(line.ends))
        scene.put(end, Straight(*line.ends, Extent.EXTENSION))
        perform(scene, size)
