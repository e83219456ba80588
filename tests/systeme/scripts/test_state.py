from porism import ProofState

CLAIM = "∀ (a b c : Point), between a b c → a ≠ b ∧ b ≠ c"


def test_tactics_apply_one_at_a_time_and_undo():
    split = ProofState.start(CLAIM).apply("euclid_intros").apply("constructor")
    assert [str(goal.target) for goal in split.goals] == ["a ≠ b", "b ≠ c"]
    done = split.apply("euclid_finish").apply("euclid_finish")
    assert done.proved
    assert done.undo().undo() is split
    assert not split.proved


def test_a_failed_tactic_keeps_the_goals():
    state = ProofState.start(f"theorem t : {CLAIM} := by sorry")
    for tactic, status in [("sorry", "invalid"), ("exact t", "invalid"), ("simp", "unsupported"), ("", "invalid")]:
        failed = state.apply(tactic)
        assert (failed.status, failed.goals, failed.proved) == (status, state.goals, False)


def test_one_branch_does_not_lend_its_hypotheses_to_another():
    state = ProofState.start("∀ (a : Point) (L : Line), a.onLine L").apply("euclid_intros\nby_cases a.onLine L")
    second = state.apply("euclid_finish")
    assert second.status == "valid"
    assert second.apply("euclid_finish").status == "invalid"
    assert state.undo().apply("euclid_finish").status == "invalid"


def test_an_unreadable_statement_is_never_proved():
    state = ProofState.start("∀ (a : Point), between a a")
    assert (state.status, state.proved, state.apply("skip").proved) == ("invalid", False, False)
