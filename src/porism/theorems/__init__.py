"""The library: each theorem and construction declared once, as data under `data/`."""

from porism.theorems.library import Construction, Level, Rule, Theorem, Use, constructions, rule_fields, theorems

__all__ = ["Construction", "Level", "Rule", "Theorem", "Use", "constructions", "rule_fields", "theorems"]
