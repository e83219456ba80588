import json

CROSS = "Segments AC and BD meet at O, OA = OC and OB = OD. Prove that AB ∥ CD."


def test_only_the_hints_up_to_the_level_are_printed(porism):
    done = porism("hint", CROSS, "--level", "2")
    assert done.returncode == 0
    assert "Hint 2. Look for congruent triangles" in done.stdout
    assert "Hint 3" not in done.stdout
    assert "--level 3" in done.stdout


def test_lines_saved_on_a_chinese_windows_machine_are_followed(porism, tmp_path):
    lines = tmp_path / "lines.txt"
    lines.write_bytes("∠AOB＝∠COD（对顶角相等）\r\n∴AB＝OC\r\n".encode("gbk"))
    hints = json.loads(porism("hint", CROSS, "--lines", str(lines), "--json").stdout)
    assert (hints["first_bad"], len(hints["hints"])) == (2, 5)


def test_lines_of_which_nothing_can_be_read_are_bad_input(porism):
    for lines, cause in ((b"", "is empty"), (b"9^9^9^9", "could not read")):
        done = porism("hint", CROSS, "--lines", "-", stdin=lines)
        assert done.returncode == 2
        assert cause in done.stdout + done.stderr


def test_the_status_tells_a_false_claim_from_a_missing_file(porism, tmp_path):
    false = porism("hint", "In triangle ABC, AB = AC. Prove that AB = BC.")
    assert false.returncode == 1
    assert "A = (" in false.stdout
    missing = porism("hint", CROSS, "--lines", str(tmp_path / "absent.txt"))
    assert missing.returncode == 2
    assert "no file" in missing.stderr
