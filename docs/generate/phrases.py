"""The phrase book: what Porism reads in the sentences of `phrases.toml`, and the words of both grammars."""

import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

from porism.read import read
from porism.read.grammar.chinese import words as chinese
from porism.read.grammar.english import words as english
from porism.read.meaning import lexicon
from porism.show.readback import read_back

from .markdown import sections, table

_KINDS = {
    lexicon.POINT: ("Points", "point"),
    lexicon.LINE: ("Lines", "line"),
    lexicon.ANGLE: ("Angles", "angle"),
    lexicon.POLYGON: ("Polygons", "polygon"),
    lexicon.CIRCLE: ("Circles", "circle"),
    lexicon.ARC: ("Arcs and sectors", "arc"),
    lexicon.AMOUNT: ("Amounts", "amount"),
}


def _reading(text: str) -> list[str]:
    givens, goals = read_back(read(text, goal_required=False).statement, "en")
    return [*(given for given in givens if "distinct" not in given), *(f"*Goal:* {goal}" for goal in goals)]


def _sentences(opening: list[str], pairs: list[list[str]]) -> str:
    known, rows = _reading(opening[0]), []
    for pair in pairs:
        en, zh = (
            [fact for fact in _reading(f"{first} {rest}") if fact not in known]
            for first, rest in zip(opening, pair, strict=True)
        )
        if not en or sorted(en) != sorted(zh):
            raise SystemExit(f"{pair[0]} is read as {en}, and {pair[1]} as {zh}")
        rows.append((*pair, "; ".join(en)))
    return f"After “{opening[0]}” or “{opening[1]}”\n\n{table(('English', 'Chinese', 'Read as'), rows)}"


def sentences() -> str:
    topics = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return sections((title, _sentences(topic["opening"], topic["sentences"])) for title, topic in topics.items())


def _spellings(choices: str | None, space: str) -> str:
    """Leaves out the spellings with signs in them, which only repeat a word as in "angle ∠ABC"."""
    plain = (choice for choice in (choices or "—").split("|") if choice == "—" or choice.replace("_", "").isalpha())
    return ", ".join(choice.replace("_", space) for choice in plain)


def _pairs(en: Mapping[str, str], zh: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    for meaning in {**en, **zh}:
        yield meaning, _spellings(en.get(meaning), " ").replace("—", f"— ({meaning})"), _spellings(zh.get(meaning), "")


def _nouns(kind: int) -> str:
    rows = []
    for meaning, en, zh in _pairs(english.NOUNS, chinese.NOUNS):
        if (noun := lexicon.NOUNS[meaning]).kind == kind:
            rows.append((en, zh, ", ".join(name for bit, (_, name) in _KINDS.items() if bit & noun.roles.get("of", 0))))
    return table(("English", "Chinese", "Of"), rows)


def _adjectives(*names: str) -> str:
    rows = (row[1:] for name in names for row in _pairs(getattr(english, name), getattr(chinese, name)))
    return table(("English", "Chinese"), rows)


def words() -> str:
    nouns = [(title, _nouns(kind)) for kind, (title, _) in _KINDS.items()]
    return sections(
        [*nouns, ("Qualities", _adjectives("QUALITIES")), ("Relations", _adjectives("MUTUAL", "COMPARATIVES"))]
    )
