from pathlib import Path

import pytest

from porism.cli.files import as_path, check_outputs, read_json
from porism.cli.streams import Refusal


@pytest.mark.parametrize("name", ["-", "problem.txt", "sets/one", "my problem.TXT", "题目.txt", r"C:\work\p.pl"])
def test_a_missing_file_is_still_taken_for_a_path(name):
    assert as_path(name) == Path(name)


@pytest.mark.parametrize("text", ["Prove that AB/CD = 1/2.", "求证：AB/CD＝1", "triangle(a,b,c).", "AB" * 5000, ""])
def test_a_problem_is_not_taken_for_a_path(text):
    assert as_path(text) is None


def test_an_output_may_not_be_the_input_under_another_name(tmp_path):
    source = tmp_path / "problem.txt"
    source.write_text("x")
    (tmp_path / "link").hardlink_to(source)
    with pytest.raises(Refusal, match="overwrite the input"):
        check_outputs({"--svg": tmp_path / "link"}, [source])


def test_two_outputs_may_not_share_a_file(tmp_path):
    with pytest.raises(Refusal, match="output of --svg"):
        check_outputs({"--svg": tmp_path / "out", "--html": tmp_path / "out"}, [])


@pytest.mark.parametrize("content", [b"", b"{", b"\xff\xfe\xfd", b"[" * 100_000, b"9" * 10_000], ids=range(5))
def test_what_is_not_json_is_refused(tmp_path, content):
    (tmp_path / "f").write_bytes(content)
    with pytest.raises(Refusal, match="not JSON"):
        read_json(tmp_path / "f")
