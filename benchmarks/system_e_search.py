"""Proves LeanEuclid's test statements with no model: python benchmarks/system_e_search.py PATH book|unigeo SECONDS."""

import sys
import time
from pathlib import Path

import porism
from porism.api.deriving import script_for
from porism.systeme.syntax.files import parse_file
from porism.systeme.syntax.statements import parse_statement

EXAMPLES = (2, 6, 12, 32, 42)  # LeanEuclid shows these to the model


def statement_in(path: Path, ending: str) -> str:
    text = path.read_text(encoding="utf-8")
    line = next(d.line for d in parse_file(text).declarations if d.name.endswith(ending))
    theorem = "\n".join(text.split("\n")[line - 1 :]).partition(":=")[0]
    return str(parse_statement(f"open Elements UniGeo\n{theorem}"))


def main(root: Path, suite: str, seconds: float, only: list[int]) -> None:
    if suite == "book":
        numbers = only or [n for n in range(1, 49) if n not in EXAMPLES]
        tasks = [(root / f"Book/Prop{n:02}.lean", f"_{n}", [f"Book.Prop{i:02}" for i in range(1, n)]) for n in numbers]
    else:
        tasks = [(path, "", []) for path in sorted(root.glob("UniGeo/*/Thm*.lean"))]
    proved = 0
    for path, ending, imports in tasks:
        statement, start = statement_in(path, ending), time.process_time()
        script = script_for(statement, root=root, imports=imports, library=suite != "book", timeout=seconds)
        spent = time.process_time() - start
        is_valid = script is not None and porism.check(script, root=root, statement=statement).valid
        proved += is_valid
        print(f"{path.relative_to(root)}\t{'proved' if is_valid else 'open'}\t{spent:.1f} s", flush=True)
    print(f"{proved} of {len(tasks)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], float(sys.argv[3]), [int(n) for n in sys.argv[4:]])
