"""A single proposition, or a statement given bare or as a theorem."""

from collections.abc import Mapping

from porism.systeme.formulas import Proposition, Sort, Variable
from porism.systeme.syntax.elaboration import Elaborator
from porism.systeme.syntax.expressions import ExpressionReader, Node, fault, node
from porism.systeme.syntax.tokens import Tick


def parse_proposition(text: str, context: Mapping[str, Sort] | None = None) -> Proposition:
    """Read a proposition whose free names have the sorts in `context`. Raises `ReadError`."""
    reader = ExpressionReader(text)
    tree = reader.expression()
    if reader.next.kind != "end":
        raise reader.unexpected("the end of the proposition")
    return Elaborator({name: Variable(name, sort) for name, sort in (context or {}).items()}).proposition(tree)


def parse_statement(text: str, tick: Tick | None = None) -> Proposition:
    """Read a closed statement: bare, or as one theorem, whose imports and proof are passed over. Raises `ReadError`."""
    reader = ExpressionReader(text, tick)
    opened: list[str] = []
    while reader.next.text in ("import", "namespace", "open", "set_option", "section"):
        command = reader.take()
        while reader.next.line == command.line and reader.next.kind in ("name", "number"):
            word = reader.take().text
            opened += [word] if command.text in ("open", "namespace") else []
        reader.accept("in")
    if reader.next.text in ("theorem", "lemma", "example", "axiom"):
        if reader.take().text != "example":
            if reader.next.kind != "name":
                raise reader.unexpected("the name of the theorem")
            reader.take()
        binders = reader.binders()
        reader.expect(":")
        tree = closed_over(binders, reader.expression())
    else:
        tree = reader.expression()
    if reader.next.kind != "end" and not reader.accept(":="):
        raise reader.unexpected("the end of the statement")
    for token in reader.tokens[reader.index :]:
        if token.text in ("theorem", "lemma", "example", "axiom"):
            raise fault(token, "this is a second statement; give one at a time")
    return Elaborator({}, tuple(opened)).proposition(tree)


def closed_over(binders: list[Node], claim: Node) -> Node:
    """What a theorem with these binders before its colon states."""
    return node("∀", binders[0], *binders, claim) if binders else claim
