import json

from porism.theorems.library import constructions, theorems


def test_every_entry_is_listed_with_a_proof_or_the_reason_for_none(porism):
    done = porism("theorems", "--json")
    entries = {(entry["kind"], entry["name"]): entry for entry in json.loads(done.stdout)["entries"]}
    assert done.returncode == 0
    assert len(entries) == len(theorems()) + len(constructions())
    assert all((entry["status"] == "derived") == bool(entry["proof"]) for entry in entries.values())
    assert all((entry["status"] == "not statable") == bool(entry["cause"]) for entry in entries.values())
    assert entries["theorem", "sine"]["cause"] == "it has no trigonometric ratios"
    assert "{" not in entries["construction", "foot"]["wording"]


def test_a_name_shows_the_statement_and_its_proof(porism):
    done = porism("theorems", "Base-Angles")
    assert done.stdout.startswith("base-angles: ")
    assert "Given: AB = AC\n" in done.stdout
    assert "System E: derived\n\ntheorem school_base_angles : ∀ (a b c : Point)," in done.stdout
    assert ":= by\n  euclid_intros\n" in done.stdout


def test_a_word_in_either_language_narrows_the_list(porism):
    english, chinese = porism("theorems", "勾股"), porism("theorems", "equal sines", "--lang", "zh")
    assert english.stdout.startswith("Theorems: 2 of 2 derived in System E\n  pythagoras ")
    assert "[无法表述: 其中没有三角比]" in chinese.stdout


def test_a_word_that_nothing_has_is_a_no(porism):
    done = porism("theorems", "wibble")
    assert (done.returncode, done.stdout) == (1, "")
    assert '"wibble"' in done.stderr
