"""Elements of Word's XML by their local names, which are the same in its strict and transitional forms."""

from __future__ import annotations

from collections.abc import Iterator
from weakref import WeakKeyDictionary
from xml.etree.ElementTree import Element

# A style is looked into for every run of text that has it, so each element's children are indexed, while it lives.
_FIRST_CHILDREN: WeakKeyDictionary[Element, dict[str, Element]] = WeakKeyDictionary()


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def children(element: Element | None, name: str) -> Iterator[Element]:
    return (each for each in (() if element is None else element) if name_of(each) == name)


def child(element: Element | None, *path: str) -> Element | None:
    for name in path:
        if element is None:
            break
        if element not in _FIRST_CHILDREN:
            _FIRST_CHILDREN[element] = {name_of(each): each for each in reversed(element)}
        element = _FIRST_CHILDREN[element].get(name)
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
