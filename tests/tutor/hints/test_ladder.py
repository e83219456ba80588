from porism.api.school.deciding import Decision, kernel_accepts, verdict_of
from porism.api.school.prover import Prover
from porism.figure import sample
from porism.intuition.contest import Contest
from porism.intuition.settings import Settings
from porism.read import read
from porism.reason.effort import Effort
from porism.tutor.hints.ladder import ladder


def test_a_calculation_in_coordinates_says_so_and_claims_nothing_about_auxiliary_lines():
    reading = read("In triangle ABC, D is the midpoint of BC. Prove that AB² + AC² = 2AD² + 2BD².")
    figures, settings = sample(reading.statement, seed=0), Settings(kernel_accepts)
    found = Contest(reading.statement, figures, settings).calculated(Effort(60))
    hints = ladder(Prover(settings).reported(reading, Decision(verdict_of(found), figures, found=found)))
    assert [each.kind for each in hints] == ["notice", "method"]
    assert "coordinates" in hints[1].text
