import json

GOOD = "theorem turn : ∀ (a b c : Point), between a b c → between c b a := by\n  euclid_intros\n  euclid_finish\n"


def test_each_theorem_gets_a_line_and_one_failure_is_a_no(porism, tmp_path):
    (tmp_path / "Good.lean").write_text(GOOD, encoding="utf-8")
    (tmp_path / "Bad.lean").write_text(GOOD.replace("c b a", "b a c"), encoding="utf-8")
    done = porism("check", "Good.lean", "Bad.lean")
    assert done.returncode == 1
    assert "Good.lean:1: turn: valid" in done.stdout
    assert "Bad.lean:3: turn: invalid: euclid_finish could not show between b a c" in done.stdout


def test_a_script_can_come_from_standard_input(porism):
    done = porism("check", "-", "--json", stdin=GOOD.encode())
    assert (done.returncode, json.loads(done.stdout)["theorems"][0]["status"]) == (0, "valid")


def test_a_missing_file_is_bad_input(porism):
    assert porism("check", "Absent.lean").returncode == 2


def test_bench_checks_a_checkout(porism, tmp_path):
    (tmp_path / "Book").mkdir()
    (tmp_path / "Book/Turn.lean").write_text(GOOD, encoding="utf-8")
    assert "1 of 1 theorems are valid" in porism("bench", ".").stdout
    (tmp_path / "Book/Gap.lean").write_text("theorem gap : False := by sorry")
    assert porism("bench", ".").returncode == 1


def test_the_lean_file_is_saved_or_printed_and_never_replaces_the_script(porism, tmp_path):
    (tmp_path / "Good.lean").write_text(GOOD, encoding="utf-8")
    assert porism("check", "Good.lean", "--lean", "Out.lean").returncode == 0
    saved = (tmp_path / "Out.lean").read_text(encoding="utf-8")
    assert saved.endswith("#print axioms «turn»\n")
    assert porism("check", "--lean", "Good.lean").stdout == saved
    assert porism("check", "Good.lean", "--lean", "Good.lean").returncode == 2
    assert (tmp_path / "Good.lean").read_text(encoding="utf-8") == GOOD


def test_a_script_that_fails_has_no_lean_file_and_no_level(porism, tmp_path):
    (tmp_path / "Bad.lean").write_text(GOOD.replace("c b a", "b a c"), encoding="utf-8")
    done = porism("check", "Bad.lean", "--lean", "Out.lean", "--certify", "--json")
    assert (done.returncode, json.loads(done.stdout)["certified"]["level"]) == (1, "none")
    assert "Out.lean was not written" in done.stderr
    assert not (tmp_path / "Out.lean").exists()


def test_a_theorem_past_a_limit_is_bad_input(porism):
    done = porism("check", "-", stdin="theorem t : ∀ x : ℝ, x = 9^9^9^9 := by euclid_finish".encode())
    assert (done.returncode, "powers from 1 to 8" in done.stdout) == (2, True)
