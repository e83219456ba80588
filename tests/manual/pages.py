"""The manual's pages, taken apart into fenced blocks, links and anchors."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "benchmarks/school/README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@dataclass
class Block:
    page: Path
    line: int
    kind: str  # the words after the fence, but for the file's name
    text: str
    file: str | None = None
    printed: str | None = None  # the `text` block that follows it

    def __str__(self):
        return f"{self.page.relative_to(ROOT)}:{self.line}"


@cache
def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def blocks(page):
    found, before = [], None
    for token in tokens(page):
        if token.type in ("fence", "code_block"):
            kind, _, file = token.info.partition(" file=")
            if kind == "text" and before.type == "fence" and found[-1].kind in ("sh", "python"):
                found[-1].printed = token.content
            else:
                found.append(Block(page, token.map[0] + 1, kind, token.content, file or None))
        before = token
    return found


def spans(page, kind):
    return [span for token in tokens(page) for span in token.children or () if span.type == kind]


def links(page):
    return [span.attrs["href"] for span in spans(page, "link_open")] + [
        span.attrs["src"] for span in spans(page, "image")
    ]


def anchors(page):
    """As GitHub makes them."""
    titles = (tokens(page)[at + 1].content for at, token in enumerate(tokens(page)) if token.type == "heading_open")
    counts = Counter(re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles)
    return {f"{slug}-{again}" if again else slug for slug, count in counts.items() for again in range(count)}
