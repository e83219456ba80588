"""A whole Lean file: its imports, and its theorems with the namespaces that each can see."""

from dataclasses import dataclass, field

from porism.systeme.syntax.errors import ReadError
from porism.systeme.syntax.expressions import Node, fault, node, past_limit
from porism.systeme.syntax.limits import DEEPEST_SCOPE, MOST_OPEN
from porism.systeme.syntax.tactics import TacticReader
from porism.systeme.syntax.tokens import COMMANDS, Tick, Token

_FORBIDDEN = {
    **dict.fromkeys(("axiom", "opaque", "unsafe"), "a script may not add to the axioms"),
    **dict.fromkeys(
        ("notation", "infix", "infixl", "infixr", "prefix", "postfix", "macro", "macro_rules", "syntax", "elab"),
        "a script may not define or redefine notation",
    ),
    **dict.fromkeys(("elab_rules", "instance"), "a script may not change how statements and tactics are read"),
}
_HARMLESS_OPTIONS = ("maxHeartbeats", "maxRecDepth", "autoImplicit", "relaxedAutoImplicit", "synthInstance.")
_REPORTING_OPTIONS = ("systemE.", "linter.", "pp.", "trace.", "profiler")


@dataclass(frozen=True, slots=True)
class Declaration:
    """A theorem as written. `fault` is set if it cannot be read; the statement may be known even so."""

    name: str  # with its namespace; "example" for an example
    line: int
    namespaces: tuple[str, ...]  # those around it, innermost first
    opened: tuple[str, ...]
    binders: tuple[Node, ...] = ()
    claim: Node | None = None
    proof: Node | None = None
    fault: ReadError | None = None


@dataclass(frozen=True, slots=True)
class LeanFile:
    imports: tuple[Node, ...]
    declarations: tuple[Declaration, ...]
    fault: ReadError | None  # outside any theorem: it spoils them all


@dataclass(slots=True)
class _Scope:
    name: str
    is_namespace: bool
    opened: list[str] = field(default_factory=list)


def parse_file(text: str, tick: Tick | None = None) -> LeanFile:
    try:
        return _FileReader(text, tick).file()
    except ReadError as error:
        return LeanFile((), (), error)


class _FileReader(TacticReader):
    def __init__(self, text: str, tick: Tick | None) -> None:
        super().__init__(text, tick)
        self._scopes = [_Scope("", False)]
        self._opened_once: list[str] = []
        self._declarations: list[Declaration] = []

    def file(self) -> LeanFile:
        imports, faults = [], []
        while self.accept("import"):
            imports.append(self._dotted("the name of a module"))
        while self.next.kind != "end":
            start = self.index
            try:
                self._command()
            except ReadError as error:
                faults.append(error)
                self._to_next_command(start + 1)
        worst = min(faults, key=lambda error: error.unsupported, default=None)
        return LeanFile(tuple(imports), tuple(self._declarations), worst)

    def _dotted(self, wanted: str) -> Node:
        if self.next.kind != "name":
            raise self.unexpected(wanted)
        return node("name", self.next, text=self.take().text)

    def _to_next_command(self, start: int) -> None:
        self.index, self.fence, self.nesting = min(start, len(self.tokens) - 1), 0, 0
        while self.next.kind != "end" and self.next.text not in COMMANDS:
            self.take()

    def _command(self) -> None:
        token = self.next
        if token.text not in COMMANDS:
            raise self.unexpected("a theorem or another command")
        match self.take().text:
            case "theorem" | "lemma" | "example":
                self._declarations.append(self._declaration(token))
                self._opened_once = []
            case "namespace":
                self._enter(token, self._dotted("a name").text, is_namespace=True)
            case "section":
                self._enter(token, self._name_on_line(token), is_namespace=False)
            case "end":
                parts = self._name_on_line(token).split(".")
                if len(parts) >= len(self._scopes) or [scope.name for scope in self._scopes[-len(parts) :]] != parts:
                    raise fault(token, "this end does not match the open namespace or section")
                del self._scopes[-len(parts) :]
            case "open":
                self._open(token)
            case "set_option":
                self._option()
            case "@[":
                if not (self.accept("simp") and self.accept("]")):
                    raise fault(token, "attributes other than @[simp] are not read", unsupported=True)
            case "#check" | "#print":
                self._to_next_command(self.index)
            case "private" | "noncomputable":
                pass
            case "import":
                raise fault(token, "imports must come first in the file")
            case word if word in _FORBIDDEN:
                raise fault(token, f'"{word}" is rejected: {_FORBIDDEN[word]}')
            case word:
                raise fault(token, f'Lean\'s "{word}" is not read', unsupported=True)

    def _enter(self, command: Token, name: str, *, is_namespace: bool) -> None:
        parts = name.split(".")
        if len(self._scopes) - 1 + len(parts) > DEEPEST_SCOPE:
            raise past_limit(command, f"namespaces and sections are nested more than {DEEPEST_SCOPE} deep")
        self._scopes += [_Scope(part, is_namespace) for part in parts]

    def _name_on_line(self, command: Token) -> str:
        return self.take().text if self.next.kind == "name" and self.next.line == command.line else ""

    def _open(self, command: Token) -> None:
        names = []
        self.accept("scoped")
        while self.next.kind == "name" and self.next.column > command.column:
            names.append(self.take().text)
        if not names or self.next.text == "(" or "hiding" in names or "renaming" in names:
            raise fault(command, "this form of open is not read", unsupported=True)
        names += [f"{space}.{name}" for name in names for space in self._namespaces()]
        opened = self._opened_once if self.accept("in") else self._scopes[-1].opened
        opened += names
        if sum(len(scope.opened) for scope in self._scopes) + len(self._opened_once) > MOST_OPEN:
            opened.clear()
            raise past_limit(command, f"more than {MOST_OPEN} namespaces are open")

    def _option(self) -> None:
        option = self._dotted("the name of an option")
        if self.next.kind not in ("name", "number", "string"):
            raise self.unexpected("the value of the option")
        self.take()
        self.accept("in")
        if option.text.startswith("debug."):
            raise fault(option, f"the option {option.text} is rejected: it can switch checks off")
        if not option.text.startswith(_HARMLESS_OPTIONS + _REPORTING_OPTIONS):
            raise fault(option, f"the option {option.text} is not read", unsupported=True)

    def _namespaces(self) -> tuple[str, ...]:
        path = [scope.name for scope in self._scopes if scope.is_namespace]
        return tuple(".".join(path[:length]) for length in range(len(path), 0, -1))

    def _declaration(self, keyword: Token) -> Declaration:
        namespaces, name, start = self._namespaces(), "example", self.index
        if keyword.text != "example":
            name = ".".join((*namespaces[:1], self._dotted("the name of the theorem").text))
        opened = (*(name for scope in self._scopes for name in scope.opened), *self._opened_once)
        binders, claim, proof, error = [], None, None, None
        try:
            binders = self.binders()
            self.expect(":")
            stated = self.expression()
            self.expect(":=")
            claim = stated
            proof = self.expression()
            if self.next.kind != "end" and self.next.text not in COMMANDS:
                raise self.unexpected("the next tactic in line with the one before, or the end of the proof")
        except ReadError as found:
            error = found
            self._to_next_command(start)
        if self.next.text in ("set_option", "open") and self.next.column > keyword.column:
            error = fault(self.next, f"{self.next.text} inside a proof is not read", unsupported=True)
            while self.next.kind != "end" and self.next.column > keyword.column:
                self.take()
        error = self.admission(start, self.index) or error
        return Declaration(name, keyword.line, namespaces, opened, tuple(binders), claim, proof, error)
