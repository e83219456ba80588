"""Replies kept on disk, so that a run can be repeated or resumed. A file holds a reply and nothing of its request."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from porism.models.completions import Completion

VERSION = 1


class Cache:
    def __init__(self, folder: Path) -> None:
        """Raises `OSError` if the folder cannot be made."""
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder

    def _path(self, question: object) -> Path:
        return self._folder / f"{hashlib.sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()}.json"

    def get(self, question: object) -> Completion | None:
        """A damaged file counts as none."""
        with suppress(OSError, ValueError, RecursionError):
            match json.loads(self._path(question).read_bytes()):
                case {"version": version, "text": str(text), "whole": bool(whole), **rest} if version == VERSION:
                    return Completion(text, whole, str(rest.get("withheld", "")))
        return None

    def put(self, question: object, completion: Completion) -> None:
        """A full disk loses the copy, not the reply."""
        with suppress(OSError):
            with NamedTemporaryFile("w", dir=self._folder, suffix=".part", delete=False) as file:
                json.dump({"version": VERSION, **completion._asdict()}, file)
            os.replace(file.name, self._path(question))
