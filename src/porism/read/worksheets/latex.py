"""The lines of a LaTeX file. Lists and headings become lines, and formulas are left to the problem's reader."""

from __future__ import annotations

import re
from dataclasses import dataclass

from porism.read.worksheets.counters import counted
from porism.read.worksheets.lines import GAP, NESTED, PICTURE, Line, Role, table_row
from porism.read.worksheets.macros import Cursor, expanded, without_comments
from porism.read.worksheets.signs import lowered, raised

MAX_NESTING = 40
_LISTS = {
    **dict.fromkeys(("enumerate", "enumerate*", "compactenum", "inparaenum", "questions", "tasks", "problems"), ""),
    **{"parts": "(a)", "subparts": "(i)", "choices": "A.", "oneparchoices": "A.", "checkboxes": "A."},
    **dict.fromkeys(("itemize", "compactitem", "description"), "•"),
}
_ITEMS = ("item", "question", "titledquestion", "bonusquestion", "part", "subpart", "task", "choice", "CorrectChoice")
_EXERCISES = {
    **{name: name.title() for name in ("problem", "exercise", "question", "example", "theorem", "task")},
    **{"prob": "Problem", "exer": "Exercise", "ex": "Exercise", "Exercise": "Exercise", "thm": "Theorem"},
}
_SOLUTIONS = r"(?i:solution\w*|proof|answer|hint|sol)\*?"
_DISPLAYS = r"(?:equation|align|gather|displaymath)\*?"
_PICTURES = ("tikzpicture", "picture", "pspicture", "asy")
_HEADINGS = ("chapter", "section", "subsection", "subsubsection", "paragraph", "title")
_ASIDES = ("footnote", "caption", "author", "date", "marginpar", "lhead", "chead", "rhead", "thanks")
# Commands that set no words, with the number of their arguments.
_LAYOUT = {
    name: count
    for count, names in enumerate(
        (
            "maketitle noindent indent centering raggedright hfill vfill smallskip medskip bigskip newpage clearpage"
            " pagebreak nopagebreak linebreak tiny small footnotesize normalsize large Large LARGE huge Huge bfseries"
            " itshape rmfamily sffamily bf it em rm hline toprule midrule bottomrule hrule printanswers noprintanswers"
            " addpoints answerline columnbreak tableofcontents heiti songti kaishu protect relax enspace",
            "vspace hspace label pagestyle thispagestyle usepackage documentclass geometry color zihao linespread"
            " setlist fillwithlines fillwithdottedlines makeemptybox usetikzlibrary cline theoremstyle phantom",
            "setlength addtolength",
        )
    )
    for name in names.split()
}
_STYLES = r"text(?:bf|it|rm|sf|sc|tt|up|normal)?|emph|underline|uline|mbox|fbox|makebox|centerline|uplevel|fullwidth"
_WORDS = {"ldots": "…", "dots": "…", "textdegree": "°", "quad": " ", "qquad": " ", "today": "", "LaTeX": "LaTeX"}
_BLANKS = ("hrulefill", "dotfill", "fillin", "blank")
_ARGUMENTS = {"minipage": 1, "multicols": 1, "wrapfigure": 2, "tabular": 1, "tabularx": 2, "longtable": 1, "CJK": 2}
_FORMULA = (
    r"\$\$.{1,2000}?\$\$|\$(?:[^$\\\n]|\\(?!item\b).|\n(?!\s*\n)){1,2000}\$"
    r"|\\\((?>\\\\|(?!\\\().){1,2000}?\\\)|\\\[(?>\\\\|(?!\\\[).){1,2000}?\\\]"
)
_TOKEN = re.compile(rf"(?s)({_FORMULA})|\\([A-Za-z]+)\*?|(\n\s*\n)|\\.|[^\\$\n{{}}&~]+|.")


