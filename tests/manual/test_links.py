import re
from urllib.parse import unquote

import pytest

from .pages import PAGES, ROOT, anchors, links


def target(page, link):
    path, _, anchor = unquote(link).partition("#")
    return (page.parent / path).resolve() if path else page, anchor


def resolves(page, link):
    path, anchor = target(page, link)
    return path.exists() and (not anchor or anchor in anchors(path))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_and_anchor_resolves(page):
    assert [link for link in links(page) if not link.startswith("https://") and not resolves(page, link)] == []


def test_the_readme_links_to_every_page():
    linked = {target(PAGES[0], link)[0] for link in links(PAGES[0])}
    assert [page for page in PAGES if page.parent.name in ("docs", "reference") and page not in linked] == []


def test_a_page_that_the_source_names_exists():
    sources = [path for folder in ("src", "benchmarks", "fuzz") for path in (ROOT / folder).rglob("*.py")]
    named = {name for source in sources for name in re.findall(r"\bdocs/[\w/-]+\.md", source.read_text("utf-8"))}
    assert [name for name in named if not (ROOT / name).exists()] == []
