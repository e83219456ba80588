"""Scripts and what they import: which theorems exist, and which a name refers to."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from porism.systeme.formulas import RELATIONS, Proposition
from porism.systeme.scripts.deciding import axiom_named
from porism.systeme.scripts.results import TheoremCheck
from porism.systeme.syntax import ReadError
from porism.systeme.syntax.elaboration import Elaborator, ungrouped
from porism.systeme.syntax.errors import PastLimit
from porism.systeme.syntax.expressions import Node, fault, node, past_limit
from porism.systeme.syntax.files import Declaration, parse_file
from porism.systeme.syntax.limits import DEEPEST_IMPORT, LONGEST_TEXT
from porism.systeme.syntax.statements import closed_over
from porism.systeme.syntax.tokens import Tick

_BUILT_IN = ("SystemE", "Mathlib", "Lean", "Init", "Std", "Batteries", "Aesop", "Smt")
_MOST_UNBOUND = 8
_MOST_KEPT = 300_000  # characters, of the latest scripts
_RESERVED = frozenset({*RELATIONS, "Point", "Line", "Circle", "Triangle", "Segment", "Angle", "Real", "True", "False"})


@dataclass(eq=False, slots=True)
class Theorem:
    """A declaration with its statement read. `checked` is its verdict, unless time ran out."""

    declaration: Declaration
    module: "Module"
    place: int
    statement: Proposition | None = None
    implicit: tuple[bool, ...] = ()
    unbound: tuple[str, ...] = ()  # names that the statement uses without binding them
    fault: ReadError | None = None
    checked: TheoremCheck | None = None
    uses: set["Theorem"] = field(default_factory=set)

    def find(self, name: Node) -> "Theorem | None":
        """The theorem that a name in this one's proof refers to. It is declared earlier, or is imported."""
        visible, declaration = self.module.visible, self.declaration
        for spaces in (*((space,) for space in declaration.namespaces), ("", *declaration.opened)):
            full = (f"{space}.{name.text}" if space else name.text.removeprefix("_root_.") for space in spaces)
            found = {visible[n] for n in full if n in visible}
            if self in found:
                raise fault(name, f"{name.text} is the theorem being proved, and cannot be used in its own proof")
            found -= {other for other in found if other.module is self.module and other.place > self.place}
            if len(found) > 1:
                rivals = " or ".join(sorted(theorem.declaration.name for theorem in found))
                raise fault(name, f"{name.text} is ambiguous: it may be {rivals}")
            if found:
                return found.pop()
        return None

    def cited(self) -> Iterator["Theorem"]:
        """The theorems that its proof may use."""
        waiting = [self.declaration.proof] if self.declaration.proof and not self.fault else []
        while waiting:
            tree = waiting.pop()
            waiting += tree.parts
            try:
                if tree.kind == "name" and (found := self.find(tree)):
                    yield found
            except ReadError:
                continue  # it is reported if the proof gets that far


@dataclass(eq=False, slots=True)
class Module:
    name: str
    theorems: list[Theorem] = field(default_factory=list)
    visible: dict[str, Theorem] = field(default_factory=dict)
    fault: ReadError | None = None
    text: str = ""


def read_script(path: Path) -> str:
    """Raises `ReadError` if the file is missing or is not text."""
    try:
        with path.open("rb") as file:
            data = file.read(4 * LONGEST_TEXT + 4)
        if len(data) > 4 * LONGEST_TEXT:
            raise PastLimit(f"{path} is longer than {LONGEST_TEXT:,} characters", 1, 1)
        return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8")
    except UnicodeDecodeError:
        raise ReadError(f"{path} is not text in UTF-8", 1, 1) from None
    except (OSError, ValueError) as error:
        raise ReadError(f"cannot read {path}: {getattr(error, 'strerror', error)}", 1, 1) from None


