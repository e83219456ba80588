"""The lines of a Word file, as they read with every tracked change accepted."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from xml.etree.ElementTree import Element

from porism.read.archives import open_archive, parse_xml
from porism.read.errors import Unreadable
from porism.read.worksheets.equations import eq_field, equation
from porism.read.worksheets.lines import GAP, NESTED, PICTURE, Line, Role, plain_line, table_row
from porism.read.worksheets.numbering import Numbering, Styles
from porism.read.worksheets.ooxml import attribute, child, children, is_on, name_of, whole
from porism.read.worksheets.signs import from_symbol_font, lowered, raised

_EMU = 12_700  # to the point
_FORMULA_HEIGHTS = (4.0, 40.0)  # points: a picture in the line that is lower is a speck, and a higher one a figure
_DELETED = ("del", "moveFrom")
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_DINGBATS = r"(?i)wingdings|webdings|mt extra|euclid (?:math|extra)|zapf"


@dataclass
class _Paragraph:
    pieces: list[tuple[str, str]] = field(default_factory=list)  # each with how it is set: raised, struck out
    after: list[Line] = field(default_factory=list)  # its text boxes and notes
    fields: list[list[str]] = field(default_factory=list)  # the codes of those that are open

    def add(self, text: str, setting: str = "") -> None:
        if text:
            self.pieces.append((setting, text))

    def text(self) -> str:
        words = []
        for setting, pieces in groupby(self.pieces, key=lambda piece: piece[0]):
            text = "".join(piece[1] for piece in pieces)
            if setting == "hidden":
                self.after.append(Line(f"~~{text.strip()}~~", Role.ASIDE))
            elif setting == "underlined" and len(text) > 1 and text.isspace():
                words.append("____")
            else:
                words.append({"superscript": raised, "subscript": lowered}.get(setting, str)(text))
        # A private character means something only in its own font.
        return re.sub("[\ue000-\uf8ff]", GAP, "".join(words))


def _shown(element: Element) -> Iterator[Element]:
    """The children, less those that were deleted and the second copy of a shape that is kept for older versions."""
    if name_of(element) == "AlternateContent":
        return iter(element[:1])
    return (each for each in element if name_of(each) not in _DELETED and not name_of(each).endswith("Pr"))


def _within(element: Element, name: str) -> Iterator[Element]:
    """The outermost descendants of that name."""
    for each in _shown(element):
        yield from (each,) if name_of(each) == name else _within(each, name)


def _height(picture: Element) -> float | None:
    """In points, for a picture that stands in the line; None for one that floats."""
    if (inline := child(picture, "inline")) is not None:
        return whole(child(inline, "extent"), "cy") / _EMU
    style = attribute(child(picture, "shape"), "style")
    found = re.search(r"height:\s*(\d{1,6}(?:\.\d+)?)(pt|in|cm|px)", style)
    if found is None or "absolute" in style:
        return None
    return float(found[1]) * {"pt": 1, "in": 72, "cm": 28.35, "px": 0.75}[found[2]]


class _Document:
    def __init__(self, members: Mapping[str, bytes]) -> None:
        self.members = members
        self.styles = Styles(self.part("word/styles.xml"))
        self.numbering = Numbering(self.part("word/numbering.xml"), self.styles)
        self.notes = {
            (kind, attribute(note, "id")): note
            for kind in ("footnote", "endnote", "comment")
            for note in children(self.part(f"word/{kind}s.xml"), kind)
        }

    def part(self, name: str) -> Element | None:
        return parse_xml(self.members[name], f"{name} in this Word file") if self.members.get(name) else None

    def blocks(self, holder: Element) -> Iterator[Line]:
        joined: _Paragraph | None = None  # what came before a paragraph mark that was deleted
        for element in _shown(holder):
            name = name_of(element)
            if name == "p":
                paragraph, joined = joined or _Paragraph(), None
                self._inline(element, paragraph)
                if any(child(element, "pPr", "rPr", change) is not None for change in _DELETED):
                    joined = paragraph
                else:
                    yield from self._lines(element, paragraph)
            elif name == "tbl":
                for row in _within(element, "tr"):
                    if child(row, "trPr", "del") is None:
                        yield from table_row([list(self.blocks(cell)) for cell in _within(row, "tc")])
            elif name == "altChunk":
                yield Line(GAP)
            elif name in ("oMath", "oMathPara"):
                yield Line(equation(element))
            else:
                yield from self.blocks(element)
        if joined:
            yield from (Line(joined.text().strip()), *joined.after)

    def _lines(self, element: Element, paragraph: _Paragraph) -> Iterator[Line]:
        first, *others = paragraph.text().split("\n")
        label, depth = self.numbering.next_label(element) or ("", 0)
        role = Role.HEADING if self.styles.is_heading(element) else Role.ITEM if label else Role.TEXT
        yield Line(f"{label} {first.strip()}".strip(), role, NESTED * depth)
        yield from (plain_line(other.strip()) for other in others)
        yield from paragraph.after

    def _inline(self, holder: Element, paragraph: _Paragraph) -> None:
        for element in _shown(holder):
            name = name_of(element)
            if name in ("oMath", "oMathPara"):
                paragraph.add(equation(element))
            elif name == "r":
                self._run(element, element, paragraph)
            elif name == "fldSimple" and (text := _field(attribute(element, "instr"))):
                paragraph.add(text)
            else:
                self._inline(element, paragraph)

    def _run(self, run: Element, holder: Element, paragraph: _Paragraph) -> None:
        def setting(name: str) -> Element | None:
            return self.styles.settings(run, "r", name)

        hidden = any(is_on(setting(name)) for name in ("vanish", "strike", "dstrike"))
        script = attribute(setting("vertAlign")).replace("baseline", "")
        if re.fullmatch("[0-9o]{1,2}", "".join(text.text or "" for text in children(holder, "t")).strip()):
            script = script or _shifted(attribute(setting("position")))
        how = "hidden" if hidden else script or "underlined" * is_on(setting("u"))
        for element in _shown(holder):
            match name := name_of(element):
                case "t":
                    text = _in_font(element.text or "", attribute(setting("rFonts"), "ascii"))
                    paragraph.add(text.upper() if is_on(setting("caps")) else text, how)
                case "sym":
                    code, font = attribute(element, "char"), attribute(element, "font")
                    paragraph.add(_in_font(chr(int(code, 16)), font) if _is_code(code) else GAP, how)
                case "fldChar" if attribute(element, "fldCharType") == "begin":
                    paragraph.fields.append([])
                case "fldChar" if attribute(element, "fldCharType") == "end" and paragraph.fields:
                    paragraph.add(_field("".join(paragraph.fields.pop())))
                case "instrText" if paragraph.fields:
                    code = element.text or ""
                    paragraph.fields[-1].append({"superscript": raised, "subscript": lowered}.get(how, str)(code))
                case "drawing" | "pict" | "object":
                    self._picture(element, paragraph)
                case "footnoteReference" | "endnoteReference" | "commentReference":
                    note = self.notes.pop((name.removesuffix("Reference"), attribute(element, "id")), None)
                    paragraph.after += () if note is None else self._note(note)
                case "AlternateContent" | "Choice":
                    self._run(run, element, paragraph)
                case "ruby":
                    for base in children(element, "rubyBase"):
                        self._inline(base, paragraph)
                case _:
                    paragraph.add(_CHARACTERS.get(name, ""), "underlined" * (name == "tab" and how == "underlined"))

    def _picture(self, element: Element, paragraph: _Paragraph) -> None:
        boxes = list(_within(element, "txbxContent"))
        for box in boxes:
            lines = list(self.blocks(box))
            if len(words := " ".join(line.text for line in lines).strip()) < 16:  # a label in a drawn figure
                paragraph.after += [Line(words, Role.ASIDE), Line(PICTURE, Role.ASIDE)]
            else:
                paragraph.after += [Line(), *lines]
        if boxes:
            return
        program = attribute(next(_within(element, "OLEObject"), None), "ProgID")
        height = _height(element)
        low, high = _FORMULA_HEIGHTS
        if re.search("(?i)equation|mathtype", program) or (height is not None and low <= height <= high):
            paragraph.add(GAP)
        elif height is None or height > high:
            paragraph.add(PICTURE)

    def _note(self, note: Element) -> list[Line]:
        """Without any note on the note, since those could chain without end."""
        others, self.notes = self.notes, {}
        lines = self.asides(note)
        self.notes = others
        return lines

    def asides(self, holder: Element) -> list[Line]:
        text = " ".join(line.text for line in self.blocks(holder) if line.text).replace(PICTURE, "").strip()
        return [Line(text, Role.ASIDE)] if text else []


def _shifted(position: str) -> str:
    """Some programs raise or lower a character by so many half-points, and do not call it a script."""
    shift = int(position) if re.fullmatch(r"-?[0-9]{1,4}", position) else 0
    return "superscript" if shift > 3 else "subscript" if shift < -2 else ""


def _is_code(code: str) -> bool:
    return bool(re.fullmatch("(?i)(?!d[89a-f]..)[0-9a-f]{2,4}", code))


def _in_font(text: str, font: str) -> str:
    if font.lower() in ("symbol", "euclid symbol"):
        return from_symbol_font(text)
    return re.sub("[!-\xff\uf000-\uf0ff]", GAP, text) if re.match(_DINGBATS, font) else text


def _field(code: str) -> str:
    """What a field shows, if it is of a kind that keeps no text of its result."""
    if re.match(r"(?i)\s*eq\b", code):
        return eq_field(code)
    if symbol := re.match(r'(?i)\s*symbol\s+(\d{2,3})\b.*?\\f\s*"?([^"\\]*)', code):
        return _in_font(chr(int(symbol[1])), symbol[2].strip())
    return GAP if re.match(r"(?i)\s*symbol\b", code) else ""


def word_lines(data: bytes) -> list[Line]:
    members = open_archive(data, "Word")
    document = _Document(members)
    main = next((name for name in sorted(members) if re.fullmatch(r"word/document\d*\.xml", name)), "")
    if (body := child(document.part(main), "body")) is None:
        raise Unreadable("This archive is not a Word document. Save the worksheet as .docx.")
    margins = (document.part(name) for name in sorted(members) if re.fullmatch(r"word/(?:head|foot)er\d*\.xml", name))
    lines = list(document.blocks(body))
    around = dict.fromkeys(line for margin in margins if margin is not None for line in document.asides(margin))
    return [*(line for line in around if not line.text.isdigit()), *lines]
