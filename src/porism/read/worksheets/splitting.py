"""From lines to problems. Each line ends up in a problem, beside one, or in a remark between them."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice

from porism.read.worksheets import cues
from porism.read.worksheets.labels import Label, Style, label_of
from porism.read.worksheets.lines import GAP, PICTURE, Line, Role

_LOOKAHEAD = 60  # lines
_RECENT = 40  # the lines of a problem that are searched for cues, so that a huge one stays quick
_LONGEST = 5000  # characters: a line or a shared given beyond this is in no problem that can be read
_PARTS_ONLY = (Style.BRACKETS, Style.CIRCLED, Style.LETTER)


@dataclass(frozen=True, slots=True)
class Exercise:
    number: str  # as the worksheet has it; empty if it has none
    text: str
    pictured: bool = False  # whether a picture came with it
    unread: tuple[str, ...] = ()  # what stood with it and is no part of it: a hint, a solution, a footnote


@dataclass(frozen=True, slots=True)
class Remark:
    """Text that is not a problem."""

    text: str
    heading: bool = False


@dataclass(frozen=True, slots=True)
class Worksheet:
    entries: tuple[Exercise | Remark, ...]

    @property
    def exercises(self) -> list[Exercise]:
        return [entry for entry in self.entries if isinstance(entry, Exercise)]

    @property
    def title(self) -> int | None:
        """The place of the entry that names the whole worksheet, if one does."""
        for place, entry in enumerate(self.entries):
            if isinstance(entry, Exercise) or entry.heading:
                is_own = not cues.is_section(entry.text) or re.match("(?i)worksheet|unit|lesson|chapter|第", entry.text)
                return place if isinstance(entry, Remark) and is_own else None
        return None


@dataclass
class _Draft:
    opening: Line
    label: Label | None
    lines: list[str]
    unread: list[str] = field(default_factory=list)
    pictured: bool = False
    solved: bool = False  # whether its own solution has begun
    part: Label | None = None  # the last numbered part

    @property
    def text(self) -> str:
        return "\n".join(self.lines[-_RECENT:])

    @property
    def last(self) -> str:
        return (self.unread if self.solved else self.lines or [""])[-1]

    @property
    def is_whole(self) -> bool:
        """Whether it has asked for something, and is not in mid-sentence."""
        if self.solved:
            return True
        waiting = cues.dangles(self.last) or re.search(r"(?:[,，;；、：]|\b(?:that|[Pp]rove|the))$", self.last)
        return cues.asks(self.text) and not waiting

    def ends_with(self, end: Line) -> bool:
        """Whether it is an item of the list that ends there."""
        return self.opening.role is Role.ITEM and self.opening.indent >= end.indent


class _Splitter:
    def __init__(self, lines: Iterable[Line]) -> None:
        self.ahead = deque(lines)
        self.entries: list[Exercise | Remark] = []
        self.draft: _Draft | None = None
        self.after_blank = True
        self.in_answers = self.in_instructions = False
        self.headings: set[str] = set()
        self.shared: tuple[range, str] = (range(0), "")

    def run(self) -> Worksheet:
        while self.ahead:
            line = self.ahead.popleft()
            text = line.text.replace(PICTURE, "").strip()
            if text or line.role is Role.ITEM:
                self._take(replace(line, text=text))
            elif line.role is Role.END and self.draft and self.draft.ends_with(line):
                self._close()
            if PICTURE in line.text and self.draft:
                self.draft.pictured = True
            self.after_blank = not text or (self.after_blank and line.role is Role.ASIDE)
        self._close()
        return Worksheet(tuple(self.entries))

    def _take(self, line: Line) -> None:
        text, draft = line.text, self.draft
        label = label_of(text)
        is_heading = (line.role is Role.HEADING and not label and not cues.is_geometry(text)) or cues.is_section(text)
        if self.in_answers:
            # An answer key repeats the worksheet's headings, so only a new one ends it.
            self.in_answers = not is_heading or _stem(text) in self.headings or cues.is_answers_heading(text)
        if self.in_answers:
            self._remark(text)
        elif line.role is Role.ASIDE or cues.is_furniture(text):
            self._aside(text)
        elif cues.is_answers_heading(text) and (draft or any(isinstance(e, Exercise) for e in self.entries)):
            self._remark(text, heading=True)
            self.in_answers = True
        elif draft and cues.opens_solution(text) and (cues.asks(draft.text) or cues.is_geometry(draft.text)):
            draft.unread.append(text)
            draft.solved, draft.part = True, None
        elif is_heading or cues.is_instructions_heading(text):
            self._remark(text, heading=is_heading or len(text) < 24)
            self.in_instructions = cues.is_instructions_heading(text)
        elif shared := cues.shared_givens(text):
            self._remark(text)
            self.shared = shared if len(text) <= _LONGEST else (shared[0], GAP)
        elif label:
            self._labelled(line, label)
        else:
            self._unlabelled(line)

    def _labelled(self, line: Line, label: Label) -> None:
        draft = self.draft
        if self.in_instructions and label.rest and not cues.is_geometry(label.rest):
            self._remark(line.text)
        elif draft and self._heads(draft, label):
            self.draft = None
            self._remark(" ".join([draft.opening.text, *draft.lines[1:], *draft.unread]), heading=True)
            self._open(line, label)
        elif draft is None or self._begins(draft, line, label):
            self._open(line, label)
        elif self._is_wrapped(draft, line, label) and not draft.solved:
            # Joined up, so that the problem's reader does not take the number for a part's either.
            self._extend(draft, f"{draft.lines.pop()} {line.text}")
        else:
            if label.style is not Style.LETTER:
                draft.part = label
            # A part that asks for something is the problem's, even after the solution of the part before.
            if label.style in _PARTS_ONLY and re.search("Prove|Show that|Find|求证", label.rest):
                draft.solved = False
            self._extend(draft, line.text)

    def _heads(self, draft: _Draft, label: Label) -> bool:
        """Whether what seemed a problem is the heading of those that start here: "Exercise 7.1", "2. Circles"."""
        if draft.label is None or label.value != 1 or label.style is Style.LETTER or draft.pictured:
            return False
        if label.style in _PARTS_ONLY and not draft.text:
            return False
        return cues.is_title(draft.text) and not draft.solved

    def _begins(self, draft: _Draft, line: Line, label: Label) -> bool:
        """Whether the label starts a problem, rather than a part or a line that happens to open with a number."""
        own = draft.label
        if label.style is Style.NAMED:
            return True
        if self._is_wrapped(draft, line, label):
            return False
        if line.role is Role.ITEM and draft.opening.role is Role.ITEM and line.indent > draft.opening.indent:
            return False
        deeper = line.indent >= draft.opening.indent + 2
        in_parts = draft.part is not None and (draft.part.style, draft.part.value + 1) == (label.style, label.value)
        is_next = own is not None and label.value == own.value + 1
        if own and own.style is label.style:
            if in_parts:
                return is_next and not deeper and not self._comes_again(label)
            return label.value != 1 or (not deeper and (draft.is_whole or not cues.points_in(draft.text)))
        if in_parts or label.style is Style.LETTER or re.search(rf"[(（]{label.value - 1}[)）]", draft.text):
            return label.style is Style.STOP and not in_parts and is_next
        if own is None:
            return draft.is_whole or (label.style not in _PARTS_ONLY and _sets_figure(label.rest))
        if label.style in _PARTS_ONLY:
            return is_next and draft.is_whole and _sets_figure(label.rest)
        if label.value != 1:
            return is_next or draft.is_whole
        return label.style is not Style.BRACKET and not deeper and draft.is_whole and _sets_figure(label.rest)

    def _is_wrapped(self, draft: _Draft, line: Line, label: Label) -> bool:
        """Whether the number ends the sentence on the line above."""
        if line.role is not Role.TEXT or self.after_blank or label.style in _PARTS_ONLY or len(draft.last) > _LONGEST:
            return False
        if draft.part and (draft.part.style, draft.part.value + 1) == (label.style, label.value):
            return cues.dangles(draft.last) and not draft.last.endswith(("and", "or"))
        if label.value == 1 and not cues.dangles(draft.last):
            return False
        if cues.ends_sentence(draft.last) or draft.last.endswith((":", "：")) or not draft.last:
            return False
        if draft.label and label.value == draft.label.value + 1:
            rest = label.rest or (self.ahead[0].text if self.ahead else "")
            unfinished = not rest or not (cues.asks(draft.text) or _sets_figure(rest))
            return (unfinished and cues.dangles(draft.last)) or self._comes_again(label)
        return cues.dangles(draft.last) or not (draft.is_whole and _sets_figure(label.rest))

    def _comes_again(self, label: Label) -> bool:
        """Whether the next label of its style has the same number."""
        later = (label_of(line.text) for line in islice(self.ahead, _LOOKAHEAD))
        return next((other.value == label.value for other in later if other and other.style is label.style), False)

    def _unlabelled(self, line: Line) -> None:
        draft, text = self.draft, self._unwrapped(line.text)
        if draft is None:
            listed = line.role is Role.ITEM and not self.in_instructions
            if listed or (cues.is_geometry(text) and not cues.is_commentary(text)):
                self._open(line, None)
            else:
                self._remark(line.text, heading=self._is_heading(text))
        elif self._starts_afresh(draft, text):
            self._open(line, None)
        elif self._must_continue(draft, text):
            self._extend(draft, line.text)
        elif draft.label is None and self._is_another(draft, text):
            self._open(line, None)
        elif self._stands_apart(draft, text):
            self._remark(line.text, heading=self._is_heading(text))
        else:
            self._extend(draft, line.text)

    def _unwrapped(self, text: str) -> str:
        """The line with the rest of its sentence, if that runs on to the next lines."""
        for line in islice(self.ahead, 6):
            runs_on = line.text[:1].islower() or len(text) > 44 or text.endswith((",", "，"))
            if (
                cues.ends_sentence(text)
                or not line.text
                or not runs_on
                or label_of(line.text)
                or cues.opens_figure(line.text)
            ):
                break
            text += " " + line.text
        return text

    def _starts_afresh(self, draft: _Draft, text: str) -> bool:
        """Whether it opens a problem of its own. Joined to the last, it would lend that one its givens."""
        if not cues.opens_figure(text) or not cues.is_geometry(text):
            return False
        if draft.label or draft.solved:
            return self.after_blank and draft.is_whole and not draft.solved
        if self.after_blank and text.startswith("如图") and draft.lines[0].startswith("如图"):
            return True
        return cues.asks(draft.text) and not draft.last.endswith((":", "that"))

    def _must_continue(self, draft: _Draft, text: str) -> bool:
        if draft.label and draft.solved:
            return not (self.after_blank and self._is_heading(text))
        if cues.is_option(text):
            return cues.is_option(draft.last) or not (draft.is_whole and self._is_heading(text))
        if draft.is_whole or not cues.ends_sentence(draft.last):
            return not draft.is_whole
        # A theorem in words asks for its proof without saying so.
        is_theorem = cues.is_geometry(draft.text) and not cues.points_in(draft.text)
        if not self.after_blank:
            return not (is_theorem and draft.label is None) or cues.opens_by_asking(text)
        if is_theorem or re.match(r"If .*, .*\.$", draft.text, re.DOTALL):
            return cues.opens_by_asking(text) and not cues.names_a_shape(text)
        return cues.asks(text) or not self._stands_apart(draft, text)

    def _stands_apart(self, draft: _Draft, text: str) -> bool:
        """Whether it is a heading or an instruction after a problem. Anything mathematical stays with the problem."""
        if cues.is_geometry(text) or cues.points_in(text) or re.search(rf"[=<>°∠$\\{GAP}]|^[\d(（\[]", text):
            return False
        if cues.is_sequel(text) or (cues.opens_by_asking(text) and not self.after_blank):
            return False
        return self.after_blank or (cues.ends_sentence(draft.last) and self._is_heading(text))

    def _is_heading(self, text: str) -> bool:
        following = next((line.text for line in islice(self.ahead, _LOOKAHEAD) if line.text), "")
        opens = label_of(following) is not None or cues.is_geometry(following) or not self.entries
        return cues.is_title(text) and opens and not cues.is_option(following) and " | " not in text

    def _is_another(self, draft: _Draft, text: str) -> bool:
        """Whether an unnumbered problem starts here."""
        if not (self.after_blank or cues.ends_sentence(draft.last)) or cues.is_sequel(text):
            return False
        if not cues.is_geometry(text) or (draft.solved and not self.after_blank):
            return False
        points = cues.points_in(text)
        if points and points <= cues.points_in(draft.text):
            if cues.opens_by_asking(text):
                return bool(re.search(r"\b(?:if|in|where|when)\b", text)) and cues.names_a_shape(text)
            return _sets_figure(text) and (self.after_blank or not re.match("If|若|当", text))
        return self.after_blank or not (re.match("If|若|当", text) and cues.points_in(draft.text))

    def _open(self, line: Line, label: Label | None) -> None:
        self._close()
        self.in_instructions = False
        self.draft = _Draft(line, label, [])
        self._extend(self.draft, label.rest if label else line.text)

    def _extend(self, draft: _Draft, text: str) -> None:
        if draft.solved:
            draft.unread.append(text)
            return
        if draft.label and draft.label.style is Style.STOP and draft.opening.role is Role.TEXT:
            # Text copied from a PDF may run one problem into the next.
            following = rf"(?<=[.。．?？])(?:\s+|(?<=[。．？]))(?={draft.label.value + 1}[.．、]\s*[A-Z△如已在])"
            if (found := re.search(following, text)) and cues.asks(draft.text + text[: found.start()]):
                rest = text[found.end() :]
                if _sets_figure(rest[:200]):
                    self.ahead.appendleft(Line(rest, indent=draft.opening.indent))
                    text = text[: found.start()]
        draft.lines.append(text)

    def _aside(self, text: str) -> None:
        if not re.search(r"[^\W_]", text) and GAP not in text:
            return  # a rule, or a line to write on
        if self.draft:
            self.draft.unread.append(text)
        else:
            self._remark(text)

    def _remark(self, text: str, *, heading: bool = False) -> None:
        self._close()
        if heading:
            self.headings.add(_stem(text))
            self.shared = (range(0), "")
        self.entries.append(Remark(text, heading))

    def _close(self) -> None:
        draft, self.draft = self.draft, None
        if draft is None:
            return
        text = "\n".join(filter(None, draft.lines))
        if draft.label and draft.opening.role is Role.HEADING and cues.is_title(draft.lines[0]):
            # In "## Problem 2: Midpoints", the words name the problem and are no part of it.
            number, text = draft.opening.text, "\n".join(draft.lines[1:])
            if not text and not draft.pictured:
                self.entries += [Remark(number, heading=True), *map(Remark, draft.unread)]
                return
        else:
            number = draft.label.text if draft.label else ""
        if draft.label and draft.label.value in self.shared[0]:
            text = f"{self.shared[1]}\n{text}"
        self.entries.append(Exercise(number, text, draft.pictured, tuple(draft.unread)))


def _sets_figure(text: str) -> bool:
    """Whether it brings a figure of its own, as a problem does and a part does not."""
    asked = cues.opens_by_asking(text) and cues.points_in(text)
    return cues.names_a_shape(text) and not asked


def _stem(heading: str) -> str:
    return heading[: 6 if heading.isascii() else 2].lower()


def split(lines: Iterable[Line]) -> Worksheet:
    return _Splitter(lines).run()
