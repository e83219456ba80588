"""What is said to a model, what it answers, and how asking can fail."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

MAX_IMAGE_BYTES = 20_000_000
_OPENING = re.compile(r'\{\s*["}]')  # of a JSON object; the braces of LaTeX are not tried
_MOST_OPENINGS = 200
_SIGNATURES = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg", b"GIF87a": "gif", b"GIF89a": "gif"}


class ModelError(Exception):
    """The message is safe to show.

    After `reply` another question may do better, and after `request` a different one. The others end the asking.
    """

    def __init__(self, kind: Literal["reply", "request", "server", "cap", "time"], message: str) -> None:
        super().__init__(kind, message)
        self.kind, self.message = kind, message

    def __str__(self) -> str:
        return self.message


def image_type(data: bytes) -> str | None:
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return "image/webp"
    return next((f"image/{name}" for signature, name in _SIGNATURES.items() if data.startswith(signature)), None)


def _image_part(image: bytes) -> dict[str, Any]:
    if (kind := image_type(image)) is None or len(image) > MAX_IMAGE_BYTES:
        raise ModelError(
            "request", f"an image must be PNG, JPEG, GIF or WebP, of at most {MAX_IMAGE_BYTES // 10**6} MB"
        )
    return {"type": "image_url", "image_url": {"url": f"data:{kind};base64,{b64encode(image).decode()}"}}


def encodable(text: str) -> str:
    """Without lone surrogates, which JSON can spell and UTF-8 cannot."""
    return text.encode(errors="replace").decode()


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str
    images: tuple[bytes, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        text = encodable(self.text)
        parts = [*map(_image_part, self.images), {"type": "text", "text": text}]
        return {"role": self.role, "content": parts if self.images else text}


@dataclass(frozen=True)
class Reply:
    text: str
    data: dict[str, Any] = field(default_factory=dict)  # if a schema was given


def object_in(text: str, schema: Mapping[str, Any]) -> dict[str, Any]:
    """The last JSON object in the text that fits the schema. A server that ignores schemas may put prose round it."""
    from jsonschema import Draft202012Validator

    validator, decoder = Draft202012Validator(schema), json.JSONDecoder(strict=False)
    found, fault, place = None, "the reply has no JSON object", 0
    for _ in range(_MOST_OPENINGS):
        if (opening := _OPENING.search(text, place)) is None:
            break
        try:
            value, place = decoder.raw_decode(text, opening.start())
            error = next(validator.iter_errors(value), None)
            value = json.loads(encodable(json.dumps(value, ensure_ascii=False)))
        except (ValueError, RecursionError):
            place = opening.start() + 1
            continue
        if error is None:
            found = value
        else:
            fault = f"the reply does not fit the schema at {error.json_path}: {error.message[:200]}"
    if not isinstance(found, dict):
        raise ModelError("reply", fault)
    return found
