import json

PROBLEM = "In triangle ABC, AB = AC. Points D and E lie on AB and AC respectively, with AD = AE. Prove that BE = CD."


def test_a_proof_on_standard_input_is_graded(porism):
    done = porism("grade", PROBLEM, "-", stdin="△ABE ≅ △ACD (SAS)\nSo BE = CD.\n".encode())
    assert done.returncode == 0
    assert done.stdout.startswith("Correct")


def test_a_file_from_a_chinese_windows_machine_gives_its_first_bad_line(porism, tmp_path):
    (tmp_path / "proof.txt").write_bytes("证明：\r\n∵AB＝AC，\r\n∴AB＝BC．\r\n".encode("gbk"))
    done = porism("grade", PROBLEM, "proof.txt", "--json")
    assert (done.returncode, json.loads(done.stdout)["first_bad"]) == (1, 3)


def test_an_empty_proof_is_refused(porism):
    done = porism("grade", PROBLEM, "-", "--json")
    assert (done.returncode, json.loads(done.stdout)["message"]) == (2, "The proof is empty.")


def test_wrong_usage_names_its_cause(porism):
    for arguments, cause in (((PROBLEM, "absent.txt"), "no file absent.txt"), (("-", "-"), "only one")):
        done = porism("grade", *arguments)
        assert done.returncode == 2
        assert cause in done.stderr
