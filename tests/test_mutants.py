"""A seeded slice of the mutation run."""

import runpy
from pathlib import Path

RUN = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks/mutation.py"))


def test_no_mutant_of_a_school_problem_gets_a_wrong_proof():
    results = [RUN["judge"](mutant, budget=1200) for mutant in RUN["mutants"](30, seed=1)]
    assert [name for name, _, _, broken in results if broken] == []
    assert any(verdict == "proved" and figures for _, verdict, figures, _ in results)
    assert any(verdict == "false" for _, verdict, _, _ in results)