class Library:
    """The modules under one root. Each is read once, when it is first imported."""

    def __init__(self, root: Path | None) -> None:
        self._root = root
        self._modules: dict[str, Module] = {}
        self._scripts: dict[str, Module] = {}  # by text, the oldest first
        self._kept = 0

    def script(self, text: str, tick: Tick) -> Module:
        """Reads a script, and keeps it for a while: a later import of the very same text takes over its verdicts."""
        module = self.module(text, tick)
        if self._root is not None and not module.fault:
            self._take(text)
            self._scripts[text] = module
            self._kept += len(text)
            while self._kept > _MOST_KEPT:
                self._take(next(iter(self._scripts)))
        return module

    def _take(self, text: str) -> Module | None:
        module = self._scripts.pop(text, None)
        self._kept -= len(text) if module else 0
        return module

    def module(self, text: str, tick: Tick, chain: tuple[str, ...] = ()) -> Module:
        """Reads a script. `chain` holds the names of the modules being imported, this one last."""
        file = parse_file(text, tick)
        module = Module(chain[-1] if chain else "", fault=file.fault, text=text)
        try:
            for name in file.imports:
                tick()
                self._import(module, name, tick, chain)
        except ReadError as error:
            module.fault = error
        for place, declaration in enumerate(file.declarations):
            tick()
            theorem = _stated(declaration, module, place)
            module.theorems.append(theorem)
            if declaration.name in module.visible or axiom_named(declaration.name):
                theorem.fault = ReadError(f"{declaration.name} has already been declared", declaration.line, 1)
            elif declaration.name.rpartition(".")[2] in _RESERVED:
                module.fault = ReadError(f"{declaration.name} would hide a word of System E", declaration.line, 1)
            elif declaration.name != "example":
                module.visible[declaration.name] = theorem
        return module

    def imported(self, name: Node, tick: Tick, chain: tuple[str, ...] = ()) -> Module:
        if name.text in chain:
            raise fault(name, f"{name.text} imports itself")
        if len(chain) >= DEEPEST_IMPORT:
            raise past_limit(name, f"imports are nested more than {DEEPEST_IMPORT} deep")
        if name.text not in self._modules:
            try:
                text = read_script(self._path(name))
            except ReadError as error:
                raise error.passed_on(f"cannot import {name.text}: {error.cause}", name.line, name.column) from None
            module = self._take(text) or self.module(text, tick, (*chain, name.text))
            module.name, self._modules[name.text] = name.text, module
        return self._modules[name.text]

    def _path(self, name: Node) -> Path:
        if self._root is None:
            raise fault(name, "no root folder was given for imports")
        try:
            path = self._root.joinpath(*name.text.split(".")).with_suffix(".lean").resolve()
            inside, present = path.is_relative_to(self._root.resolve()), path.is_file()
        except (OSError, RuntimeError, ValueError):
            inside = present = False
        if not (inside and present):
            raise fault(name, f"there is no file {name.text.replace('.', '/')}.lean inside {self._root}")
        return path

    def _import(self, module: Module, name: Node, tick: Tick, chain: tuple[str, ...]) -> None:
        if name.text == "UniGeo.Relations" or name.text.partition(".")[0] in _BUILT_IN:
            return
        other = self.imported(name, tick, chain)
        if other.fault:
            cause = f"the import {name.text} is not accepted ({other.fault})"
            raise other.fault.passed_on(cause, name.line, name.column)
        for full, theorem in other.visible.items():
            if module.visible.setdefault(full, theorem) is not theorem:
                raise fault(name, f"{name.text} declares {full}, and so does an earlier import")


def _stated(declaration: Declaration, module: Module, place: int, unbound: tuple[str, ...] = ()) -> Theorem:
    theorem = Theorem(declaration, module, place, unbound=unbound, fault=declaration.fault)
    if declaration.claim is None:
        return theorem
    elaborator = Elaborator({}, declaration.namespaces + declaration.opened)
    try:
        tree = closed_over(list(declaration.binders), declaration.claim)
        theorem.statement = elaborator.proposition(tree)
    except ReadError as error:
        if (missing := elaborator.missing) and "." not in missing.name and len(unbound) < _MOST_UNBOUND:
            # Lean binds an unknown name in a statement as an implicit argument.
            words = (node("name", declaration.claim, text=word) for word in (missing.name, missing.sort.value))
            binders = list(declaration.binders)
            binders.insert(len(unbound), node("binder", declaration.claim, *words, text="{"))
            return _stated(replace(declaration, binders=tuple(binders)), module, place, (*unbound, missing.name))
        theorem.fault = declaration.fault if declaration.fault and not declaration.fault.unsupported else error
        return theorem
    while (tree := ungrouped(tree)).kind == "∀":
        theorem.implicit += tuple(binder.text in ("{", "⦃") for binder in tree.parts[:-1])
        tree = tree.parts[-1]
    return theorem
