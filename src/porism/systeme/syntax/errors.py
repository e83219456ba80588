"""Why a text could not be read."""


class ReadError(Exception):
    """A fault at a place in the text. `unsupported` means that Lean may well accept what we do not read."""

    def __init__(self, cause: str, line: int, column: int, unsupported: bool = False) -> None:
        super().__init__(cause, line, column, unsupported)
        self.cause = cause
        self.line = line
        self.column = column
        self.unsupported = unsupported

    def passed_on(self, cause: str, line: int, column: int) -> "ReadError":
        """A fault of the same kind, at a place that depends on this one."""
        return type(self)(cause, line, column, self.unsupported)

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.cause}"


class PastLimit(ReadError):
    """The text is larger or deeper than we read, whatever Lean would say of it."""

    def __init__(self, cause: str, line: int, column: int, unsupported: bool = True) -> None:
        super().__init__(cause, line, column, unsupported)
