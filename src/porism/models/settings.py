"""Which language model to ask, and how much."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Model:
    """A model on any server that speaks OpenAI's chat completions. Raises `ValueError` for a setting that is wrong.

    The address and the key default to OPENAI_BASE_URL and OPENAI_API_KEY. The caps hold for one call of Porism, or one
    run of a command. With `cache`, a folder, no question is sent twice.
    """

    name: str
    base_url: str | None = field(default=None, repr=False)  # it may hold a password
    api_key: str | None = field(default=None, repr=False)
    timeout: float = 60.0  # seconds, for one request
    max_calls: int | None = None
    max_tokens: int | None = None
    cache: str | Path | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise ValueError("the model needs a name")
        if self.address is not None and not _is_address(self.address):
            raise ValueError("the model's address must be a URL such as http://127.0.0.1:8080/v1")
        if self.key is not None and not (isinstance(self.key, str) and self.key.isascii() and self.key.isprintable()):
            raise ValueError("the model's key must be one line of ASCII text")
        if not isinstance(self.timeout, int | float) or not 0 < self.timeout < 1e6:
            raise ValueError("the model's time-out must be a number of seconds above 0")
        if any(cap is not None and (not isinstance(cap, int) or cap < 0) for cap in (self.max_calls, self.max_tokens)):
            raise ValueError("a cap on calls or tokens must be a whole number")
        if not isinstance(self.cache, str | Path | None):
            raise ValueError("the cache must be the path of a folder")

    @property
    def address(self) -> str | None:
        return self.base_url or os.environ.get("OPENAI_BASE_URL") or None

    @property
    def key(self) -> str | None:
        return self.api_key or os.environ.get("OPENAI_API_KEY", "").strip() or None


def _is_address(url: object) -> bool:
    try:
        parts = urlsplit(url) if isinstance(url, str) and url.isprintable() and " " not in url else None
        return bool(parts and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0)
    except ValueError:
        return False


def chosen(model: object) -> Model | None:
    """Raises `ValueError` unless it is a name, a `Model` or None."""
    if isinstance(model, Model | None):
        return model
    if not isinstance(model, str):
        raise ValueError(f"a model is a name or a porism.Model, not {type(model).__name__}")
    return Model(model)
