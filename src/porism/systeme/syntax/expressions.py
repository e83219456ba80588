"""Lean expressions as untyped trees, with Lean's precedences."""

from typing import NamedTuple

from porism.systeme.syntax.errors import PastLimit, ReadError
from porism.systeme.syntax.limits import DEEPEST
from porism.systeme.syntax.tokens import Tick, Token, tokenize

_ARGUMENT = 1024

# Each operator's level, and the least levels of its left and right operands.
_INFIX = {
    "<|": (10, 11, 10),
    "↔": (20, 21, 21),
    "→": (25, 26, 25),
    "∨": (30, 31, 30),
    "∧": (35, 36, 35),
    **dict.fromkeys(("=", "≠", "<", ">", "≤", "≥", "≅", "~"), (50, 51, 51)),
    **dict.fromkeys(("+", "-"), (65, 65, 66)),
    **dict.fromkeys(("*", "/"), (70, 70, 71)),
    "^": (75, 76, 75),
    "▸": (75, 76, 75),
}
_OPENS_ARGUMENT = frozenset({"(", "⟨", "△", "∟", "_", "?_", "¬", "↑", "@", "‹", "fun", "sorry"})
_OTHER_LEAN = frozenset(
    {"if", "let", "match", "do", "have", "suffices", "Type", "Prop", "∃!", "√", "∑", "‖", "[", "{", "$", "?", "⁻", "%"}
    | {"∈", "∉", "∩", "∪", "⊆", "×", "•", "∘", "«", "where", "⊤", "⊥"}
)


class Node(NamedTuple):
    """`kind` is an operator or a word such as "name" or "apply"; `text` is the name, numeral or field."""

    kind: str
    text: str
    parts: tuple["Node", ...]
    line: int
    column: int
    depth: int = 0


def fault(place: Node | Token, cause: str, *, unsupported: bool = False) -> ReadError:
    return ReadError(cause, place.line, place.column, unsupported)


def past_limit(place: Node | Token, cause: str) -> PastLimit:
    return PastLimit(cause, place.line, place.column)


def node(kind: str, place: Node | Token, *parts: Node, text: str = "") -> Node:
    depth = 1 + max([part.depth for part in parts]) if parts else 0
    if depth > DEEPEST:
        raise past_limit(place, f"this is nested more than {DEEPEST} deep")
    return Node(kind, text, parts, place.line, place.column, depth)


