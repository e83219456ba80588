"""The part of Lean that LeanEuclid's statements and proofs are written in."""

from porism.systeme.syntax.errors import ReadError
from porism.systeme.syntax.statements import parse_proposition, parse_statement

__all__ = ["ReadError", "parse_proposition", "parse_statement"]
