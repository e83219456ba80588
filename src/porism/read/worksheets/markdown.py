"""The lines of a Markdown file. Formulas between dollars are left as they are."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator

from porism.read.worksheets.lines import GAP, PICTURE, Line, Role, plain_line, table_row
from porism.read.worksheets.signs import lowered, raised

_FORMULA = r"(\$\$[^$]+\$\$|\$[^$\n]+\$)"
_IMAGE = r"!\[[^\]\n]{0,300}\](?:\([^)\[\n]*\)|\[[^\[\]\n]*\])|<img\b[^<>]*>"
_COMMENT = r"<!--(?:(?!<!--).){0,2000}?-->"
_TAG = r"</?(?:b|i|u|em|strong|span|div|p|center|font|details|summary)(?: +[a-z]+=[^<>]*)?>"


def _words(text: str) -> str:
    # An image with words on both sides of it, in mid-sentence, is a formula.
    text = re.sub(rf"(?<=[^\s.。．?？:：)）])\s?(?:{_IMAGE})(?=\s*[^\s!<])", GAP, text)
    text = re.sub(r"\[([^\[\]]+)\]\((?:https?:|#|\.)[^)\[\s]*\)", r"\1", re.sub(_IMAGE, PICTURE, text))
    text = re.sub(r"<sup>([^<>]*)</sup>", lambda found: raised(found[1]), text)
    text = re.sub(r"<sub>([^<>]*)</sub>", lambda found: lowered(found[1]), text)
    text = re.sub(r"<br\s*/?>", " ", re.sub(_TAG, "", text))
    return html.unescape(re.sub(r"\\([.#*_`|>+-])", r"\1", text).replace("`", ""))


def _inline(text: str) -> str:
    # A star between two names is a product, so emphasis must open and close at the edges of words.
    for mark in (r"\*\*\*", r"\*\*", "__", r"\*", "_"):
        text = re.sub(
            rf"(?<![A-Za-z0-9*_\\)}}]){mark}(?=[^\s*_{{])([^*]{{0,500}}?[^\s*_\\]){mark}(?![A-Za-z0-9*_(])", r"\1", text
        )
    pieces = re.split(_FORMULA, text)
    return "".join(piece if place % 2 else _words(piece) for place, piece in enumerate(pieces)).removesuffix("\\")


def _set_aside(text: str, asides: list[Line]) -> str:
    """The text less what the author struck out or put in a comment."""

    def moved(found: re.Match[str]) -> str:
        asides.append(Line(found[0], Role.ASIDE))
        return ""

    return re.sub(rf"{_COMMENT}|~~[^~]+~~", moved, text)


def _front_matter(rows: list[str]) -> Iterator[Line]:
    if rows[:1] == ["---"] and "---" in rows[1:] and re.match(r"\w+:", rows[1]):
        end = rows.index("---", 1)
        for row in rows[1:end]:
            title = re.fullmatch(r"title:\s*[\"']?(.*?)[\"']?", row)
            yield Line(title[1], Role.HEADING) if title else Line(row, Role.ASIDE)
        del rows[: end + 1]


def markdown_lines(text: str) -> list[Line]:
    rows = re.sub(f"(?s){_COMMENT}", lambda comment: comment[0].replace("\n", " "), text).split("\n")
    lines = list(_front_matter(rows))
    counts: dict[int, tuple[int, int]] = {}  # for each indent, the last number as written and as shown
    for row, following in zip(rows, [*rows[1:], ""], strict=True):
        asides: list[Line] = []
        row = _set_aside(re.sub(r"^(?: {0,3}> ?)+", "", row), asides)
        line = plain_line(row)
        if re.fullmatch(r"(?:```|~~~)\w*|[-|: ]*\|[-|: ]*", line.text):
            lines.append(Line())
        elif heading := re.match(r"#{1,6}\s+(.*)", line.text):
            lines.append(Line(_inline(heading[1].rstrip("# ")), Role.HEADING))
            counts.clear()
        elif len(line.text) > 1 and line.text[0] == line.text[-1] == "|":
            cells = re.split(r"(?<![\\|])\|(?!\|)", line.text[1:-1])
            lines += table_row([[Line(_inline(cell).strip())] for cell in cells])
        elif bullet := re.match(r"[-*+]\s+(?:\[[ x]\]\s+)?(.*)", line.text):
            lines += [Line()] * (not line.indent) + [Line(_inline(bullet[1]), indent=line.indent)]
        elif item := re.match(r"(\d{1,3})([.)]\s.*)", line.text):
            # A list may be written 1. 1. 1., and is shown counted.
            written, shown = counts.get(line.indent, (-1, 0))
            shown = shown + 1 if int(item[1]) == written else int(item[1])
            counts = {indent: count for indent, count in counts.items() if indent < line.indent}
            counts[line.indent] = (int(item[1]), shown)
            lines.append(Line(f"{shown}{_inline(item[2])}", indent=line.indent))
        else:
            role = Role.HEADING if line.text and re.fullmatch(r"={3,}|-{3,}", following.strip()) else Role.TEXT
            lines.append(Line(_inline(line.text).strip(), role, line.indent))
        lines += asides
    return lines
