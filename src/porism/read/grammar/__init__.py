"""A grammar for each language. Both give the categories Step (a clause), Tail (one with no subject) and Link."""

from __future__ import annotations

from functools import cache

from porism.read.grammar import formulas
from porism.read.language import Language
from porism.read.parsing.chart import Grammar


@cache
def grammar_of(lang: Language) -> Grammar:
    grammar = Grammar()
    formulas.add_rules(grammar)
    if lang == "zh":
        from porism.read.grammar import chinese

        chinese.add_rules(grammar)
    else:
        from porism.read.grammar import english

        english.add_rules(grammar)
    return grammar
