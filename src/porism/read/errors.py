"""The one way in which reading fails."""

from __future__ import annotations


class Unreadable(Exception):
    """The text was not understood. The message is complete, and meant for the user."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None, length: int = 1) -> None:
        super().__init__(message, line, column, length)
        self.message = message
        self.line = line
        self.column = column
        self.length = length  # of the words that were not understood

    def __str__(self) -> str:
        return self.message
