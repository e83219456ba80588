"""Tactic blocks and proof terms as trees. A tactic is a node of kind "tactic", whose text is its name."""

from collections.abc import Callable

from porism.systeme.syntax.errors import PastLimit, ReadError
from porism.systeme.syntax.expressions import ExpressionReader, Node, fault, node
from porism.systeme.syntax.tokens import COMMANDS, Tick, Token

_BARE = frozenset(
    {"euclid_intros", "euclid_finish", "split_ors", "split_ands", "and_intros", "constructor", "left", "right"}
    | {"assumption", "contradiction", "exfalso", "trivial", "rfl", "tauto", "ring", "ring1", "skip", "done", "swap"}
)
_WITH_TERM = frozenset({"euclid_assert", "exact", "refine", "apply", "specialize", "show", "change"})
_WITH_TERMS = frozenset({"use", "exists", "existsi"})
_WITH_NAMES = frozenset({"clear", "rename_i", "subst", "by_contra", "by_contra!"})
_WITH_BLOCK = frozenset({"try", "all_goals", "any_goals", "repeat", "repeat'", "focus"})
_ENDS = frozenset({"", ")", "⟩", "]", "}", ",", "|"}) | COMMANDS
_CLOSING = {"(": ")", "⟨": "⟩", "[": "]", "{": "}", "@[": "]"}


