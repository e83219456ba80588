"""How a proof is set out on the page: line numbers, two columns, braces, and lines that run on."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from porism.read.cleaning.normalise import spelled
from porism.read.cleaning.slips import mended
from porism.tutor.grading.reading.patterns import any_of
from porism.tutor.grading.reading.printed import DIRECTED
from porism.tutor.grading.reading.reasons import is_reason

_NUMBERINGS = any_of(
    r"(?i:step|line) ?\d+ ?[.:)]?|第[\d一二三四五六七八九十]+步[:：]?",
    r"[(（](?:\d{1,2}|[ivx]{1,4}|[a-h])[)）](?!\s*[-+=＋－＝])",  # "(1) + (2)" adds two equations
    r"\d{1,3}(?:[.．](?!\d)|[)）、:：]|(?=\s*[\t|])|\s+(?=[∵∴]))",
    r"[ivx]{1,4}[.)]\s|[①-⑳](?![-+＋－])|[-*•]\s",
)
_NUMBER = rf"\s*{_NUMBERINGS}\s*"
_BAR = r"(?<![|_])[|｜](?![|_])|\t|(?i:\breason ?:)|理由[:：]|依据[:：]"
_GAP = r"(?<=[^\s=+\-−∵∴,，])(?: {2,}|\u3000+| +(?:—|--) +)(?![\s=+\-−＝∵∴∥⊥≅]|(?:so|and|hence|therefore)\b)"
_RUNS_ON = r"交|使|垂足|或|(?:so|such) that\b|meeting\b|to meet\b|or\b"
_LEFT_TITLE, _RIGHT_TITLE = r"(?:statements?|claims?|结论|步骤|陈述)", r"(?:reasons?|justifications?|理由|依据)"
_TITLES = rf"(?i)(?:no\.?|#|steps?)?\W*{_LEFT_TITLE}\W+{_RIGHT_TITLE}\W*|[-|:=_+ ]*"  # or a rule under them
_ABBREVIATED = (
    r"(?i)\b(alt|adj|corr|corresp|vert|opp|int|ext|isos|def|thm|prop|pyth|st|str|rt|perp|quad|const|constr|eq|eqn|pt)\."
)


@dataclass(slots=True)
class Row:
    """One line of the argument, which may have run over several on the page."""

    index: int  # of the first of them
    statement: str
    reason: str = ""
    is_numbered: bool = False


def plain(text: str) -> str:
    """One spelling for each sign, and no full stop that does not end a sentence."""
    text = re.sub(
        r"\\(?:because|therefore)\b", lambda word: "∵" if "b" in word[0] else "∴", text.replace("∡", DIRECTED)
    )
    text = re.sub(r"\\(?:Rightarrow|implies|Longrightarrow)\b|=+>|-+>|[⇒⟹→⇨]", "∴", text)
    text = mended(spelled(text), text)[0].text
    text = re.sub(r"(?i)\bi\. ?e\b\.?", "that is", re.sub(_ABBREVIATED, r"\1 ", text))
    text = re.sub(r"\b(?:[A-Za-z]\.){2,}(?:[A-Z]\b)?", lambda initials: initials[0].replace(".", ""), text)
    return " ".join(re.sub(r"[⎧⎨⎩⎪∎□■]|^ *\{(?!.*\})|(?<=[,中:]) *\{|\.{2,}", " ", text).split())


def _columns(line: str) -> tuple[str, str]:
    line = re.sub(r"\|([A-Z]{2})\|", r"\1", line)
    cells = [cell for cell in re.split(_BAR, line) if cell.strip()]
    if len(cells) > 1 and not re.match(r"\s*[∴=]", cells[1]) and cells[0].strip() not in "∵∴":
        return cells[0], ", ".join(re.sub(r"^\s*\d+[.)] ", "", cell) for cell in cells[1:])
    line = " ".join(cells).strip()
    for gap in re.finditer(_GAP, line):
        left, right = line[: gap.start()], re.sub(r"^\d+[.)] ", "", line[gap.end() :])
        is_wide = len(gap[0]) > 2 or is_reason(re.split("[:,]", right)[0])
        if is_wide and re.search("[A-Z]{2}|[a-z]{4}|=", left) and not left.endswith((".", "．", "。", ":", "：")):
            return left, right
    return line, ""


def _is_open(text: str) -> bool:
    return len(re.findall("[(（]", text)) > len(re.findall("[)）]", text))


def rows_of(lines: Sequence[str]) -> list[Row]:
    rows: list[Row] = []
    for index, typed in enumerate(lines):
        line = typed.replace("\ufeff", "").rstrip()
        if re.fullmatch(_TITLES, line):
            continue
        line = re.sub(r"^\s*\| ", "", line)
        number = re.match(_NUMBER, line)
        line = line[number.end() :] if number else line
        last = rows[-1] if rows and not number else None
        if last and _continues_reason(last, line):
            last.reason += " " + line.strip()
        elif (
            last
            and not last.reason
            and (re.match(_RUNS_ON, line.strip()) or (_is_open(last.statement) and _closes(line)))
        ):
            last.statement = last.statement.rstrip(".．。") + " " + line.strip()
        else:
            rows.append(Row(index, *_columns(line), is_numbered=bool(number)))
    return rows


def _closes(line: str) -> bool:
    return len(re.findall("[(（]", line)) < len(re.findall("[)）]", line))


def _continues_reason(row: Row, line: str) -> bool:
    """Whether a line is the right-hand column of the one above, or the rest of it."""
    if row.reason:
        return row.is_numbered and row.reason.endswith((",", ":"))
    if re.fullmatch(r"\s*[(（\[][^()（）]*[)）\]][.．。,，]?", line):
        return True
    if not row.is_numbered or re.search("[∵∴\u4e00-\u9fff]", line + row.statement) or row.statement.endswith(","):
        return False
    opening = re.split("[:,]", line)[0]
    return is_reason(opening) and not re.search(r"[=∠△]|\b(?![SA]{2,3}\b|HL)[A-Z]{2,}|^\s*(?:By|From|Using)\b", opening)
