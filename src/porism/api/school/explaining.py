"""The paper's eight stages, as they went in one run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from porism.api.results import Stage
from porism.intuition.credit import join_moves
from porism.intuition.loop import Attempt
from porism.intuition.moves import Move
from porism.intuition.search import Search
from porism.reason.situation import Auxiliary
from porism.show.formulas import say_point
from porism.show.messages import message

_MOST_LINES = 40
_MOST_MAPPINGS = 10


def construction_sentence(auxiliary: Auxiliary, attempt: Attempt | None, lang: str) -> str:
    """With no attempt to show where the point falls in every figure, it is the sentence that always fits."""
    rule = auxiliary.construction
    fitting = (
        words
        for when, words in rule.wordings
        if attempt and all(map(attempt.situation.scene.throughout, auxiliary.facts(when)))
    )
    words = next(fitting, rule.words)
    return words[lang].format_map({variable: say_point(point) for variable, point in auxiliary.names.items()})


def _mapping(move: Move, lang: str) -> str:
    pairs = zip(move.template.variables, move.points, strict=True)
    return message(
        "mapped", lang, move.template.words[lang], ", ".join(f"{v.lower()} = {say_point(p)}" for v, p in pairs)
    )


def _constructions(attempt: Attempt, lang: str) -> str:
    sentences = [
        construction_sentence(auxiliary, attempt, lang) for move in attempt.moves for auxiliary in move.auxiliaries
    ]
    return "; ".join(sentences) or message("no-point", lang)


def _first(lines: list[str], lang: str) -> list[str]:
    return lines[:_MOST_MAPPINGS] + [message("more", lang, len(lines) - _MOST_MAPPINGS)] * (len(lines) > _MOST_MAPPINGS)


def _cut(lines: Sequence[str], lang: str) -> tuple[str, ...]:
    """The first lines and the last, which is the try that counted."""
    if len(lines) <= _MOST_LINES:
        return tuple(lines)
    return (*lines[: _MOST_LINES - 2], message("more", lang, len(lines) - _MOST_LINES + 1), lines[-1])


def stages(search: Search, figure_count: int, lang: str) -> tuple[Stage, ...]:
    statement, history, best = search.statement, search.history, search.best
    matches = (join_moves(history[0], search.settings) + history[0].matches) if history else []
    sound = [move for move in matches if move.known]
    selected = Counter(move.template.words[lang] for move in sound)

    def each(lines: Sequence[str]) -> list[str]:
        return [message("try", lang, number, line) for number, line in enumerate(lines, 1)]

    def outcome(attempt: Attempt) -> str:
        return (
            "kept"
            if best and any(kept is attempt for _, kept in best.parts)
            else "failed"
            if attempt.aims is None
            else "passed-over"
        )

    situations = [attempt.situation for attempt in history]
    texts = [
        [message("parsed", lang, len(statement.givens), len(statement.goals), len(statement.points), figure_count)],
        [message("selected", lang, *pair) for pair in selected.items()] or [message("no-template", lang)],
        _first([*dict.fromkeys(_mapping(move, lang) for move in matches)], lang) or [message("no-template", lang)],
        [
            message("evaluated", lang, len(sound), len(matches) - len(sound)),
            *_first([message("discarded", lang, _mapping(move, lang)) for move in matches if not move.known], lang),
        ],
        each([_constructions(attempt, lang) for attempt in history]),
        each([message("grounded", lang, len(s.stated), len(s.instances)) for s in situations]),
        each(
            [
                message("missed" if a.aims is None else "reached", lang, len(s.closure.log) - len(s.stated))
                for a, s in zip(history, situations, strict=True)
            ]
        ),
        each([message(outcome(attempt), lang) for attempt in history]),
    ]
    if search.notes and not search.settings.built_in:  # the engine selected, mapped and evaluated nothing
        texts[1:4] = [], [], []
    for number in {note.stage for note in search.notes}:
        said = [note.text for note in search.notes if note.stage == number]
        texts[number - 1] = texts[number - 1] + said
    return tuple(Stage(n, message(f"stage-{n}", lang), _cut(lines, lang)) for n, lines in enumerate(texts, 1))