@dataclass
class _List:
    pattern: str  # its first label, such as (a)
    count: int = 0

    def next_label(self) -> str:
        self.count += 1
        if self.pattern == "•":
            return ""
        styles = {"1": "decimal", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
        return re.sub(r"1|\b[aAiI]\b", lambda mark: counted(self.count, styles[mark[0]]), self.pattern, count=1)


def _pattern(options: str) -> str:
    """The first label, from the options of `enumitem` or `enumerate`."""
    if label := re.search(r"label\s*=\s*([^,]+)", options):
        options = label[1]
    elif "=" in options or "resume" in options or options in ("nosep", "noitemsep"):
        return ""
    for command, mark in (("arabic", "1"), ("alph", "a"), ("Alph", "A"), ("roman", "i"), ("Roman", "I")):
        options = options.replace(f"\\{command}*", mark)
    return re.sub(r"\\[A-Za-z]+|[{}]", "", options).strip()


class _Reader:
    def __init__(self, names: dict[str, str]) -> None:
        self.names = names  # of the environments that hold an exercise
        self.lines: list[Line] = []
        self.words: list[str] = []
        self.asides: list[Line] = []
        self.role = Role.TEXT
        self.lists: list[_List] = []
        self.counts: dict[str, int] = {}  # of each kind of exercise, and of the last list, for `resume`
        self.exercises = 0  # how many are open
        self.tables: list[list[int]] = []  # for each open table, where in `lines` the cells of its row start
        self.depth = 0

    @property
    def indent(self) -> int:
        return NESTED * max(len(self.lists) + self.exercises - 1, 0)

    def flush(self) -> None:
        text = re.sub(r"(?<=[\u3000-\u9fff\uff00-\uffef])\n\s*", "", "".join(self.words))
        if text := " ".join(text.split()):
            self.lines.append(Line(text, self.role, self.indent))
        self.lines += self.asides
        self.words, self.asides, self.role = [], [], Role.TEXT

    def words_of(self, source: str) -> str:
        inner = _Reader(self.names)
        inner.depth = self.depth
        inner.read(source)
        inner.flush()
        return " ".join(line.text for line in inner.lines if line.text)

    def read(self, source: str) -> None:
        if self.depth >= MAX_NESTING:
            self.words.append(GAP)
            return
        self.depth += 1
        cursor = Cursor(source)
        while token := cursor.take(_TOKEN):
            if token[1]:
                self.words.append(re.sub(r"\\underline\s*\{\\(?:hspace\*?\{[^{}]*\}|q?quad\s*)\}", "____", token[1]))
            elif token[2]:
                self._command(token[2], cursor)
            elif token[3]:
                if self.role is not Role.ITEM or len(self.words) > 1:
                    self.flush()
                    self.lines.append(Line())
            elif token[0] == "\\\\":
                cursor.option(r"-?[\d.]+\s*[a-z]{2}")
                self._end_row() if self.tables else self.flush()
            elif token[0] == "&" and self.tables:
                self.flush()
                self.tables[-1].append(len(self.lines))
            elif token[0] in ("~", "\\,", "\\;", "\\ ", "\\\n"):
                self.words.append(" ")
            elif token[0] not in ("{", "}", "\\-", "\\/", "\\!"):
                text = token[0][1:] if re.fullmatch(r"\\[%&#_]", token[0]) else token[0]
                self.words.append(text.replace("---", "—").replace("--", "–").replace("``", "“"))
        self.depth -= 1

    def _command(self, name: str, cursor: Cursor) -> None:
        if name == "begin":
            self._begin(cursor.argument(), cursor)
        elif name == "end":
            self._end(cursor.argument())
        elif name in _ITEMS and self.lists:
            self._item(name, cursor)
        elif name in (*_HEADINGS, "part"):
            self.flush()
            cursor.option()
            self.lines.append(Line(self.words_of(cursor.argument()), Role.HEADING))
        elif name in _ASIDES:
            self.asides.append(Line(self.words_of(cursor.argument()), Role.ASIDE))
        elif name in ("textsuperscript", "textsubscript"):
            self.words.append((raised if name == "textsuperscript" else lowered)(self.words_of(cursor.argument())))
        elif name in ("par", "newline"):
            self.flush()
        elif name == "setcounter":
            counter, value = cursor.argument(), cursor.argument()
            if self.lists and re.match("enum|question", counter) and re.fullmatch(r"\d{1,3}", value):
                self.lists[-1].count = int(value)
        elif name in ("includegraphics", "input", "include"):
            cursor.option()
            file = cursor.argument()
            if name == "includegraphics":
                self.words.append(PICTURE)
            else:
                self.words.append(f"{GAP} (\\{name}{{{file}}})")
        elif name in _LAYOUT or name in (*_BLANKS, "rule"):
            if _LAYOUT.get(name) or name in ("fillin", "rule", "answerline"):
                cursor.option()
                cursor.option()
            for _ in range(2 if name == "rule" else _LAYOUT.get(name, 0)):
                cursor.argument()
            self.words.append(" " if name in _LAYOUT else "____")
        elif re.fullmatch(_STYLES, name) or name == "textcolor":
            cursor.option()
            if name == "textcolor":
                cursor.argument()
            lines, words = len(self.lines), len(self.words)
            self.read(cursor.argument())
            if name in ("underline", "uline") and len(self.lines) == lines and not "".join(self.words[words:]).strip():
                self.words[words:] = ["____"]
        else:
            self.words.append(_WORDS.get(name, f"\\{name}{cursor.groups()}"))

    def _item(self, name: str, cursor: Cursor) -> None:
        self.flush()
        if name == "titledquestion":
            self.asides.append(Line(self.words_of(cursor.argument()), Role.ASIDE))
        option = cursor.option()
        if name in ("item", "task") and option:
            label = self.words_of(option)
            label += "." * label.isdigit()
        else:
            label = self.lists[-1].next_label()
            self.asides += [Line(f"[{option}]", Role.ASIDE)] if option else []
        if label:
            self.words, self.role = [label + " "], Role.ITEM
        elif not self.indent:
            self.lines.append(Line())

    def _swallow(self, name: str, cursor: Cursor) -> None:
        """Takes the whole of an environment that is not running text."""
        if re.fullmatch(_SOLUTIONS, name):
            cursor.option()
        if (body := cursor.until(f"\\end{{{name}}}")) is None:
            self.words.append(GAP)
        elif name in _PICTURES:
            self.words.append(PICTURE)
        elif re.fullmatch(_SOLUTIONS, name):
            self.asides.append(Line(self.words_of(body), Role.ASIDE))
        elif name != "comment":
            rows = re.sub(r"\\label\{[^{}]*\}|&", "", body).split("\\\\")
            self.words.append(" $" + ", ".join(filter(None, (row.strip(", \n") for row in rows))) + "$ ")

    def _begin(self, name: str, cursor: Cursor) -> None:
        if name in _PICTURES or re.fullmatch(f"comment|{_SOLUTIONS}|{_DISPLAYS}", name):
            self._swallow(name, cursor)
            return
        options = cursor.option()
        for _ in range(_ARGUMENTS.get(name.rstrip("*"), 0)):
            cursor.argument()
        if name in _LISTS:
            self.flush()
            cursor.take(re.compile(r"\(\d\)"))  # the columns of `tasks`
            pattern = _pattern(options) or _LISTS[name] or ("1.", "(a)", "(i)")[min(len(self.lists), 2)]
            start = re.search(r"start\s*=\s*(\d{1,3})", options)
            count = int(start[1]) - 1 if start else self.counts.get("", 0) if "resume" in options else 0
            self.lists.append(_List("(1)" if pattern == "1." and self.exercises else pattern, count))
        elif title := self.names.get(name.rstrip("*")):
            self.flush()
            self.exercises += 1
            self.counts[title] = self.counts.get(title, 0) + 1
            own = cursor.take(re.compile(r"\{(\d[\d.]{0,6})\}"))
            number = own[1] if own else self.counts[title]
            self.words, self.role = [f"{title}{' ' * title.isascii()}{number}. "], Role.ITEM
            self.asides += [Line(self.words_of(options), Role.ASIDE)] if options else []
        elif name.startswith(("tabular", "longtable")):
            self.flush()
            self.tables.append([len(self.lines)])

    def _end(self, name: str) -> None:
        if name in _LISTS and self.lists:
            self.flush()
            self.lines.append(Line(role=Role.END, indent=self.indent))
            self.counts[""] = self.lists.pop().count
        elif name.rstrip("*") in self.names and self.exercises:
            self.flush()
            self.lines.append(Line(role=Role.END, indent=self.indent))
            self.exercises -= 1
        elif name.startswith(("tabular", "longtable")) and self.tables:
            self._end_row()
            self.tables.pop()
        elif name == "center":
            self.flush()

    def _end_row(self) -> None:
        self.flush()
        starts = self.tables[-1]
        cells = [self.lines[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
        self.lines[starts[0] :] = table_row(cells)
        self.tables[-1] = [len(self.lines)]


def latex_lines(source: str) -> list[Line]:
    source = without_comments(source)
    names = dict(_EXERCISES)
    declaration = r"\\newtheorem\*?\{(\w+)\}(?:\[\w+\])?\{([^{}]{1,40})\}(?:\[\w+\])?"
    for name, title in re.findall(declaration, source):
        if re.fullmatch(r"Problem|Exercise|Question|Example|Task|Theorem|例题?|练习|习题|问题|题目?", title.strip()):
            names[name] = title.strip()
    for name in re.findall(r"\\(?:re)?newenvironment\{(\w*(?:prob|exer|quest)\w*)\}", source):
        names.setdefault(name, "Problem")
    preamble, begins, body = expanded(re.sub(declaration, "", source)).partition("\\begin{document}")
    reader = _Reader(names)
    if begins:
        for found in re.finditer(r"\\(title|author|date)\b", preamble):
            reader.read(f"\\{found[1]}{{{Cursor(preamble, found.end()).argument()}}}")
            reader.flush()
    reader.read(body.partition("\\end{document}")[0] if begins else preamble)
    reader.flush()
    return reader.lines
