import http.client
import io
import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import docx
import pytest

import porism

TRUE = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."
SLOW = "AD is a median of triangle ABC. E on AD satisfies BE = AC, and BE extended meets AC at F. Prove that AF = EF."


def ask(site, path, body=None, **headers):
    connection = http.client.HTTPConnection(site.removeprefix("http://"), timeout=240)
    data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
    connection.request("GET" if body is None else "POST", path, data, {"Content-Type": "application/json"} | headers)
    with connection.getresponse() as answer:
        content = answer.read()
    connection.close()
    return answer.status, json.loads(content) if "json" in answer.headers["Content-Type"] else content, answer.headers


def test_a_problem_is_read_and_proved(site):
    reading = ask(site, "/api/read", {"problem": TRUE})[1]
    assert (reading["understood"]["goals"], reading["unread"]) == (["AD ⊥ BC"], [])
    proof = ask(site, "/api/prove", {"problem": TRUE, "lang": "zh"})[1]
    assert (proof["verdict"], proof["lang"], proof["holds"]) == ("proved", "zh", True)
    assert reading["scene"]
    assert proof["scene"]


def test_the_words_not_understood_are_placed(site):
    problem = "In triangle ABC, AB = AC.\r\nD is the wobble of BC. Prove that AD ⊥ BC."
    (span,) = ask(site, "/api/read", {"problem": problem})[1]["unread"]
    assert "wobble" in problem[span["start"] : span["end"]]
    assert span["start"] >= problem.index("D is")


def test_every_example_is_understood_in_both_languages(site):
    for example in ask(site, "/api/examples")[1]:
        for lang, text in example["text"].items():
            reading = ask(site, "/api/read", {"problem": text})[1]
            assert (reading["readable"], reading["lang"]) == (True, lang), text


@pytest.mark.parametrize(
    ("form", "start"), [("html", b"<!"), ("latex", b""), ("svg", b"<"), ("ggb", b"PK"), ("lean", b"-- System E")]
)
def test_each_download_is_an_attachment(site, form, start):
    status, content, headers = ask(site, "/api/export", {"problem": TRUE, "format": form})
    assert (status, content.startswith(start), len(content) > 500) == (200, True, True)
    assert headers["Content-Disposition"].startswith("attachment")


def test_a_download_that_does_not_exist_says_why(site):
    status, answer, _ = ask(site, "/api/export", {"problem": "ABC is a triangle. Prove AB = AC.", "format": "lean"})
    assert (status, "the verdict is false" in answer["detail"]) == (422, True)


def test_text_word_and_geogebra_files_are_opened(site):
    chinese = "在△ABC中，AB＝AC，D是BC的中点．求证：AD⊥BC．"
    assert ask(site, "/api/upload", chinese.encode("gbk"))[1]["problem"] == chinese
    document, saved = docx.Document(), io.BytesIO()
    for number, text in enumerate((TRUE, SLOW), 1):
        document.add_paragraph(f"{number}. {text}")
    document.save(saved)
    assert ask(site, "/api/upload", saved.getvalue())[1]["problems"] == [TRUE, SLOW]
    drawing = ask(site, "/api/upload", porism.prove(TRUE, timeout=60).to_ggb())[1]["problem"]
    assert ask(site, "/api/read", {"problem": drawing})[1]["readable"]


def test_a_file_that_holds_no_problem_is_refused(site):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as opened:
        opened.writestr("notes.txt", "nothing")
    for data in (b"", bytes(range(256)), archive.getvalue(), archive.getvalue()[:20]):
        assert ask(site, "/api/upload", data)[0] == 422


def test_a_path_is_text_and_a_model_cannot_be_named(site, tmp_path):
    (file := tmp_path / "problem.txt").write_text(TRUE, encoding="utf-8")
    assert ask(site, "/api/prove", {"problem": str(file)})[1]["verdict"] == "unreadable"
    assert ask(site, "/api/prove", {"problem": TRUE, "model": "any"})[0] == 422


@pytest.mark.parametrize(
    ("headers", "status"),
    [({"Host": "school.example"}, 400), ({"Origin": "http://school.example"}, 403), ({"Origin": "null"}, 403)],
)
def test_another_sites_requests_are_refused(site, headers, status):
    assert ask(site, "/api/read", {"problem": TRUE}, **headers)[0] == status


def test_the_pages_own_requests_pass_and_it_may_load_nothing_from_elsewhere(site):
    status, _, headers = ask(site, "/api/read", {"problem": TRUE}, Origin=site)
    assert (status, headers["Content-Security-Policy"].split(";")[0]) == (200, "default-src 'self'")


@pytest.mark.parametrize(
    ("body", "status"), [(b" " * 8_000_001, 413), (b'{"problem": "\\ud800"}', 422), (b"{", 422)], ids=range(3)
)
def test_a_body_that_is_too_large_or_malformed_is_refused(site, body, status):
    assert ask(site, "/api/read", body)[0] == status


def test_the_rate_is_limited_and_a_name_can_be_allowed(serving):
    with serving("--rate", "2", "--allow-host", "school.example") as server:
        answers = [ask(server.url, "/api/read", b"{", Host="school.example:80") for _ in range(3)]
    assert [status for status, _, _ in answers] == [422, 422, 429]
    assert int(answers[-1][2]["Retry-After"]) > 0


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for file in lists for child in file.read_text().split()]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the worker through /proc")
def test_a_killed_worker_loses_no_request(serving):
    with serving() as server, ThreadPoolExecutor() as pool:
        ask(server.url, "/api/examples")
        parents = children(server.pid)
        while any(children(parent) for parent in parents):
            time.sleep(0.01)
        asked = [pool.submit(ask, server.url, "/api/prove", {"problem": text}) for text in (SLOW, f"{SLOW} ", TRUE)]
        while not (workers := [worker for parent in parents for worker in children(parent)]):
            time.sleep(0.002)
        os.kill(workers[0], signal.SIGKILL)
        assert [each.result()[1]["verdict"] for each in asked] == ["proved"] * 3


def test_schemathesis_finds_no_server_error(site, tmp_path):
    pytest.importorskip("schemathesis")
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{site}/openapi.json", "--checks", checks]
    command += ["--max-examples", "8", "--seed", "0", "--phases", "examples,fuzzing", "--request-timeout", "200"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
