"""Elements of Word's XML by their local names, which are the same in its strict and transitional forms."""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def children(element: Element | None, name: str) -> Iterator[Element]:
    return (each for each in (() if element is None else element) if name_of(each) == name)


def child(element: Element | None, *path: str) -> Element | None:
    for name in path:
        element = next(children(element, name), None)
    return element


def attribute(element: Element | None, name: str = "val", default: str = "") -> str:
    pairs = () if element is None else element.attrib.items()
    return next((value for key, value in pairs if key.rpartition("}")[2] == name), default)


def whole(element: Element | None, name: str = "val", default: int = 0) -> int:
    text = attribute(element, name)
    return int(text) if text.isdecimal() and len(text) < 12 else default


def is_on(element: Element | None) -> bool:
    """Whether a switch such as bold is there and not turned off."""
    return element is not None and attribute(element) not in ("0", "false", "off", "none")
