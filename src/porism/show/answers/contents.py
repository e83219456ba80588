"""What an answer sheet holds, as plain values that are already worded. Each format lays these out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from porism.show.headings import headings
from porism.show.messages import message
from porism.show.report import Drawing, Report, Verdict

_PICTURE_SIZE = 0.62
_WORDS = {
    "answers": ("Answers", "参考解答"),
    "titled": ("{} (answers)", "{}（参考解答）"),
    "one": ("1 problem", "共1题"),
    "many": ("{} problems", "共{}题"),
    "unread": ("Not read as part of the problem", "未作为题目内容读入"),
    "pictured": ("The worksheet's picture was not read; the text alone was.", "未读取原题的图，只依据文字作答。"),
    "gap": (
        "A formula or picture in this problem, marked [?], could not be read. Type it as text or as a Word equation.",
        "本题中标有[?]的公式或图片无法读取。请改用文字或Word公式输入。",
    ),
    "only-picture": (
        "This problem is a picture, which I cannot read. Type its text.",
        "本题只有图片，无法读取。请输入题目的文字。",
    ),
    "empty": ("This problem has no text.", "本题没有文字。"),
    "failed": ("The prover failed on this problem ({}).", "求解本题时程序出错（{}）。"),
    "chosen": ("Option chosen", "已选出答案"),
    "partly": ("Proved in part", "部分小题已证明"),
    "semicolon": ("; ", "；"),
}


def word(key: str, lang: str, *values: object) -> str:
    return _WORDS[key][lang == "zh"].format(*values)


@dataclass(frozen=True, slots=True)
class Answer:
    number: str
    text: str
    report: Report
    pictured: bool = False
    unread: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        """The number as it stands before the text."""
        return self.number + "." * (self.number[-1:].isalnum() and self.number.isascii())

    @property
    def asides(self) -> list[str]:
        """What the worksheet had here that the answer does not rest on."""
        lang = self.report.lang
        unread = [word("unread", lang) + headings(lang).colon + " ".join(self.unread)] if self.unread else []
        return [word("pictured", lang)] * self.pictured + unread


@dataclass(frozen=True, slots=True)
class Passage:
    """Text of the worksheet that is not a problem."""

    text: str
    heading: bool = False


class Tally(NamedTuple):
    headline: str
    verdict: Verdict
    problems: list[tuple[int, str]]  # the place of each among the entries, and what it is called


@dataclass(frozen=True, slots=True)
class AnswerSheet:
    title: str
    lang: str
    entries: tuple[Answer | Passage, ...]

    @property
    def answers(self) -> list[Answer]:
        return [entry for entry in self.entries if isinstance(entry, Answer)]

    @property
    def total(self) -> str:
        return word("one" if len(self.answers) == 1 else "many", self.lang, len(self.answers))

    @property
    def summary(self) -> list[Tally]:
        """The problems by verdict. Where sections reuse a number, it is given with its section."""
        uses, section = Counter(answer.number for answer in self.answers), ""
        tallies: dict[str, Tally] = {}
        for place, entry in enumerate(self.entries):
            if isinstance(entry, Passage):
                section = _short(entry.text) if entry.heading else section
                continue
            name = f"{section} {entry.number}" if section and uses[entry.number] > 1 else entry.number
            headline, verdict = _standing(replace(entry.report, lang=self.lang))
            tallies.setdefault(headline, Tally(headline, verdict, [])).problems.append((place, name))
        return sorted(tallies.values(), key=lambda tally: list(Verdict).index(tally.verdict))


def _standing(report: Report) -> tuple[str, Verdict]:
    """What the summary files a problem under, and the verdict whose colour it takes."""
    if report.choice and report.parts and not report.values:  # some of the options are meant to be false
        return word("chosen", report.lang), Verdict.PROVED
    proved = [part.verdict in (Verdict.PROVED, Verdict.CONDITIONAL) for part in report.parts]
    if any(proved) and report.verdict in (Verdict.UNKNOWN, Verdict.UNREADABLE):
        return word("partly", report.lang), Verdict.CONDITIONAL
    return headings(report.lang).headline(report), report.verdict


def _short(heading: str) -> str:
    for mark in ":：、（(":
        heading = heading.partition(mark)[0].strip() or heading
    return heading if len(heading) <= 24 else heading[:23] + "…"


def _shared(whole: Report) -> Report:
    """What the parts have in common. The rest stands with each of them."""
    understood = replace(whole.understood, goals=())
    return Report(_standing(whole)[1], "", whole.lang, understood, whole.notes, whole.figure)


def verdicts(report: Report, opening: str = "") -> Iterator[tuple[str, Report]]:
    """The whole problem and then each of its parts, with a headline."""
    words = headings(report.lang)
    headline = words.headline(report) if report.choice else _standing(report)[0]
    yield opening + headline, _shared(report) if report.parts else report
    for label, part in report.labelled_parts:
        yield from verdicts(part, words.part_title(label) + words.colon)


def remark_on(report: Report) -> str:
    """The message, less the words that only say that a proof is a proof."""
    plain = message("proved", report.lang)
    return headings(report.lang).detail(replace(report, message=report.message.removeprefix(plain)))


def pictures(report: Report) -> list[Drawing]:
    """Laid out small, so that their labels can be read at the size of a sheet's figures."""
    return [replace(drawing, size=min(drawing.size, _PICTURE_SIZE)) for drawing in report.drawings]


def _running_on(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:] if re.match("[A-Z][a-z]", sentence) else sentence


def reading(report: Report) -> list[tuple[str, str]]:
    """The problem as it was understood, with a heading for each line."""
    words, semicolon = headings(report.lang), word("semicolon", report.lang)
    rows = ((words.given, report.understood.givens), (words.goal, report.understood.goals))
    found = [
        (title, words.sentence(semicolon.join([lines[0], *map(_running_on, lines[1:])])))
        for title, lines in rows
        if lines
    ]
    return found + ([(words.notes, " ".join(report.notes))] if report.notes else [])


def caveats(report: Report) -> list[tuple[str, str]]:
    """What a proof assumes, with its heading."""
    words = headings(report.lang)
    assumed = word("semicolon", report.lang).join(report.assumptions)
    return [(words.assumptions, words.sentence(assumed))] if assumed else []
