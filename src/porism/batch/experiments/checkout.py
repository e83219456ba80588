"""The problems and examples in a checkout of LeanEuclid."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent, indent

from porism.read.encoding import decode
from porism.read.errors import Unreadable

CATEGORIES = ("Parallel", "Triangle", "Quadrilateral", "Congruent", "Similarity")
_HELD_OUT = (2, 6, 12, 32, 42)  # the Elements' examples
_THEOREM = re.compile(r"^theorem\s+(\S+?)\s*:(.*?):=\s*by\b(.*?)(?=^theorem|^end\b|\Z)", re.S | re.M)
_MOST_BYTES = 20_000_000


class BadInput(Exception):
    """The message names the file and the cause."""


def bytes_in(path: Path) -> bytes:
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise BadInput(f"{path}: larger than 20 MB")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None


def text_in(path: Path) -> str:
    try:
        return "".join(
            f"{line.rstrip()}\n" for line in re.split(r"\r\n?|\n", decode(bytes_in(path)).replace("\xa0", " "))
        )
    except Unreadable as error:
        raise BadInput(f"{path}: {error}") from None


def theorems_in(path: Path) -> list[tuple[str, str, str]]:
    """Each theorem's name, statement and tactics."""
    found = _THEOREM.findall(re.sub(r"(?s:/-.*?-/)|(?<!\w)--.*", "", text_in(path)))
    if not found:
        raise BadInput(f"{path}: no theorem with a proof by tactics")
    return [(name, " ".join(claim.split()), dedent(body).strip()) for name, claim, body in found]


@dataclass(frozen=True)
class Problem:
    root: Path
    group: str  # "Book", or "UniGeo/" and a category
    number: int
    is_example: bool = False

    @property
    def name(self) -> str:
        return f"{self.group}/{self.number}"

    @property
    def _folder(self) -> Path:
        return self.root / ("AutoFormalization/example" if self.is_example else "") / self.group

    @property
    def source(self) -> Path:
        if self.is_example:
            return self._folder / "formalizations" / f"{self.number}.lean"
        return self._folder / f"{'Prop' if self.group == 'Book' else 'Thm'}{self.number:02}.lean"

    @property
    def statement(self) -> str:
        return theorems_in(self.source)[0][1]

    @property
    def published(self) -> str:
        return theorems_in(self.source)[0][2]

    def _part(self, folder: str) -> str:
        return text_in(self._folder / folder / f"{self.number}.txt").strip()

    @property
    def text(self) -> str:
        return self._part("texts") if self.group == "Book" else f"{self._part('diagrams2texts')} {self._part('texts')}"

    @property
    def text_with_proof(self) -> str:
        words = self._part("texts_proofs") if self.group == "Book" else f"{self.text}\n{self._part('proofs')}"
        return f"{words}\n\nIn System E: {self.statement}"

    @property
    def diagram(self) -> bytes:
        return bytes_in(self._folder / "diagrams" / f"{self.number}.png")

    @property
    def earlier(self) -> list[Problem]:
        """The propositions that a proof may cite: those before it that import nothing later. UniGeo may cite all."""
        allowed: dict[str, Problem] = {}
        for number in range(1, self.number if self.group == "Book" else 49):
            if (other := Problem(self.root, "Book", number)).source.is_file():
                imported = re.findall(r"^\s*import\s+(Book\S*)", text_in(other.source), re.M)
                if self.group != "Book" or all(module in allowed for module in imported):
                    allowed[other.module] = other
        return list(allowed.values())

    @property
    def module(self) -> str:
        return f"{self.group.replace('/', '.')}.{self.source.stem}"

    @property
    def header(self) -> str:
        modules = ["SystemE", "UniGeo.Relations", *(other.module for other in self.earlier)]
        return "".join(f"import {module}\n" for module in modules)

    def script(self, tactics: str) -> str:
        theorem = f"theorem answer : {self.statement} := by\n{indent(tactics, '  ')}"
        return f"{self.header}namespace Elements.Book1\n{theorem}\nend Elements.Book1\n"


def problems(root: Path) -> list[Problem]:
    listed = [Problem(root, "Book", number) for number in range(1, 49) if number not in _HELD_OUT]
    listed += [Problem(root, f"UniGeo/{category}", number) for category in CATEGORIES for number in range(1, 21)]
    if not (found := [problem for problem in listed if problem.source.is_file()]):
        raise BadInput(f"{root}: not a checkout of LeanEuclid, as it has no problem under Book/ or UniGeo/")
    return found
