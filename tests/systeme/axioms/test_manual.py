from pathlib import Path

from porism.systeme.axioms.manual import updated


def test_the_manual_lists_the_current_axioms():
    page = (Path(__file__).parents[3] / "docs/reference/system-e.md").read_text(encoding="utf-8")
    assert updated(page) == page
