import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil
import pytest

from porism import equiv

ISOSCELES = "In triangle ABC, AB = AC. Prove that ∠B = ∠C."
CLAIM = "∀ (a b c : Point), between a b c → {}"
SCRIPT = "theorem t : " + CLAIM.format("between c b a") + " := by\n  euclid_intros\n  {}"
ENDINGS = ["|(a─b)| + |(b─c)| = |(a─c)|", "|(a─b)| < |(a─c)|", "|(a─b)| <"]
PAIRS = [{"id": n, "reference": CLAIM.format(ENDINGS[0]), "candidate": CLAIM.format(ENDINGS[n % 3])} for n in range(60)]
EQUIV = ("batch", "equiv", "in.jsonl", "--out", "out.jsonl")
PIPED = ("porism", "batch", "equiv", "-", "--out", "out.jsonl")
VERDICTS = [equiv(pair["reference"], pair["candidate"]).verdict.value for pair in PAIRS[:3]]


def put(folder, rows):
    text = "".join((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in rows)
    (folder / "in.jsonl").write_text(text, encoding="utf-8")


def saved(folder):
    return [json.loads(line) for line in (folder / "out.jsonl").read_text(encoding="utf-8").splitlines()]


def assert_each_pair_once(folder, count=None):
    assert len(set(VERDICTS)) == 3
    found = [(row["id"], row["result"]["verdict"]) for row in saved(folder)]
    assert found == [(pair["id"], VERDICTS[pair["id"] % 3]) for pair in PAIRS[:count]]


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def started(folder, module, *arguments):
    command = [sys.executable, "-m", module, *arguments]
    with psutil.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, bufsize=0) as process:
        try:
            yield process
        finally:
            kill(process)


def kill(process):
    with suppress(psutil.NoSuchProcess):
        for each in (process, *process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                each.kill()


def feed(run, folder, rows):
    """Through a pipe that stays open, so that the run cannot end before the test has done its harm."""
    size = (folder / "out.jsonl").stat().st_size if (folder / "out.jsonl").exists() else 0
    run.stdin.write("".join(json.dumps(row) + "\n" for row in rows).encode())
    until(lambda: (folder / "out.jsonl").exists() and (folder / "out.jsonl").stat().st_size > size)


def finish(run, rows):
    run.communicate("".join(json.dumps(row) + "\n" for row in rows).encode(), timeout=120)
    return run.returncode


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("call", "rows", "key", "expected"),
    [
        ("prove", [{"problem": ISOSCELES}, {"text": "△ABC.", "goal": "AB = AC"}], "verdict", ["proved", "false"]),
        ("check", [{"script": SCRIPT.format(last)} for last in ("euclid_finish", "sorry")], "valid", [True, False]),
        (
            "grade",
            [{"problem": ISOSCELES, "lines": lines} for lines in (["△ABC ≅ △ACB (SSS)", "∠B = ∠C (CPCTC)"], "AB = BC")],
            "verdict",
            ["correct", "wrong"],
        ),
        ("formalize", [{"text": "Hello."}], "statement", [None]),
    ],
)
def test_each_call_gives_its_own_result_for_each_row(porism, tmp_path, call, rows, key, expected):
    put(tmp_path, rows)
    assert porism("batch", call, "in.jsonl", "--out", "out.jsonl", "--jobs", "1").returncode == 0
    assert [row["result"][key] for row in saved(tmp_path)] == expected


def test_a_bad_row_costs_that_row_alone_and_is_recorded(porism, tmp_path):
    put(tmp_path, ["Title", PAIRS[0], "", {"id": "x", "reference": "r"}, {"reference": 3, "candidate": []}, PAIRS[1]])
    done = porism("batch", "equiv", "-", "--out", "out.jsonl", stdin=(tmp_path / "in.jsonl").read_bytes())
    assert done.returncode == 1
    assert "Errors: input 2. The first is at line 1: the row is not JSON" in done.stdout
    rows = [(r["line"], r["id"], r["error"]["kind"] if r["error"] else r["result"]["verdict"]) for r in saved(tmp_path)]
    assert rows == [
        (1, None, "input"),
        (2, 0, "equivalent"),
        (4, "x", "input"),
        (5, None, "malformed"),
        (6, 1, VERDICTS[1]),
    ]


def test_a_row_past_its_hard_limit_is_recorded(porism, tmp_path):
    put(tmp_path, [{"problem": ISOSCELES}])
    assert porism("batch", "prove", "in.jsonl", "--out", "out.jsonl", "--kill-after", "0.001").returncode == 1
    assert [row["error"]["kind"] for row in saved(tmp_path)] == ["time"]


