"""The numbers that Word gives to the paragraphs of its lists, and the headings among its styles."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from porism.read.worksheets.counters import counted
from porism.read.worksheets.ooxml import attribute, child, children, whole

_MAX_ANCESTORS = 20


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._styles = {attribute(style, "styleId"): style for style in children(root, "style")}

    def lineage(self, name: str) -> Iterator[Element]:
        """The style, then those that it is based on."""
        for _ in range(_MAX_ANCESTORS):
            if (style := self._styles.get(name)) is None:
                return
            yield style
            name = attribute(child(style, "basedOn"))

    def settings(self, holder: Element, kind: str, *path: str) -> Element | None:
        """A property of a paragraph (kind "p") or a run ("r"): its own, or else its style's."""
        holders = (holder, *self.lineage(attribute(child(holder, kind + "Pr", kind + "Style"))))
        return next((found for each in holders if (found := child(each, kind + "Pr", *path)) is not None), None)

    def is_heading(self, paragraph: Element) -> bool:
        names = (attribute(child(s, "name")) for s in self.lineage(attribute(child(paragraph, "pPr", "pStyle"))))
        return any(re.match("(?i)heading|title|subtitle", name) for name in names)


def _by_depth(holders: dict[str, Element], kind: str) -> dict[tuple[str, int], Element]:
    """Each holder's first child of that kind for each depth of a list."""
    return {(name, whole(each, "ilvl")): each for name in holders for each in [*children(holders[name], kind)][::-1]}


class Numbering:
    """Counts paragraphs as they come. Lists with one definition share their count, unless one sets a new start."""

    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._definitions = {attribute(each, "abstractNumId"): each for each in children(root, "abstractNum")}
        self._lists = {attribute(each, "numId"): each for each in children(root, "num")}
        self._levels = _by_depth(self._definitions, "lvl")
        self._overrides = _by_depth(self._lists, "lvlOverride")
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def _definition(self, name: str) -> str:
        own = attribute(child(self._lists.get(name), "abstractNumId"))
        for style in self._styles.lineage(attribute(child(self._definitions.get(own), "numStyleLink"))):
            linked = self._lists.get(attribute(child(style, "pPr", "numPr", "numId")))
            return attribute(child(linked, "abstractNumId"), default=own)
        return own

    def _level(self, name: str, depth: int) -> Element | None:
        own = child(self._overrides.get((name, depth)), "lvl")
        return own if own is not None else self._levels.get((self._definition(name), depth))

    def next_label(self, paragraph: Element) -> tuple[str, int] | None:
        """The paragraph's label, empty for a bullet, and its depth; or None if it is in no list."""
        name = attribute(self._styles.settings(paragraph, "p", "numPr", "numId"))
        depth = min(whole(self._styles.settings(paragraph, "p", "numPr", "ilvl")), 8)
        if (level := self._level(name, depth)) is None:
            return None
        counts = self._counts.setdefault(self._definition(name), {})
        counts[depth] = counts[depth] + 1 if depth in counts else whole(child(level, "start"), default=1)
        restart = child(self._overrides.get((name, depth)), "startOverride")
        if restart is not None and (name, depth) not in self._begun:
            counts[depth] = whole(restart)
        self._begun.add((name, depth))
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]
        if attribute(child(level, "numFmt")) in ("bullet", "none"):
            return "", depth

        def number(mark: re.Match[str]) -> str:
            place = int(mark[1]) - 1
            return counted(counts.get(place, 1), attribute(child(self._level(name, place), "numFmt")))

        label = re.sub(r"%([1-9])", number, attribute(child(level, "lvlText"))[:80]).strip()
        return label + "." * (label.isascii() and label.isalnum()), depth
