"""Uses an installed Porism in an empty folder, as a new user would. The argument is the scout to expect."""

import subprocess
import sys
import sysconfig
import tempfile
from importlib.resources import files
from pathlib import Path

PROBLEM = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."
OUTPUTS = {"certificate": "json", "html": "html", "svg": "svg", "facts": "pl", "png": "png", "latex": "tex"}
OUTPUTS |= {"lean": "lean"}

with tempfile.TemporaryDirectory() as folder:

    def porism(*arguments: str) -> bytes:
        command = [Path(sysconfig.get_path("scripts"), "porism"), *arguments]
        return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True).stdout

    assert f"scout: {sys.argv[1]}".encode() in porism("--version")
    porism("prove", PROBLEM, *(f"--{option}=out.{suffix}" for option, suffix in OUTPUTS.items()))
    assert all(Path(folder, f"out.{suffix}").stat().st_size for suffix in OUTPUTS.values())
    porism("verify", "out.json")
    porism("prove", "out.pl")
    rows = ("在△ABC中，AB＝AC，D是BC的中点．求证：AD⊥BC．", "a b c = triangle; h = orthocenter a b c ? perp a h b c")
    Path(folder, "in.jsonl").write_text("".join(f'{{"problem": "{row}"}}\n' for row in rows), encoding="utf-8")
    assert b"Verdicts: proved 2." in porism("batch", "prove", "in.jsonl", "--out", "out.jsonl", "--jobs", "1")

for name in ("web/static/index.html", "web/static/page/main.js", "models/prompts/reader.md"):
    assert files("porism").joinpath(name).is_file(), name
print(f"Python {sys.version.split()[0]}, scout: {sys.argv[1]}")
