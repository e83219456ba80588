"""Cuts a problem into its parts, and writes each out as a problem of its own."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from porism.read.cleaning.furniture import ASKING
from porism.read.cleaning.marked import Marked, Note, spliced
from porism.read.cleaning.markup import CIRCLED

MAX_PARTS = 12
_MAX_DEPTH = 3
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_MARK = r"\d{1,2}|[ivx]{1,4}|[a-h]|I{1,3}|IV"
_MARKER = (
    rf"\( ?(?P<round>{_MARK}) ?\)(?! ?(?:[*/^°=+]|[cdm]?m\b))\.?|(?P<circled>[{CIRCLED}])"
    rf"|(?:(?<=[\n.;:] )|(?<=[\n.;:])|(?<=that )|(?<=and ))[ \t]*(?P<half>{_MARK})\)"
    rf"|(?<=\n)[ \t]*(?P<dotted>{_MARK})[.、](?!\d)"
)
_BEFORE_A_REFERENCE = (
    r"(?:[在由第图用照同于据=+*/√^-]|frac|\b(?:[Pp]arts?|[Ii]n|[Ff]rom|[Uu]sing|[Uu]se|results? of|[Bb]y))"
)
_AFTER_A_REFERENCE = r" *(?:[问题]|小[问题]|中的|的(?:条件|结论|基础|前提|情况))"
_NUMBERS = rf"(?:(?:\( ?(?:{_MARK}) ?\)|[{CIRCLED}]) *+(?:[、和与,]|and)? *+)+"
_BUILDS_ON = (
    rf"(?:在|由|利用|根据)第? ?(?P<zh>{_NUMBERS})(?:小?[问题])?"
    r"(?:中?的?(?:条件|结论|基础|前提|情况|图形?)[下上中]?|中(?!的))"
    r"|(?i:(?:under|with|using|use|in|from|by) (?:the )?(?:same )?(?:(?:conditions?|results?|assumptions?|data|answer) "
    rf"(?:of|in|from|to|as in) )?(?:parts? )?)(?P<en>{_NUMBERS})(?:above)?"
)
_GOES_ON = r"(?i)\A\W*(?:hence|if,? (?:also|further|in addition|moreover)|further|also,? if|进一步|在此条件下|又若)"
_GOING_ON = r"(?i)\A\W*(?:(?:hence|further(?:more)?|also|now)\b,?(?: or otherwise,?)?|进一步|在此条件下)"
_SUPPOSING = r"(?i)\W*(?:若|如果|当|已知|if\b|when\b|given\b|suppose\b)"
_PROVISO = r"(?i)\b(?:(?<!only )if(?! and only)|when|given|provided)\b"
_LISTS_GIVENS = r"(?i)(?:已知|条件|满足|且|若|步骤作图|\b(?:given|that|which|with|if))\W*\Z"
_CONSTRUCTS = r"\A\W*(?:[Dd]raw|[Cc]onstruct|[Jj]oin|[Ll]et)\b|作|连[接结]|延长"
_CONCLUDING = r"则|那么|\b[Tt]hen\b"
_POINT = r"[A-Z]\d*'*(?![a-z])"


class Passage(NamedTuple):
    """One part, with all that it takes from the words round it."""

    label: str
    text: Marked
    notes: tuple[Note, ...] = ()
    has_givens: bool = False  # of its own


class _Item(NamedTuple):
    label: str
    place: int
    start: int
    end: int


def _style_and_place(match: re.Match[str]) -> tuple[str, int]:
    mark = match[match.lastgroup or 0]
    if mark in CIRCLED:
        return "circled", CIRCLED.index(mark) + 1
    dotted = "dotted " * (match.lastgroup == "dotted")
    if mark.isdigit():
        return dotted + "digit", int(mark)
    if mark.lower() in _ROMAN:
        return dotted + "roman", _ROMAN.index(mark.lower()) + 1
    return dotted + "letter", ord(mark[0]) - ord("a") + 1


def _items(text: str) -> list[_Item]:
    """The markers in the style that comes first, in rising order."""
    items: list[_Item] = []
    first_style = ""
    for match in re.finditer(_MARKER, text):
        style, place = _style_and_place(match)
        before = text[: match.start()]
        refers = re.search(rf"{_BEFORE_A_REFERENCE} *(?:{_NUMBERS})?\Z", before[-40:])
        closes_bracket = match.lastgroup == "half" and before.count("(") > before.count(")")
        if refers or closes_bracket or re.match(_AFTER_A_REFERENCE, text[match.end() :]):
            continue
        if style == (first_style or style) and (items[-1].place if items else 0) < place <= 20:
            mark = match[match.lastgroup or 0]
            items.append(_Item(mark if style == "circled" else f"({mark})", place, *match.span()))
            first_style = style
    return [] if first_style.startswith("dotted") and len(items) < 2 else items


def _points(marked: Marked) -> set[str]:
    return set(re.findall(_POINT, re.sub(r"\bA (?=[a-z]{3})|(?<![A-Z])S(?= ?[_△▱四正矩菱梯平扇])", "", marked.text)))


def _setting(body: Marked) -> Marked:
    """What a part says before it asks."""
    asked = re.search(ASKING, body.text) or re.search(_CONCLUDING, body.text)
    return (
        body.cut(0, asked.start() if asked else 0).sub(r"(?:试|请你?|直接|\b[Tt]hen\b|则)[\s,]*\Z", "").trimmed(",.;:")
    )


def _asks(marked: Marked) -> bool:
    return bool(re.search(rf"{ASKING}|{_CONCLUDING}|(?<!S)_|多少|吗|\A\W*(?:Is|Are) |[为是=于]\W*\Z", marked.text))


def _defines(setting: Marked, point: str) -> bool:
    alone = rf"(?<![A-Z∠过绕以])(?<![过绕以]点)(?<!from )(?<!hrough ){re.escape(point)}(?![A-Za-z\d'])"
    drawn = rf"(?:作|截取|[Dd]raw|[Cc]onstruct)[^,.;A-Z]*[A-Z]*{re.escape(point)}"
    return bool(re.search(f"{alone}|{drawn}", setting.text))


def _clauses(setting: Marked) -> Iterator[Marked]:
    """A comma in a list of points ends no clause, and "and" ends one only between two statements."""
    for piece in re.finditer(r"(?:[^,;.]|(?<=\d)\.(?=\d)|(?<=[A-Z])(?<![A-Z∠].),(?= ?[A-Z](?![A-Z])))+", setting.text):
        start = piece.start()
        for link in re.compile(r"\band\b|并且|且").finditer(setting.text, *piece.span()):
            sides = setting.text[start : link.start()], setting.text[link.end() : piece.end()]
            if all(re.search(r"[=<>⊥∥是为在]|\b(?:is|are|lies?|bisects)\b", side) for side in sides):
                yield setting.cut(start, link.start()).trimmed()
                start = link.end()
        yield setting.cut(start, piece.end()).trimmed()


def _definitions(setting: Marked, known: set[str]) -> list[Marked]:
    """The clauses that bring in new points, without what is merely supposed of them."""
    kept, seen, supposing, keeping = [], set(known), False, False
    for clause in _clauses(setting):
        supposing |= bool(re.match(_SUPPOSING, clause.text))
        goes_on = keeping and re.match(r"交|使|垂足|并|分别交|such that|so that|meeting|with\b", clause.text)
        keeping = bool(_points(clause) - seen or goes_on or (not supposing and _points(clause) - known))
        seen |= _points(clause)
        kept += [clause] * keeping
    return kept


class _Earlier(NamedTuple):
    label: str
    givens: tuple[Marked, ...]  # its own, and those that it took from others
    asks: bool


def _inherited(stem: Marked, body: Marked, earlier: Sequence[_Earlier]) -> tuple[Marked, list[Marked], list[Note]]:
    """A part without its references to others, and what it takes from them."""
    cited = [mark for match in re.finditer(_BUILDS_ON, body.text) for mark in _labels(match["zh"] or match["en"])]
    if earlier and re.search(_GOES_ON, body.text):
        cited.append(earlier[-1].label)
    body = body.sub(_BUILDS_ON, " ").sub(_GOING_ON, "")
    body = body.sub(r"(?<=\b[Ii]f),? (?:also|further|in addition|moreover),?", "")
    taken: list[Marked] = []
    notes: list[Note] = [
        (f"Part {label} is not in the text, so none of its givens is used.", f"题中没有第{label}问，未使用它的条件．")
        for label in cited
        if all(label != part.label for part in earlier)
    ]
    for part in earlier:
        if part.label in cited or not part.asks:
            taken += [given for given in part.givens if given not in taken]
            said = f"The givens of part {part.label} hold here too.", f"沿用第{part.label}问的条件．"
            listed = f"{part.label} asks for nothing, and is taken as given.", f"{part.label}按已知条件处理．"
            notes += [said if part.asks else listed] * bool(part.givens)
    for part in reversed(earlier):
        known = _points(spliced([stem, *taken]))
        wanted = {point for point in _points(body) - known if not _defines(_setting(body), point)}
        clauses = [clause for given in part.givens for clause in _definitions(given, _points(stem))]
        if borrowed := sorted(wanted & _points(spliced(clauses))):
            taken = [*(clause for clause in clauses if clause not in taken), *taken]
            points = ", ".join(borrowed)
            notes.append(
                (f"Part {part.label} says what is meant by {points}.", f"点{points}沿用第{part.label}问的定义．")
            )
    return body.trimmed(",.;:"), taken, notes


def _labels(numbers: str) -> list[str]:
    return [mark.replace(" ", "") for mark in re.findall(rf"\([^()]*\)|[{CIRCLED}]", numbers)]


def _split_request(stem: Marked) -> tuple[Marked, Marked]:
    """The stem, and the words such as "Show that" with which it leads into its parts."""
    lead = r"(?:试|请你?|\b[Tt]hen,? )?"
    request = re.search(rf"{lead}(?:{ASKING}|{_CONCLUDING})(?:(?![A-Z][^a-z])[^.=])*\.?\s*\Z", stem.text)
    at = request.start() if request else len(stem.text)
    return stem.cut(0, at).trimmed(), stem.cut(at).trimmed(".:")


def joined(*sentences: Marked) -> Marked:
    """The sentences in a row, with a stop after each that has no punctuation."""
    kept = [sentence for sentence in sentences if sentence.text]
    return spliced(piece for each in kept for piece in (each, " " if each.text[-1] in ",.;:" else ". ")).trimmed()


def _parts(
    stem: Marked, bodies: Sequence[tuple[str, Marked]], depth: int, outer: Sequence[_Earlier] = ()
) -> Iterator[Passage]:
    setting, request = _split_request(stem)
    is_asked = bool(request.text or re.search(ASKING, setting.text))
    earlier = [part for part in outer if part.asks]  # a stem has already taken from the others
    for label, typed in bodies:
        body = typed.sub(r"\b(?:and|also)[\s,]*\Z", "").trimmed(",.;:、")
        inner = _items(body.text) if depth < _MAX_DEPTH else []
        head, taken, notes = _inherited(setting, body.cut(0, inner[0].start) if inner else body, earlier)
        # A number that asks for nothing lists a given or a construction. Any other is a question that was not read.
        is_given = re.search(_LISTS_GIVENS, setting.text) or re.search(_CONSTRUCTS, head.text)
        asks = is_asked or _asks(body) or not is_given
        own = _setting(head) if _asks(head) else head if inner or not asks else head.cut(0, 0)
        earlier.append(_Earlier(label, tuple(each for each in (*taken, own) if each.text), asks))
        if not asks and label != bodies[-1][0]:
            continue  # a numbered given, or a construction to make
        if request.text and not re.search(ASKING, head.text):
            text = spliced([joined(setting, *taken), " ", request, " ", head])
        elif is_asked and not request.text and not _asks(head):
            text = spliced([setting, " ", head])
        else:
            text = joined(setting, *taken, head)
        has_givens = bool(taken or _points(own) or re.search(_PROVISO, head.text))
        for part in (
            _parts(text, _bodies(body, inner), depth + 1, earlier[:-1]) if inner else [Passage("", joined(text))]
        ):
            yield Passage(label + part.label, part.text, (*notes, *part.notes), has_givens or part.has_givens)


def _bodies(marked: Marked, items: Sequence[_Item]) -> list[tuple[str, Marked]]:
    ends = [*(item.start for item in items[1:]), len(marked.text)]
    return [(item.label, marked.cut(item.end, end)) for item, end in zip(items, ends, strict=True)]


def numbered(marked: Marked) -> tuple[Marked, list[tuple[str, Marked]]]:
    """The words before the first number, and each label with the words after it."""
    items = _items(marked.text)
    return (marked.cut(0, items[0].start).trimmed(), _bodies(marked, items)) if items else (marked, [])


def numbered_parts(marked: Marked) -> list[Passage]:
    stem, bodies = numbered(marked)
    setting, request = _split_request(stem)
    tail = bodies and request.text and re.search(r"[,.] *(?=where\b|[Gg]iven that\b|其中)", bodies[-1][1].text)
    if tail and len(bodies) > 1:  # "find (i) AB (ii) AC, where BC = 5" is true of both
        label, last = bodies.pop()
        bodies.append((label, last.cut(0, tail.start())))
        stem = spliced([joined(setting, last.cut(tail.end()).trimmed()), " ", request])
    return list(_parts(stem, bodies, 1))


def unnumbered_parts(marked: Marked) -> list[Passage]:
    """The parts of "Prove X. If also Y, find Z", which has no numbers."""
    if len(re.findall(rf"{ASKING}|{_CONCLUDING}", marked.text)) < 2:
        return []
    starts = [0, *(match.end() for match in re.finditer(r"(?:\.(?!\d)|;|,(?= *(?:若|如果|and if)))\s*", marked.text))]
    sentences = [marked.cut(a, b) for a, b in zip(starts, [*starts[1:], None], strict=True)]
    asking = [at for at, sentence in enumerate(sentences) if _asks(sentence)]
    if len(asking) < 2 or any(sentence.trimmed().text for sentence in sentences[asking[-1] + 1 :]):
        return []
    first = sentences[asking[0]]
    rest = [spliced(sentences[a + 1 : b + 1]).sub(r"\Aand ", "") for a, b in pairwise(asking)]
    # "If P, prove X. If Q, prove Y" sets two cases, but in the first sentence of a text P is the setting.
    is_case = asking[0] and re.match(_SUPPOSING, first.text) and re.match(_SUPPOSING, rest[0].text)
    at = 0 if is_case else len(first.text) - len(first.text.lstrip(" ,.;:")) + len(_setting(first).text)
    stem = spliced([*sentences[: asking[0]], first.cut(0, at)]).trimmed()
    return list(_parts(stem, [(f"({n})", body) for n, body in enumerate([first.cut(at), *rest], 1)], _MAX_DEPTH))
