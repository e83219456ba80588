"""Puts a language model in the loop, as the intuition."""

from __future__ import annotations

from dataclasses import replace

from porism.api.results import Result
from porism.intuition.settings import Settings
from porism.models.client import Client
from porism.models.thought.thinker import BASELINES, Thinker

STRATEGIES = ("assist", "tree", "chain", *BASELINES)
_OUTAGE = {"en": "The model {} could not be asked for auxiliary lines: {}.", "zh": "未能向模型{}询问辅助线：{}．"}


def advised(settings: Settings, client: Client, strategy: str) -> Settings:
    """With `assist` the built-in intuition goes first, and then the tree. With the others the model works alone."""
    assists = strategy == STRATEGIES[0]
    return replace(settings, adviser=Thinker(client, "tree" if assists else strategy), built_in=assists)


def with_outage(result: Result, settings: Settings) -> Result:
    """The result, saying so if the model's server or a cap ended the asking."""
    thinker = settings.adviser
    if not isinstance(thinker, Thinker) or thinker.outage is None:
        return result
    said = _OUTAGE[result.lang].format(thinker.client.model.name, thinker.outage.message.rstrip("."))
    return replace(result, message=f"{result.message} {said}".strip())
