"""The library: each theorem and construction declared once, as data under `data/`."""

from porism.theorems.library import Construction, Rule, Theorem, Use, constructions, rule_fields, theorems

__all__ = ["Construction", "Rule", "Theorem", "Use", "constructions", "rule_fields", "theorems"]
