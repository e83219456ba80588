"""The commands, from their click declarations, and the public calls, from their signatures."""

import inspect
import textwrap
from collections import Counter
from functools import cache
from typing import NamedTuple

import click

import porism
from porism.cli.app import app

from .markdown import code, table

_SHARED_BY = 4  # an option that this many commands declare alike is described once
_CALLS = (
    *("prove", "verify", "check", "equiv", "formalize", "grade", "Model"),
    *("Checker", "Checker.check", "ProofState.start", "ProofState.apply", "ProofState.undo"),
)


@cache
def commands() -> dict[str, click.Command]:
    context = click.Context(app)
    return {name: app.get_command(context, name) for name in app.list_commands(context)}


class _Option(NamedTuple):
    form: str
    help: str
    default: str | None

    @property
    def flag(self) -> str:
        return self.form.split()[0]


def _options(declared: click.Command) -> list[_Option]:
    """Those of a group are the ones that all its commands have."""
    if isinstance(declared, click.Group):
        first, *others = map(_options, declared.commands.values())
        return [option for option in first if all(option in other for other in others)]
    context = click.Context(declared)
    return [
        _Option(each.get_help_record(context)[0], each.help or "", each.get_help_extra(context).get("default"))
        for each in declared.params
        if isinstance(each, click.Option) and not each.hidden
    ]


@cache
def _shared() -> list[_Option]:
    counts = Counter(option for declared in commands().values() for option in _options(declared))
    return [option for option, count in counts.items() if count >= _SHARED_BY]


def _table(options: list[_Option]) -> str:
    rows = (
        (f"`{form}`", words + (f" By default, `{default}`." if default else "")) for form, words, default in options
    )
    return table(("Option", "Effect"), rows)


def shared_options() -> str:
    return _table(_shared())


def _usage(name: str, declared: click.Command) -> str:
    return f"`{' '.join(['porism', name, *declared.collect_usage_pieces(click.Context(declared))])}`"


def _members(name: str, group: click.Group) -> str:
    rows = []
    for member, declared in group.commands.items():
        others = (option for option in _options(declared) if option not in _options(group))
        flags = ", ".join(f"`{each.flag}`" + (f" ({each.default})" if each.default else "") for each in others)
        rows.append((_usage(f"{name} {member}", declared), " ".join(declared.help.split()), flags))
    return table(("Command", "Does", "Further options, with defaults"), rows)


def command(name: str) -> str:
    declared = commands()[name]
    is_group = isinstance(declared, click.Group)
    own = [option for option in _options(declared) if option not in _shared()]
    shared = [option.flag for option in _options(declared) if option in _shared()]
    paragraphs = (
        not is_group and _usage(name, declared),
        inspect.cleandoc(declared.help).replace("\b\n", ""),
        is_group and _members(name, declared),
        own and _table(own),
        shared and f"Shared options: {code(shared)}.",
    )
    return "\n\n".join(filter(None, paragraphs))


def _signature(name: str) -> str:
    call = porism
    for attribute in name.split("."):
        call = getattr(call, attribute)
    whole = inspect.signature(call)
    bare = [each.replace(annotation=each.empty) for each in whole.parameters.values() if each.name != "self"]
    text = f"porism.{name}{whole.replace(parameters=bare, return_annotation=whole.empty)}"
    return textwrap.fill(text, 110, subsequent_indent="    ")


def signatures() -> str:
    return "\n".join(["```generated", *map(_signature, _CALLS), "```"])
