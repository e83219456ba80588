import json
import sys
from contextlib import closing

import pytest

from porism.batch.jobs import Halt
from porism.batch.journal import Journal, line_of

ROWS = [{"version": 1, "text": "∠A"}, {"version": 1, "text": "b"}]
DATA = "".join(map(line_of, ROWS)).encode()


def finished(path):
    with closing(Journal(path)) as journal:
        kept = list(journal.kept("version"))
        for row in ROWS[len(kept) :]:
            journal.append(row)
    return kept


@pytest.mark.parametrize("tail", [b"", b"\0" * 30, b"\0" * 30 + b'"b"}\n'])
def test_a_file_cut_at_any_byte_is_finished_as_if_nothing_had_happened(tmp_path, tail):
    path = tmp_path / "rows"
    for size in range(bool(tail), len(DATA) + 1):
        path.write_bytes(DATA[:size] + tail)
        assert finished(path) == ROWS[: DATA[:size].count(b"\n")]
        assert path.read_bytes() == DATA


@pytest.mark.parametrize(
    "data", [b"notes", b"notes\n", b"\n", b'{"id": 1}\n', b"\0\0PNG", b'{"version": 1, x\n' + DATA]
)
def test_a_file_that_is_not_ours_is_left_as_it_is(tmp_path, data):
    (path := tmp_path / "rows").write_bytes(data)
    with pytest.raises(Halt, match="line 1"):
        finished(path)
    assert path.read_bytes() == data


@pytest.mark.skipif(sys.platform == "win32", reason="there is no lock on Windows")
def test_a_second_run_is_kept_out(tmp_path):
    with closing(Journal(tmp_path / "rows")) as first:
        first.append(ROWS[0])
        with pytest.raises(Halt, match="another run"):
            Journal(tmp_path / "rows", fresh=True)
    assert finished(tmp_path / "rows") == ROWS[:1]


def test_a_row_is_one_line_for_every_reader(tmp_path):
    row = {"version": 1, "text": "a\u2028b\x85c\nd\ud800"}
    with closing(Journal(tmp_path / "rows")) as journal:
        journal.append(row)
    assert [json.loads(line) for line in (tmp_path / "rows").read_text(encoding="utf-8").splitlines()] == [row]
