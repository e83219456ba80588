"""Why a text could not be read."""


class ReadError(Exception):
    """A fault at a place in the text. `unsupported` means that Lean may well accept what we do not read."""

    def __init__(self, cause: str, line: int, column: int, unsupported: bool = False) -> None:
        super().__init__(cause, line, column, unsupported)
        self.cause = cause
        self.line = line
        self.column = column
        self.unsupported = unsupported

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.cause}"
