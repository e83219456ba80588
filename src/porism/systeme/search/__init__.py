"""Finds System E scripts. A figure proposes the steps, the engine tries them, and nothing here is trusted."""

from porism.systeme.search.finding import proofs
from porism.systeme.search.realising import realised
from porism.systeme.search.rules import Rule, Use, axiom_rules, rule_of
from porism.systeme.search.scenes import NEAR, Scene

__all__ = ["NEAR", "Rule", "Scene", "Use", "axiom_rules", "proofs", "realised", "rule_of"]
