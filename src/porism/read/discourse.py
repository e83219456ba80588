"""Clauses that steer a text: "if…, then…" with no "prove", "that is", "X implies Y", and letters defined in words."""

from __future__ import annotations

from porism.read.interpret import measured, perform
from porism.read.meaning.amounts import amount
from porism.read.meaning.lexicon import act
from porism.read.meaning.scene import Scene
from porism.read.meaning.things import require
from porism.read.syntax import Clause
from porism.statement import equal


@act("remember", demand=True)
def remember(scene: Scene, clause: Clause) -> None:
    """Keeps a word that later ones depend on: "if", "and", or a mention of the picture."""
    word = clause.sayings[0].verb
    require(word != "if" or (scene.mode == "given" and not scene.goals))
    scene.mentioned.append((word, []))


@act("conclude", demand=True)
def conclude(scene: Scene, clause: Clause) -> None:
    """The last clause of a text that asks for nothing is its claim, after "then" or after clauses under "if"."""
    require(scene.mode == "given" and not scene.goals and scene.named and not scene.part)
    words = [word for word, _ in scene.mentioned]
    require(clause.sayings or ("if" in words and words[-1] not in ("if", "and")))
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