def test_a_field_that_is_named_must_be_there(porism, tmp_path):
    wanted = [{"wanted": CLAIM.format("between c b a")}, {"wanted": CLAIM.format("a = b")}, {}]
    put(tmp_path, [{"answer": SCRIPT.format("euclid_finish"), **row} for row in wanted])
    porism(
        "batch", "check", "in.jsonl", "--out", "out.jsonl", "--field", "script=answer", "--field", "statement=wanted"
    )
    assert [row["result"] and row["result"]["valid"] for row in saved(tmp_path)] == [True, False, None]


@pytest.mark.parametrize(("rows", "cause"), [([], "no rows"), ([{"a": 1}] * 300, 'Line 1: the row has no field "ref')])
def test_the_wrong_file_is_refused_before_anything_is_written(porism, tmp_path, rows, cause):
    put(tmp_path, rows)
    done = porism(*EQUIV)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert not (tmp_path / "out.jsonl").exists()


def test_a_run_goes_on_only_with_the_same_rows_and_options(porism, tmp_path):
    put(tmp_path, PAIRS[:2])
    porism(*EQUIV, "--jobs", "1")
    before = (tmp_path / "out.jsonl").read_bytes()
    assert "other options" in porism(*EQUIV, "--timeout", "5").stderr
    put(tmp_path, [PAIRS[0], PAIRS[2]])
    assert "line 2 comes from another input" in porism(*EQUIV).stderr
    assert (tmp_path / "out.jsonl").read_bytes() == before
    put(tmp_path, PAIRS[:3])
    assert "3, 2 of them from an earlier run" in porism(*EQUIV).stdout
    assert (tmp_path / "out.jsonl").read_bytes().startswith(before)
    assert_each_pair_once(tmp_path, 3)


def test_a_killed_run_leaves_no_process_and_goes_on_and_a_killed_worker_loses_nothing(tmp_path):
    with started(tmp_path, *PIPED, "--jobs", "1") as run:
        feed(run, tmp_path, PAIRS[:20])
        workers = run.children()
        run.kill()
        until(lambda: all(map(has_ended, workers)))
    with started(tmp_path, *PIPED, "--jobs", "1") as run:
        feed(run, tmp_path, PAIRS[:40])
        kill(max(run.children(), key=lambda child: child.memory_info().rss))
        assert finish(run, PAIRS[40:]) == 0
    assert_each_pair_once(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without telling it")
def test_a_row_is_saved_while_the_next_is_awaited_and_a_terminated_run_says_so(tmp_path, capfd):
    with started(tmp_path, *PIPED) as run:
        feed(run, tmp_path, PAIRS[:1])
        feed(run, tmp_path, PAIRS[1:2])
        run.terminate()
        assert run.wait(120) == 128 + signal.SIGTERM
    assert_each_pair_once(tmp_path, 2)
    assert "Run the same command again" in capfd.readouterr().err


def test_a_run_that_cannot_write_keeps_whole_rows_and_goes_on(porism, tmp_path):
    resource = pytest.importorskip("resource")
    put(tmp_path, PAIRS[:20])
    stopped = subprocess.run(
        [sys.executable, "-B", "-m", "porism", *EQUIV, "--jobs", "1"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)),
    )
    assert stopped.returncode == 2
    assert "cannot write out.jsonl" in stopped.stderr
    assert f"{len(saved(tmp_path))} rows are saved" in stopped.stderr
    assert porism(*EQUIV).returncode == 0
    assert_each_pair_once(tmp_path, 20)


def test_a_cluster_that_loses_a_worker_gives_each_row_once_and_one_that_loses_its_scheduler_stops(
    tmp_path, monkeypatch, capfd
):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setenv("DASK_TEMPORARY_DIRECTORY", os.fspath(tmp_path))
    local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", "file")
    with ExitStack() as stack:
        scheduler = stack.enter_context(started(tmp_path, "dask", "scheduler", "--port", "0", *local))
        one, _ = (stack.enter_context(started(tmp_path, "dask", "worker", "--nthreads", "1", *local)) for _ in "12")
        with distributed.Client(scheduler_file=tmp_path / "file", timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        with started(tmp_path, *PIPED, "--scheduler", address) as run:
            feed(run, tmp_path, PAIRS[:30])
            kill(one)
            assert finish(run, PAIRS[30:]) == 0
        assert_each_pair_once(tmp_path)
        with started(tmp_path, *PIPED, "--scheduler", address) as run:
            feed(run, tmp_path, PAIRS * 2)
            kill(scheduler)
            assert finish(run, PAIRS) == 2
    assert "distributed.client - ERROR" not in capfd.readouterr().err
    assert [row["line"] for row in saved(tmp_path)][:61] == list(range(1, 62))
