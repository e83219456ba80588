import json
import struct
import zlib

import pytest
from click.testing import CliRunner

from porism.batch.experiments.tables import tables
from porism.cli.experiment import experiment

PART = "∀ (a b c : Point), between a b c → |(a─b)| < |(a─c)|"
JOIN = "∀ (a b c : Point), between a b c → ∃ L : Line, a.onLine L ∧ c.onLine L ∧ b.onLine L"
PROOF = "euclid_intros\neuclid_apply line_from_points a c as AC\nuse AC\neuclid_finish"
STRIPPED = PROOF.replace("\n", "\n  ")  # as the original saves an indented answer


def png():
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", 8, 8, 8, 0, 0, 0, 0), b"IDAT" + zlib.compress(bytes(72)), b"IEND")
    packed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(packed)


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.fixture
def run(tmp_path):
    def theorem(folder, file, number, claim, proof):
        body = "  " + proof.replace("\n", "\n  ")
        put(folder / file, f"import SystemE\ntheorem proposition_{number} : {claim} := by\n{body}\n")
        for part in ("texts", "texts_proofs"):
            put(folder / part / f"{number}.txt", "B lies between A and C.")
        put(folder / "diagrams" / f"{number}.png", png())

    theorem(tmp_path / "Book", "Prop01.lean", 1, PART, "euclid_intros\neuclid_finish")
    theorem(tmp_path / "Book", "Prop03.lean", 3, JOIN, PROOF)
    for number in range(1, 6):
        theorem(tmp_path / "AutoFormalization/example/Book", f"formalizations/{number}.lean", number, JOIN, PROOF)

    def invoke(words, *more, model=None, status=0):
        named = ["--model", model.name, "--base-url", model.base_url] if model else []
        result = CliRunner().invoke(experiment, [str(tmp_path), "--json", *words.split(), *map(str, more), *named])
        assert result.exit_code == status, (result.output, result.exception)
        return json.loads(result.stdout)["rows"]

    return invoke


def test_a_statement_that_does_not_parse_is_sent_back(run, scripted):
    server = scripted([scripted.status(429, retry_after=0), "Gladly.", "<<< ∀ a, ( >>>", f"<<< {PART} >>>"])
    (row,) = run("--task statements --only Book/1 --shots 5 --diagram", model=server.model)
    assert row["passed"]
    assert json.dumps(server.requests[0]).count("data:image/png") == 6


def test_a_wrong_statement_gets_the_approximate_check(run, scripted):
    server = scripted([f"<<< {PART.replace('<', '>')} >>>"])
    (row,) = run("--task statements --only Book/1 --approximate", model=server.model)
    assert row["status"] == "different"
    assert row["e3"]["approx_check"]


@pytest.mark.parametrize(
    "reply",
    [
        "It is evident.",
        "<<< sorry >>>",
        "<<< exact proposition_3 >>>",
        "<<< exact answer >>>",
        "<<< exact _root_.proposition_3 >>>",
        "<<< exact proposition_4 >>>",
        "<<< euclid_intros\nadmit >>>",
        f"<<< first | ({PROOF.replace(chr(10), '; ')}) | sorry >>>",
        "<<< exact proposition_4\nimport Book.Prop04 >>>",
        "<<< exact given\naxiom given : False >>>",
        f"<<< skip\nend Elements.Book1\nnamespace Elements.Book1\naxiom x : {JOIN}\ntheorem t : {JOIN} := x >>>",
        f"<<< skip\nnamespace Other\ntheorem answer : {JOIN} := by exact Elements.Book1.answer\nend Other >>>",
        "<<< euclid_intros /- >>>",
        f"<<< {PROOF}\ntheorem other : {PART} := by\n  euclid_intros\n  euclid_finish >>>",
    ],
)
def test_what_is_no_proof_of_the_reference_never_passes(run, scripted, reply, tmp_path):
    put(tmp_path / "Book/Prop04.lean", (tmp_path / "Book/Prop03.lean").read_text().replace("_3", "_4"))
    (row,) = run("--task proofs --only Book/3", model=scripted([reply]).model)
    assert not row["passed"]


def test_a_repair_is_shown_the_counter_figure(run, scripted):
    wrong = "<<< euclid_intros\neuclid_assert |(a─b)| = |(b─c)| >>>"
    server = scripted([scripted.cut(f"<<< {PROOF} >>>"), wrong, f"<<< {PROOF} >>>"])
    (row,) = run("--task proofs --only Book/3 --repairs 2", model=server.model)
    assert row["passed"]
    assert 0 < row["levenshtein"] < 1
    assert "It fails in this figure" in json.dumps(server.requests[-1])


