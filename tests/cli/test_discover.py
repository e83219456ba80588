import json

MEDIAN = "在△ABC中，AB=AC，D是BC的中点。"


def test_facts_and_their_proofs_are_printed_in_the_language_asked_for(porism):
    done = porism("discover", "-", "--proofs", "--lang", "en", "--budget", "1500", stdin=MEDIAN.encode("gb18030"))
    assert done.returncode == 0
    assert done.stdout.startswith("Proved 2 facts.")
    assert "Fact 1: AD ⊥ BC\n" in done.stdout


def test_the_status_tells_a_bare_figure_from_unreadable_text(porism):
    bare = porism("discover", "ABC is a triangle.", "--json")
    assert (bare.returncode, json.loads(bare.stdout)["facts"]) == (1, [])
    unreadable = porism("discover", "In triangle ABC, AB wibbles.")
    assert unreadable.returncode == 2
    assert "wibbles" in unreadable.stdout