class TacticReader(ExpressionReader):
    def proof_form(self) -> Node:
        token = self.next
        match token.text:
            case "by":
                return node("by", self.take(), self.sequence())
            case "⟨":
                return node("⟨", token, *self._listed("⟨", self.expression))
            case "@":
                return node("@", self.take(), self.argument())
            case "‹":
                self.take()
                claim = self.expression()
                self.expect("›")
                return node("typed", token, _by(token, "assumption"), claim)
            case "fun":
                self.take()
                patterns = self._patterns()
                if not patterns or not (self.accept("=>") or self.accept(",")):
                    raise fault(token, "this form of fun is not read", unsupported=True)
                body = node("tactic", token, self.expression(), text="exact")
                return node("by", token, node("sequence", token, node("tactic", token, *patterns, text="intro"), body))
            case "show":
                self.take()
                claim = self.expression()
                self.accept("from")
                return node("typed", token, self.expression(), claim)
            case "calc":
                return self._calc()
        return super().proof_form()

    def admission(self, start: int, end: int) -> ReadError | None:
        """The first word among these tokens that would close a goal without proving it."""
        for token in self.tokens[start:end]:
            if token.text in ("sorry", "admit", "sorryAx", "stop") or token.text.endswith("SMT_VERIF"):
                return fault(token, f'"{token.text}" is not a proof')
        return None

    def sequence(self) -> Node:
        """Tactics that start in one column, or are joined by semicolons."""
        first, outer = self.next, self.fence
        tactics: list[Node] = []
        if first.column > outer:
            self.descend(2)
            self.fence = first.column
            while self.next.text not in _ENDS:
                tactics.append(self._chain())
                if self.accept(";") and self.next.column >= first.column:
                    continue
                if self.next.column != first.column:
                    break
            self.fence = outer
            self.nesting -= 2
        return node("sequence", first, *tactics)

    def _chain(self) -> Node:
        tactic = self._tactic()
        while self.accept("<;>"):
            if self.next.text == "[":
                raise self.unexpected("a tactic")
            tactic = node("tactic", tactic, tactic, self._tactic(), text="<;>")
        return tactic

    def _tactic(self) -> Node:
        start, fence, nesting = self.index, self.fence, self.nesting
        if self.next.text in _ENDS:
            raise self.unexpected("a tactic")
        token = self.take()
        try:
            name, parts = self._parts(token)
            rest = self.next
            if rest.line == self.tokens[self.index - 1].line and rest.text not in _ENDS | {";", "<;>"}:
                ours = name.startswith("euclid_") or name == "split_ors"
                raise fault(rest, f'"{rest.text}" is not read after {name}', unsupported=not ours)
        except ReadError as error:
            if not error.unsupported or isinstance(error, PastLimit) or self.nesting > nesting + 100:
                raise
            # Keep the fault for when the tactic is reached: an earlier step may be plainly wrong.
            self.index, self.fence, self.nesting = start + 1, fence, nesting
            self._pass_over()
            return node("unread", token, text=error.cause)
        return node("tactic", token, *parts, text=name)

    def _pass_over(self) -> list[Node]:
        """Moves to the end of a tactic whose syntax is unknown."""
        open_brackets, start = 0, self.next
        passed = self.index
        while (token := self.next).kind != "end" and token.text not in COMMANDS:
            if not open_brackets and (token.column <= self.fence or token.text in (";", "<;>", *_CLOSING.values())):
                break
            open_brackets += (token.text in _CLOSING) - (token.text in _CLOSING.values())
            self.take()
        return [node("unread", start)] if self.index > passed else []

    def _parts(self, token: Token) -> tuple[str, list[Node]]:
        name = token.text
        if name in _BARE:
            return name, []
        if name in _WITH_TERM:
            return name, [self.expression()]
        if name in _WITH_BLOCK:
            return name, [self.sequence()]
        if name in _WITH_NAMES:
            return name, self._names()
        if name in _WITH_TERMS:
            terms = [self.expression()]
            while self.accept(","):
                terms.append(self.expression())
            return name, terms
        match name:
            case "·" | ".":
                return "·", [self.sequence()]
            case "(" | "{":
                outer, self.fence = self.fence, 0
                block = self.sequence()
                self.fence = outer
                self.expect(_CLOSING[name])
                return "(" if name == "(" else "·", [block]
            case "first":
                choices = []
                while self.next.column >= self.fence and self.accept("|"):
                    choices.append(self.sequence())
                return name, choices
            case "case" | "next":
                tag = self.name() if name == "case" else node("name", token, text="_")
                names = self._names()
                self.expect("=>")
                return "case", [tag, self.sequence(), *names]
            case "euclid_apply":
                rule = self.expression()
                if not self.accept("as"):
                    return name, [rule]
                return name, [rule, *(self._listed("(", self.name) if self.next.text == "(" else [self.name()])]
            case "intro" | "intros" | "rintro":
                return name, self._patterns()
            case "have" | "obtain" | "suffices" | "replace":
                return name, self._claim(token)
            case "by_cases":
                label = self._label(token, "_") if self.ahead().text == ":" else node("name", token, text="_")
                self.accept(":")
                return name, [label, self.expression()]
            case "rcases" | "cases" | "cases'":
                return name, self._cases(token)
            case "exacts":
                return name, self._listed("[", self.expression)
            case "linarith" | "nlinarith":
                only = self.accept("only")
                return name + " only" * only, self._listed("[", self.expression) if self.next.text == "[" else []
            case "rw" | "rwa" | "rewrite":
                return name, [node("rules", token, *self._listed("[", self._rewrite_rule)), *self._location()]
            case "push_neg" | "symm":
                return name, self._location()
            case "unfold":
                names = []
                while self.next.kind == "name" and self.next.column > self.fence:
                    names.append(node("name", self.next, text=self.take().text))
                return name, [node("rules", token, *names), *self._location()]
            case "calc":
                self.index -= 1
                return "exact", [self._calc()]
        if token.kind != "name" and name not in ("let", "match", "if"):
            self.index -= 1
            raise self.unexpected("a tactic")
        return name, self._pass_over()

    def _listed(self, opening: str, item: Callable[[], Node]) -> list[Node]:
        self.expect(opening)
        self.descend()
        outer, self.fence = self.fence, 0
        items = []
        while self.next.text != _CLOSING[opening]:
            items.append(item())
            if not self.accept(","):
                break
        self.expect(_CLOSING[opening])
        self.fence = outer
        self.nesting -= 1
        return items

    def _names(self) -> list[Node]:
        names = []
        while self.next.column > self.fence and (self.at_name()):
            names.append(self.name())
        return names

    def _label(self, place: Token, default: str) -> Node:
        return self.name() if self.at_name() else node("name", place, text=default)

    def _location(self) -> list[Node]:
        if not self.accept("at"):
            return []
        if self.next.text == "*":
            return [node("name", self.take(), text="*")]
        names = self._names()
        return [*names, node("name", self.take(), text="⊢")] if self.next.text == "⊢" else names

    def _rewrite_rule(self) -> Node:
        return node("←", self.take(), self.expression()) if self.next.text == "←" else self.expression()

    def _patterns(self) -> list[Node]:
        patterns = []
        while self.next.column > self.fence and (self.next.kind == "name" or self.next.text in ("_", "⟨", "(", "-")):
            patterns.append(self._pattern())
        return patterns

    def _pattern(self) -> Node:
        token = self.next
        if token.text == "⟨":
            return node("⟨", token, *self._listed("⟨", self._alternatives))
        if self.accept("-"):
            return node("name", token, text="_")
        if not self.accept("("):
            return self.name()
        self.descend()
        inner = self._alternatives()
        if self.next.kind == "name":
            raise fault(token, "several names in one bracket are not read here", unsupported=True)
        if self.accept(":"):
            inner = node("typed", token, inner, self.expression())
        self.expect(")")
        self.nesting -= 1
        return inner

    def _alternatives(self) -> Node:
        choices = [self._pattern()]
        while self.accept("|"):
            choices.append(self._pattern())
        return node("|", choices[0], *choices) if len(choices) > 1 else choices[0]

    def _claim(self, token: Token) -> list[Node]:
        """A pattern, a statement and a proof. One that is left out is a node of kind "absent"."""
        absent = node("absent", token)
        if token.text == "suffices":
            label = node("name", token, text="this")
            if self.ahead().text == ":":
                label, _ = self.name(), self.take()
            claim = self._before_by()
            self.accept("from")
            return [label, claim, self.expression()]
        patterned = self.next.text == "⟨" or (token.text == "obtain" and self.next.text not in (":", ":="))
        label = self._alternatives() if patterned else self._label(token, "this")
        if self.next.text in ("(", "{") or self.next.kind == "name":
            raise fault(self.next, f"{token.text} with parameters is not read; state it with ∀", unsupported=True)
        claim = self.expression() if self.accept(":") else absent
        proof = self.expression() if self.accept(":=") else absent
        if claim is proof:
            raise self.unexpected('":" or ":="')
        return [label, claim, proof]

    def _before_by(self) -> Node:
        """An expression that a following `by` is not an argument of."""
        outer, self.by_is_argument = self.by_is_argument, False
        claim = self.expression()
        self.by_is_argument = outer
        return claim

    def _cases(self, token: Token) -> list[Node]:
        if self.ahead().text == ":":
            raise fault(token, f"{token.text} with a named equation is not read", unsupported=True)
        subject = self.expression()
        if not self.accept("with"):
            return [subject]
        if token.text != "cases":
            return [subject, *([self._alternatives()] if token.text == "rcases" else self._names())]
        arms = []
        while self.next.column >= self.fence and self.accept("|"):
            tag, names = self.name(), self._names()
            self.expect("=>")
            hole = self.accept("_") or self.accept("?_")
            arms.append(node("arm", tag, tag, node("absent", tag) if hole else self.sequence(), *names))
        if not arms:
            raise self.unexpected('an alternative such as "| inl h =>"')
        return [subject, *arms]

    def _calc(self) -> Node:
        token, outer = self.take(), self.fence
        steps: list[Node] = []
        self.descend(2)
        while not steps or (self.next.text == "_" and self.next.column >= outer):
            self.fence = max(outer, self.next.column) if steps or self.next.line > token.line else outer
            claim = self.expression()
            if not steps and self.next.text != ":=":
                raise fault(token, "calc is read only when its first step is a relation", unsupported=True)
            self.expect(":=")
            steps.append(node("step", claim, claim, self.expression()))
        self.fence = outer
        self.nesting -= 2
        return node("calc", token, *steps)


def _by(place: Token, tactic: str) -> Node:
    return node("by", place, node("sequence", place, node("tactic", place, text=tactic)))


def parse_tactics(text: str, tick: Tick | None = None) -> Node:
    """Read tactics that stand alone, as in a step of a proof search. Raises `ReadError`."""
    reader = TacticReader(text, tick)
    if admission := reader.admission(0, len(reader.tokens)):
        raise admission
    block = reader.sequence()
    if reader.next.kind != "end" or not block.parts:
        raise reader.unexpected("a tactic")
    return block