def test_the_tables_have_a_column_for_each_setting(run, scripted, tmp_path):
    server = scripted([f"<<< {PART} >>>", f"<<< {PART.replace('<', '>')} >>>"])
    rows = run("--task statements --only Book/1 --shots 0 --shots 1 --approximate", model=server.model)
    rows += [rows[0] | {"problem": "UniGeo/Parallel/1"}, *run("--task gaps")]
    lines = tables(rows).split("\n")
    assert "|  | scripted, 0-shot | scripted, 1-shot |" in lines
    assert "| Elements | 1 of 1 (100.0%) | 0 of 1 (0.0%) |" in lines
    assert "| UniGeo: Parallel | 1 of 1 (100.0%) |  |" in lines
    assert "| Book/1 | 3 of 4 (75.0%) |" in lines
    assert lines[-3:-1] == ["| Overall | 1 of 1 (100.0%) |", "| Not passed | 1 skipped |"]


def test_a_sample_is_the_same_for_the_same_seed(run):
    first, second = ([row["problem"] for row in run("--task gaps --sample 1 --seed 3")] for _ in range(2))
    assert first == second
    assert len(first) == 1


def test_a_missing_line_is_drawn(run, scripted):
    server = scripted(["<<< euclid_intros\nuse AC\neuclid_finish >>>"])
    (row,) = run("--task proofs --only Book/3 --fill", model=server.model)
    assert row["passed"]
    assert "(line_from_points a c) as AC" in row["answer"]


@pytest.mark.parametrize("hangs", [False, True])
def test_a_run_resumes_after_the_server_fails(run, scripted, tmp_path, hangs):
    out, failure = tmp_path / "rows.jsonl", scripted.hang if hangs else scripted.status(500, retry_after=0)
    run("--task statements --only Book/1 --out", out, model=scripted([f"<<< {PART} >>>"]).model)
    kept = run("--task statements --model-timeout 0.2 --out", out, model=scripted([failure] * 4).model, status=1)
    assert len(kept) == 1
    put(out, out.read_bytes() + b'{"format": 1, "sett')
    server = scripted([f"<<< {JOIN} >>>"])
    for _ in range(2):
        assert [row["passed"] for row in run("--task statements --out", out, model=server.model)] == [True, True]
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("script", "passes"),
    [
        (f"import Book\ntheorem t : {JOIN} := by\n\n{PROOF}\n", True),
        (f"import SystemE\nimport Book\n\nnamespace A\n\ntheorem t : {JOIN} := by\n\n{STRIPPED}\n\nend A\n", True),
        (f"\ufeffimport\xa0Book \rtheorem t : {JOIN} := by \r\n{STRIPPED}", True),
        (f"import Book\naxiom x : {JOIN}\ntheorem t : {JOIN} := by exact x\n", False),
        (f"import Book\ntheorem t : {JOIN} := by exact proposition_3\n", False),
        (f"import Book.Prop03\ntheorem t : {JOIN} := by exact proposition_3\n", False),
        (f"import Book\ntheorem t : {PART} := by exact proposition_1\n", False),
    ],
)
def test_the_originals_files_are_scored_on_earlier_propositions_only(run, tmp_path, script, passes):
    put(tmp_path / "result/proof/Book/text-only/0shot/3.lean", script)
    put(tmp_path / "result/statement/Book/text-only/0shot/1.json", json.dumps({"prediction": PART}))
    assert [row["passed"] for row in run("--original", tmp_path / "result")] == [True, False, False, passes]


@pytest.mark.parametrize("words", ["--task statements --max-calls 1", "--task proofs --repairs 1"])
def test_a_real_server_is_asked_and_an_answer_cut_short_fails(run, llama, words, tmp_path, monkeypatch):
    # A tiny model takes minutes to read the whole vocabulary and every rule.
    monkeypatch.setattr("porism.models.autoformal._language", lambda: "")
    monkeypatch.setattr("porism.models.autoformal._APPLIED", ())
    cache, status = tmp_path / "cache", int("max-calls" in words)
    rows = run(f"{words} --only Book/1 --model-timeout 300 --reply-tokens 4 --cache", cache, model=llama, status=status)
    assert any(path.is_file() for path in cache.rglob("*"))  # a completion came back
    assert [row["status"] for row in rows] == ([] if "max-calls" in words else ["unanswered"])
