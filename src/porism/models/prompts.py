"""The prompts, which are files."""

from functools import cache
from importlib.resources import files
from string import Template


@cache
def _template(name: str) -> Template:
    return Template((files(__package__) / "prompts" / f"{name}.md").read_text(encoding="utf-8").strip())


def prompt(name: str, /, **values: object) -> str:
    """The file with each $placeholder filled. A value is never read for placeholders of its own."""
    return _template(name).substitute(values)
