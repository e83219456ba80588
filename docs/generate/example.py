"""The problem of the README's first command, as Porism answers it."""

import re

import porism

_BUDGET = 2500  # in place of a time-out, so that a busy machine finds the same proof


def solved(readme: str) -> porism.Result:
    return porism.prove(re.search(r'porism prove "(.*?)"', readme)[1], budget=_BUDGET)


def proof(result: porism.Result) -> str:
    return f"```generated\n{result.to_text().rstrip()}\n```"
