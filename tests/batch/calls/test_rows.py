import io

import pytest

from porism.batch.calls.rows import MAX_CHARACTERS, lines_of, row_of, without_waiting
from porism.batch.calls.table import CALLS

TEXT = '{"id": 1, "problem": "在△ABC中"}\n\n{"id": "b", "text": "two", "goal": null, "other": [[[[]]]]}\n'


def rows(data, call="prove"):
    return [row_of(line, CALLS[call], "") for line in lines_of(io.BufferedReader(io.BytesIO(data)))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_an_ordinary_file_gives_the_clean_files_rows(encoding, ending):
    found = rows(TEXT.rstrip().replace("\n", ending).encode(encoding))
    assert [(row.number, row.id, row.arguments) for row in found] == [
        (1, 1, {"problem": "在△ABC中"}),
        (3, "b", {"problem": "two"}),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"problem": "cut', "not JSON"),
        (b"[1]", "not a JSON object"),
        (b"\x81\x20\xff", "not text"),
        (b'{"question": "q"}', "Its fields: question"),
        (b"[" * 5000, "nested too deep"),
        (b'{"problem": ' + b"[" * 400 + b"]" * 400 + b"}", '"problem" is nested too deep'),
        (b'{"problem": ' + b"9" * 5000 + b"}", "number too long"),
        (b'{"problem": "' + b"x" * 2 * MAX_CHARACTERS + b'"}', "longer than 2,000,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_row_says_why_and_leaves_the_next_one_whole(line, cause):
    bad, good = rows(line + b'\n{"problem": "p"}')
    assert cause in bad.fault
    assert (good.number, good.fault, good.arguments) == (2, "", {"problem": "p"})


def test_a_read_that_fails_is_not_taken_for_the_end_of_the_input():
    def lines():
        yield from lines_of(io.BufferedReader(io.BytesIO(TEXT.encode())))
        raise OSError("the disk has gone")

    arrived = filter(None, without_waiting(lines()))
    assert [next(arrived).number, next(arrived).number] == [1, 3]
    with pytest.raises(OSError, match="disk"):
        next(arrived)
