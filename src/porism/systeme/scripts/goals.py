"""A goal: what is to be shown, and the objects and hypotheses at hand."""

from dataclasses import dataclass, field, replace

from porism.systeme import formulas as f
from porism.systeme.formulas import Proposition, Sort, Variable


@dataclass(frozen=True, slots=True)
class Local:
    """An object or a hypothesis. The label is what the script calls it, and is "_" if it cannot be referred to."""

    label: str
    value: Variable | Proposition


@dataclass(frozen=True, slots=True)
class Goal:
    target: Proposition
    locals: tuple[Local, ...] = ()
    tag: str = ""
    branch: int = field(default=0, compare=False)  # of the derivation

    def __str__(self) -> str:
        lines = [
            f"{value.name} : {value.sort}" if isinstance(value := local.value, Variable) else f"{local.label} : {value}"
            for local in self.locals
        ]
        return "\n".join([*lines, f"⊢ {self.target}"])

    @property
    def hypotheses(self) -> tuple[Proposition, ...]:
        return tuple(local.value for local in self.locals if not isinstance(local.value, Variable))

    @property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(local.value for local in self.locals if isinstance(local.value, Variable))

    def scope(self) -> dict[str, Variable]:
        latest = {local.label: local.value for local in self.locals}
        return {label: value for label, value in latest.items() if isinstance(value, Variable) and label != "_"}

    def find(self, label: str) -> Local | None:
        return next((local for local in reversed(self.locals) if local.label == label != "_"), None)

    def unused(self, stem: str) -> str:
        labels, label, count = {local.label for local in self.locals}, stem, 0
        while label in labels:
            count += 1
            label = f"{stem}_{count}"
        return label

    def assuming(self, fact: Proposition, label: str = "_") -> "Goal":
        return Goal(self.target, (*self.locals, Local(label, fact)), self.tag, self.branch)

    def without(self, local: Local | None) -> "Goal":
        return replace(self, locals=tuple(other for other in self.locals if other is not local))

    def declaring(self, label: str, sort: Sort, stem: str) -> tuple["Goal", str]:
        """Adds a new object. Its name in formulas is new even if the label is not, so that nothing is confused."""
        taken, name, count = {variable.name for variable in self.variables}, label, 0
        while name == "_" or name in taken:
            count += 1
            name = f"{stem if label == '_' else label}✝{count}"
        return Goal(self.target, (*self.locals, Local(label, Variable(name, sort))), self.tag, self.branch), name


def opened(binder: f.Forall | f.Exists, value: str | f.Term) -> Proposition:
    """The proposition with a value put for its first bound variable."""
    first, *others = binder.variables
    rest = type(binder)(tuple(others), binder.body) if others else binder.body
    if not isinstance(value, str):
        return f.substitute(rest, {}, {first.name: value})
    return rest if value == first.name else f.substitute(rest, {first.name: value})
