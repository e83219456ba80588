from itertools import islice

import numpy as np
import pytest
from click.testing import CliRunner

from porism.cli.streams import Refusal
from porism.cli.train import train
from porism.intuition.learned import learned_ranker
from porism.intuition.learned.features import COLUMNS
from porism.intuition.learning import problems
from porism.intuition.learning.fitting import fit, loss
from porism.intuition.learning.induction import induce
from porism.intuition.learning.training import PROBLEMS, lesson
from porism.intuition.olympiad.candidates import candidates
from porism.intuition.scout import compiled
from porism.reason.chase.chasing import Chase
from porism.reason.chase.proving import extended
from porism.reason.effort import Effort

pytestmark = pytest.mark.skipif(not compiled(), reason="setting problems needs the compiled scout to be quick")

SEED = 5


@pytest.fixture(scope="module")
def solved():
    return list(islice(problems.problems(SEED), 16))


@pytest.fixture(scope="module")
def lessons(solved):
    return [lesson(problem, np.random.default_rng(0)) for problem in solved]


def test_a_seed_gives_the_same_problems_again_and_no_problem_twice(solved):
    assert list(islice(problems.problems(SEED), 2)) == solved[:2]
    assert len({(problem.givens, problem.goal) for problem in solved}) == len(solved)


def test_a_problem_is_true_and_the_chase_reaches_it_only_with_its_point(solved):
    for problem in solved[:6]:
        assert all(map(problem.figure.holds, (*problem.givens, problem.goal)))
        assert not Chase(problem.givens, problem.figure, Effort()).reaches([problem.goal], quick=True)
        found = candidates(board := problem.board())
        (point,) = board.auxiliaries([found.move(problem.wins(board, found).argmax())])
        facts = [*problem.givens, *point.facts(point.construction.gives)]
        assert Chase(facts, extended(problem.figure, [point]), Effort()).reaches([problem.goal])


def test_problems_are_read_back_as_they_were_saved(solved, tmp_path):
    problems.save(solved, SEED, tmp_path / PROBLEMS)
    assert problems.load(tmp_path / PROBLEMS, SEED) == solved


def test_an_induced_template_recurs_and_beats_its_bare_construction(lessons):
    induced = induce([each.trials() for each in lessons])
    bare = {template.construction: template.success for template in induced if not template.when}
    proper = [template for template in induced if template.when]
    assert proper
    assert all(each.support >= 5 and each.success > 1.9 * bare[each.construction] for each in proper)


def test_training_lowers_the_loss_and_beats_a_shuffled_ranking_on_other_problems(lessons):
    taught, unseen = ([each.example([]) for each in part] for part in (lessons[:11], lessons[11:]))
    network = fit(taught, COLUMNS, seed=0, epochs=40)
    assert loss(network, taught) < loss(fit(taught, COLUMNS, seed=0, epochs=0), taught) - 1

    def tries(order):
        counts = [each.stands_for[(s := order(each.rows)) >= s[each.wins].max()].sum() for each in unseen]
        return np.exp(np.log(counts).mean())

    random = np.random.default_rng(0)
    assert 3 * tries(network.scores) < tries(lambda rows: random.permutation(network.scores(rows)))


def test_the_command_writes_files_that_load_and_are_the_same_each_time(solved, tmp_path):
    problems.save(solved, SEED, tmp_path / PROBLEMS)
    written = []
    for _ in range(2):
        done = CliRunner().invoke(train, ["--out", str(tmp_path), "--size", "4", "--seed", str(SEED)])
        assert done.exit_code == 0
        written.append({path.name: path.read_bytes() for path in tmp_path.iterdir()})
    assert written[0] == written[1]
    assert learned_ranker(tmp_path).network.features == COLUMNS


@pytest.mark.parametrize(
    ("text", "cause"), [("", "cannot use"), ("{", "cannot use"), ('{"version": 1, "seed": 9}', "seed 9")]
)
def test_the_command_refuses_a_faulty_file_of_problems(tmp_path, text, cause):
    (tmp_path / PROBLEMS).write_text(text)
    with pytest.raises(Refusal, match=cause):
        CliRunner().invoke(train, ["--out", str(tmp_path)], catch_exceptions=False)


def test_the_command_refuses_a_folder_that_is_a_file(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="cannot write in"):
        CliRunner().invoke(train, ["--out", str(tmp_path / "file")], catch_exceptions=False)
