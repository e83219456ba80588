"""The options that name a language model."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from porism.cli.options import PATH, stacked
from porism.cli.streams import Refusal

_CAP = click.IntRange(min=0)
_SERVER = (
    click.option("--model", metavar="NAME", help="A language model to ask. Without it, nothing is sent anywhere."),
    click.option("--base-url", metavar="URL", help="Its OpenAI-compatible server. By default, OPENAI_BASE_URL."),
    click.option("--model-timeout", type=float, metavar="SECONDS", help="Wall time for one request; 60 by default."),
    click.option("--cache", type=PATH, metavar="FOLDER", help="Keep the replies, and never ask the same thing twice."),
)
_CAPS = (
    click.option("--max-calls", type=_CAP, metavar="N", help="Send at most this many requests."),
    click.option("--max-tokens", type=_CAP, metavar="N", help="Stop asking after this many tokens."),
)


def model_options(command: Callable[..., None], *, caps: bool = True) -> Any:
    """Adds the options, and hands the command the one argument `model`."""

    @wraps(command)
    def with_model(
        *arguments: Any,
        model: str | None,
        base_url: str | None,
        model_timeout: float | None,
        cache: Path | None,
        max_calls: int | None = None,
        max_tokens: int | None = None,
        **others: Any,
    ) -> None:
        if model is None:
            if any(value is not None for value in (base_url, model_timeout, max_calls, max_tokens, cache)):
                raise Refusal("the options for a language model need --model NAME")
            return command(*arguments, model=None, **others)
        from porism.models.settings import Model

        timeout = Model.timeout if model_timeout is None else model_timeout
        try:
            named = Model(model, base_url, None, timeout, max_calls, max_tokens, cache)
        except ValueError as fault:
            raise Refusal(str(fault)) from None
        return command(*arguments, model=named, **others)

    return stacked(*_SERVER, *(_CAPS if caps else ()))(with_model)
