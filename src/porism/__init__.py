"""Porism: plane geometry from a sentence to a checked proof.

Only the names exported here are public. Each is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

__all__ = [
    "Check",
    "Checker",
    "Equivalence",
    "Formalization",
    "Grade",
    "Model",
    "NumberedAngle",
    "ProofState",
    "Result",
    "Stage",
    "Step",
    "TheoremCheck",
    "Understood",
    "Value",
    "Verdict",
    "Verification",
    "__version__",
    "check",
    "equiv",
    "formalize",
    "grade",
    "prove",
    "verify",
]

if TYPE_CHECKING:
    from porism.api.checking import Check, Checker, ProofState, TheoremCheck, check
    from porism.api.comparing import Equivalence, equiv
    from porism.api.formalizing import Formalization, formalize
    from porism.api.grading import Grade, grade
    from porism.api.proving import prove
    from porism.api.results import NumberedAngle, Result, Stage, Step, Understood, Value, Verdict, Verification
    from porism.api.verifying import verify
    from porism.models.settings import Model
else:
    _CALLS = {"Equivalence": "comparing", "equiv": "comparing", "prove": "proving", "verify": "verifying"}
    _CALLS |= dict.fromkeys(("Check", "Checker", "ProofState", "TheoremCheck", "check"), "checking")
    _CALLS |= dict.fromkeys(("Formalization", "formalize"), "formalizing")
    _CALLS |= dict.fromkeys(("Grade", "grade"), "grading")

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'porism' has no attribute {name!r}")
        module = "models.settings" if name == "Model" else f"api.{_CALLS.get(name, 'results')}"
        return getattr(import_module(f"porism.{module}"), name)

    def __dir__() -> list[str]:
        return list(__all__)