class ExpressionReader:
    """A cursor on the tokens. An argument must stand to the right of `fence`, the column of the enclosing tactic."""

    def __init__(self, text: str, tick: Tick | None = None) -> None:
        self.tokens = tokenize(text, tick)
        self._tick = tick
        self._taken = 0
        self.index = 0
        self.fence = 0
        self.nesting = 0
        self.by_is_argument = True
        self._in_bars = False

    @property
    def next(self) -> Token:
        return self.tokens[self.index]

    def ahead(self, count: int = 1) -> Token:
        return self.tokens[min(self.index + count, len(self.tokens) - 1)]

    def take(self) -> Token:
        token = self.tokens[self.index]
        self.index += token.kind != "end"
        self._taken += 1
        if self._tick and self._taken % 256 == 0:
            self._tick()
        return token

    def accept(self, text: str) -> bool:
        found = self.tokens[self.index].text == text
        self.index += found
        return found

    def expect(self, text: str) -> Token:
        if self.next.text != text:
            raise self.unexpected(f'"{text}"')
        return self.take()

    def unexpected(self, wanted: str) -> ReadError:
        token = self.next
        if token.text in _OTHER_LEAN:
            return fault(token, f'Lean\'s "{token.text}" is not read here', unsupported=True)
        found = f'"{token.text}"' if token.text else "the end of the text"
        hint = "; a segment is written with ─ (U+2500), as in |(a─b)|" if token.text in ("—", "–", "−", "━") else ""
        return fault(token, f"expected {wanted}, found {found}{hint}")

    def at_name(self) -> bool:
        return self.next.kind == "name" or self.next.text == "_"

    def name(self) -> Node:
        token = self.next
        if token.text != "_" and (token.kind != "name" or "." in token.text):
            raise self.unexpected("a name")
        return node("name", self.take(), text=token.text)

    def descend(self, steps: int = 1) -> None:
        self.nesting += steps
        if self.nesting > DEEPEST:
            raise past_limit(self.next, f"this is nested more than {DEEPEST} deep")

    def expression(self, least: int = 0) -> Node:
        self.descend()
        left, level = self._leading(), _ARGUMENT
        if least < _ARGUMENT and left.kind in ("name", "field", "group"):
            arguments = []
            while self.at_argument():
                arguments.append(self.expression(_ARGUMENT))
            if arguments:
                left = node("apply", left, left, *arguments)
        while (infix := _INFIX.get(self.next.text)) and infix[0] >= least:
            if level < infix[1]:
                raise fault(self.next, f'"{self.next.text}" cannot be chained; join the two facts with ∧')
            sign = self.take().text
            left, level = node("apply" if sign == "<|" else sign, left, left, self.expression(infix[2])), infix[0]
        self.nesting -= 1
        return left

    def argument(self) -> Node:
        return self.expression(_ARGUMENT)

    def at_argument(self) -> bool:
        token = self.next
        if token.column <= self.fence:
            return False
        if token.text == "_" and self.tokens[self.index - 1].line < token.line and self.ahead().text in _INFIX:
            return False  # the next step of a calc
        if token.text == "by":
            return self.by_is_argument
        if token.text == "|":
            return not self._in_bars and not self.ahead().spaced
        return token.kind in ("name", "number") or token.text in _OPENS_ARGUMENT

    def binders(self) -> list[Node]:
        """Each is a "binder" node whose parts are its name and, if given, its type; its text is its bracket."""
        found: list[Node] = []
        bare: list[Node] = []
        while True:
            if self.at_name():
                bare.append(self.name())
                continue
            found += [node("binder", name, name) for name in bare]
            bare = []
            if self.next.text not in ("(", "{", "⦃"):
                return found
            bracket = self.take().text
            names = [self.name()]
            while self.at_name():
                names.append(self.name())
            kind = [self.expression()] if self.accept(":") else []
            self.expect({"(": ")", "{": "}", "⦃": "⦄"}[bracket])
            found += [node("binder", name, name, *kind, text=bracket) for name in names]

    def proof_form(self) -> Node:
        """An expression that only a proof can hold."""
        raise self.unexpected("a proposition or a quantity")

    def _leading(self) -> Node:
        token = self.next
        match token.text:
            case _ if token.kind in ("name", "number"):
                return self._fields(node(token.kind, self.take(), text=token.text))
            case "(":
                return self._fields(self._bracketed())
            case "∟" | "_" | "?_" | "sorry":
                return node(token.text, self.take())
            case "¬":
                return node("¬", self.take(), self.expression(40))
            case "-":
                return node("negative", self.take(), self.expression(75))
            case "↑":
                return node("group", self.take(), self.argument())
            case "∠" | "△":
                corners = [self.take(), self._corner(), self.expect(":"), self._corner(), self.expect(":")]
                return node(token.text, token, *(c for c in corners if isinstance(c, Node)), self._corner())
            case "|":
                self.take()
                outer, self._in_bars = self._in_bars, True
                inside = self.expression()
                self._in_bars = outer
                self.expect("|")
                return node("bars", token, inside)
            case "∀" | "forall" | "∃" | "exists":
                return self._quantified()
        return self.proof_form()

    def _corner(self) -> Node:
        if self.next.text == "(":
            return self.argument()
        if self.next.kind != "name":
            raise self.unexpected("a point")
        return self.name()

    def _fields(self, owner: Node) -> Node:
        while self.next.text == "." and not self.next.spaced and not self.ahead().spaced:
            self.take()
            if self.next.kind not in ("name", "number"):
                raise self.unexpected("a field")
            for field in self.take().text.split("."):
                owner = node("field", owner, owner, text=field)
        return owner

    def _bracketed(self) -> Node:
        opening = self.take()
        outer = self.fence, self._in_bars
        self.fence, self._in_bars = 0, False
        inside = self.expression()
        if self.accept("─"):
            inside = node("segment", opening, inside, self.expression())
        elif self.accept(":"):
            inside = node("typed", opening, inside, self.expression())
        elif self.accept(":="):
            raise fault(opening, "named arguments are not read", unsupported=True)
        else:
            inside = node("group", opening, inside)
        self.expect(")")
        self.fence, self._in_bars = outer
        return inside

    def _quantified(self) -> Node:
        token = self.take()
        binders = self.binders()
        if not binders:
            raise self.unexpected("the variables of the quantifier")
        if not any(binder.text for binder in binders) and self.accept(":"):
            kind = self.expression()
            binders = [node("binder", binder, binder.parts[0], kind) for binder in binders]
        if self.next.text in ("≠", "<", ">", "≤", "≥"):
            raise fault(self.next, "a condition inside a binder is not read", unsupported=True)
        self.expect(",")
        return node("∀" if token.text in ("∀", "forall") else "∃", token, *binders, self.expression())
