import json

import docx
import pytest

ISOSCELES = "在△ABC中，AB=AC，∠A=40°，求∠B。"
SHEET = f"单元测试\r\n一、解答题\r\n3. {ISOSCELES}\r\n4. 在△ABC中，AB呜呜。求证：AB=AC。\r\n"


def test_a_bad_problem_costs_no_other(porism, tmp_path):
    (tmp_path / "sheet.txt").write_bytes(SHEET.encode("gbk"))
    done = porism("worksheet", "sheet.txt", "--json", "--out", "answers.docx", "--budget", "800", "--jobs", "1")
    sheet = json.loads(done.stdout)
    assert done.returncode == 1
    assert "2 of 2 done" in done.stderr
    assert (sheet["version"], sheet["title"], sheet["summary"]["proved"]) == (1, "单元测试", 1)
    assert [(each["number"], each["section"], each["result"]["verdict"]) for each in sheet["problems"]] == [
        ("3", "一、解答题", "proved"),
        ("4", "一、解答题", "unreadable"),
    ]
    assert len(docx.Document(tmp_path / "answers.docx").inline_shapes) == 1


def test_with_no_output_file_the_answers_are_printed(porism):
    done = porism("worksheet", "-", "--lang", "en", "--budget", "800", stdin=ISOSCELES.encode("utf-16"))
    assert done.returncode == 0
    assert done.stdout.startswith(f"Answers\n1 problem\n  Proved (1): 1\n\n1. {ISOSCELES}\n")
    assert "∠ABC = 70°" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sheet.tex", "--out", "sheet.tex"], "would overwrite the input"),
        (["sheet.tex", "--out", "answers.pdf"], "must end in .html"),
        (["cut.docx", "--out", "answers.html"], "cut.docx: This Word file is cut short"),
    ],
)
def test_wrong_files_are_refused_before_any_work(porism, tmp_path, arguments, cause):
    (tmp_path / "sheet.tex").write_text(SHEET, "utf-8")
    (tmp_path / "cut.docx").write_bytes(b"PK\x03\x04\x14\x00")
    done = porism("worksheet", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert not list(tmp_path.glob("answers.*"))
