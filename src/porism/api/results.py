"""The typed, frozen results of the package's calls."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from porism.show.report import Drawing, NumberedAngle, Report, Stage, Step, Understood, Value, Verdict

__all__ = ["Drawing", "NumberedAngle", "Result", "Stage", "Step", "Understood", "Value", "Verdict", "Verification"]

FORMAT_VERSION = 1
"""The `version` of each `to_dict()`. It rises when a key changes its meaning or goes, not when one is added."""


SCRIPT_KIND, SCRIPT_VERSION = "system-e", 1  # of a certificate that holds a statement and its script


def _coordinates(points: Mapping[str, tuple[float, float]] | None) -> dict[str, list[float]] | None:
    return None if points is None else {name: [float(x), float(y)] for name, (x, y) in points.items()}


@dataclass(frozen=True)
class Result(Report):
    """What `prove` found."""

    parts: tuple[Result, ...] = ()
    alternatives: tuple[Result, ...] = ()
    read_by: str | None = None  # the language model that read the problem, if one did
    source: str = field(default="", repr=False, compare=False)  # private: the problem as it was given, if in text
    script: str = field(default="", repr=False, compare=False)  # private: the script, if the search for one found it

    @property
    def holds(self) -> bool:
        """Whether the answer is a yes: proved, or conditional with no counter-example, in every part.

        Where the parts are claims to choose among, it is a yes if the choice was made.
        """
        if self.choice and self.parts and not self.values:
            return True
        proved = self.verdict in (Verdict.PROVED, Verdict.CONDITIONAL)
        return proved and self.counterexample is None and all(part.holds for part in self.parts)

    def to_dict(self, *, explain: bool = False) -> dict[str, Any]:
        """Plain data that `json.dumps` takes. With `explain`, it has the loop's `stages` too."""
        plain = {
            "version": FORMAT_VERSION,
            "verdict": self.verdict.value,
            "message": self.message,
            "lang": self.lang,
            "understood": self.understood.to_dict(),
            "read_by": self.read_by,
            "notes": list(self.notes),
            "figure": _coordinates(self.figure),
            "auxiliary": list(self.auxiliary),
            "method": list(self.method),
            "steps": [step.to_dict() for step in self.steps],
            "angles": [angle.to_dict() for angle in self.angles],
            "assumptions": list(self.assumptions),
            "counterexample": _coordinates(self.counterexample),
            "values": [value.to_dict() for value in self.values],
            "certificate": deepcopy(self.certificate),
            "label": self.label,
            "choice": self.choice,
            "parts": [part.to_dict(explain=explain) for part in self.parts],
            "alternatives": [other.to_dict() for other in self.alternatives],
            "seconds": self.seconds,
        }
        if explain:
            plain["stages"] = [stage.to_dict() for stage in self.stages]
        return plain

    def to_text(self, *, explain: bool = False) -> str:
        """What the command prints. With `explain`, the loop's eight stages follow."""
        from porism.show.terminal import render

        return render(self, explain=explain)

    def to_svg(self) -> str:
        """The figure, beside its counter-example if it has one. Raises `ValueError` if none was drawn."""
        from porism.show.svg import render

        for result in (self, *self.parts):
            if result.drawings:
                return render(*result.drawings)
        raise self._no_figure()

    def _no_figure(self) -> ValueError:
        cause = "a proof from the axioms of System E has none" if self.script else f"the verdict is {self.verdict}"
        return ValueError(f"there is no figure, as {cause}")

    def to_png(self) -> bytes:
        """The picture of `to_svg()`, fine enough to print. Raises `ValueError` if none was drawn."""
        from porism.show.png import render

        return render(self.to_svg())

    def to_ggb(self) -> bytes:
        """The figure and its auxiliary lines as a GeoGebra construction. Raises `ValueError` if none was drawn."""
        from porism.proof.certificate import Certificate, Kind
        from porism.show.geogebra.file import render
        from porism.theorems import constructions

        # A result that only gathers its parts has no proof of its own to take the auxiliary points from.
        result = next((r for r in (self, *self.parts) if r.drawing and (r.steps or not r.parts)), None)
        if result is None or result.drawing is None:
            raise self._no_figure()
        steps = Certificate.from_dict(result.certificate).steps if result.certificate else ()
        made = [(constructions()[step.rule], step.points) for step in steps if step.kind is Kind.CONSTRUCTION]
        return render(result.drawing, [fact for rule, at in made for fact in rule.at(rule.gives, at)], self.lang)

    def to_latex(self) -> str:
        """A document with the reading, the verdict, a TikZ figure and the proof. A Chinese one needs xelatex."""
        from porism.show.latex import render

        return render(self)

    def to_html(self) -> str:
        """One offline page, in which pointing at a step lights up its part of the figure."""
        from porism.show.html import render

        return render(self)

    def _repr_html_(self) -> str:
        """What a notebook shows: the verdict, the figure and the proof."""
        from porism.show.notebook import render

        return render(self)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        """What IPython shows as plain text, alone or in a list."""
        from porism.show.terminal import summary

        printer.text(f"<Result {summary(self)}>")

    def to_facts(self) -> str:
        """The statement as Prolog-style facts. Raises `ValueError` if there is no one statement."""
        from porism.show.prolog import write_facts

        if self.statement is None:
            cause = "each part has its own" if self.parts else "the problem was not read"
            cause = "it was proved in System E's own terms" if self.script else cause
            raise ValueError(f"there is no statement to write, as {cause}")
        return write_facts(self.statement)

    def to_system_e(self, *, timeout: float = 60.0) -> str:
        """The problem and its proof as one script, which `porism.check` has accepted within `timeout` seconds.

        Raises `ValueError` if there is no one proof, a step has no lemma yet, or the script is not accepted.
        """
        from porism.api.scripting import system_e_script

        return system_e_script(self, timeout=timeout)

    def to_lean(self, *, timeout: float = 120.0) -> str:
        """One file for plain Lean 4: System E, the lemmas used, and the theorem. Lean is not needed, and is not run.

        Raises `ValueError` as `to_system_e` does.
        """
        from porism.api.certifying import lean_file

        return lean_file(self, timeout=timeout)


@dataclass(frozen=True)
class Verification:
    """What `verify` found: whether the kernel accepts a certificate, and what the certificate proves."""

    valid: bool
    message: str
    understood: Understood = field(default_factory=Understood)
    assumptions: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": FORMAT_VERSION,
            "valid": self.valid,
            "message": self.message,
            "understood": self.understood.to_dict(),
            "assumptions": list(self.assumptions),
        }
