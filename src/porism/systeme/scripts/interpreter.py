"""Runs tactics on a list of goals: the table of tactics, and those that combine others."""

from collections.abc import Callable, Mapping

from porism.systeme.scripts import algebra, euclid, logic
from porism.systeme.scripts.derivation import Reached
from porism.systeme.scripts.goals import Goal
from porism.systeme.scripts.session import Session
from porism.systeme.syntax import ReadError
from porism.systeme.syntax.expressions import Node, fault, node, past_limit
from porism.systeme.syntax.limits import MOST_GOALS, MOST_OBJECTS

_ON_THE_MAIN_GOAL: Mapping[str, Callable[[Session, Node, Goal], list[Goal]]] = {
    **dict.fromkeys(("intro", "intros", "rintro"), logic.intro),
    **dict.fromkeys(("exact", "refine", "apply"), logic.exact),
    **dict.fromkeys(("have", "obtain", "replace"), logic.have),
    **dict.fromkeys(("cases", "cases'", "rcases"), logic.cases),
    **dict.fromkeys(("by_contra", "by_contra!"), logic.by_contra),
    **dict.fromkeys(("split_ands", "and_intros"), logic.split_ands),
    **dict.fromkeys(("left", "right"), logic.choose_side),
    **dict.fromkeys(("use", "exists", "existsi"), logic.use),
    **dict.fromkeys(("assumption", "rfl", "contradiction", "trivial"), logic.close_at_once),
    **dict.fromkeys(("show", "change"), logic.show),
    **dict.fromkeys(("rw", "rwa", "rewrite"), algebra.rewrite),
    **dict.fromkeys(("linarith", "nlinarith", "linarith only", "nlinarith only"), algebra.linarith),
    **dict.fromkeys(("ring", "ring1"), algebra.ring),
    **dict.fromkeys(("simp_all", "aesop"), algebra.simplify),
    "suffices": logic.suffices,
    "by_cases": logic.by_cases,
    "exfalso": logic.exfalso,
    "constructor": logic.constructor,
    "specialize": logic.specialize,
    "clear": logic.clear,
    "subst": logic.subst,
    "rename_i": logic.rename_i,
    "push_neg": algebra.push_neg,
    "symm": algebra.symm,
    "unfold": algebra.unfold,
    "tauto": algebra.tauto,
}
_ON_ALL_GOALS: Mapping[str, Callable[[Session, Node, list[Goal]], list[Goal]]] = {
    "euclid_intros": euclid.euclid_intros,
    "euclid_apply": euclid.euclid_apply,
    "euclid_assert": euclid.euclid_assert,
    "euclid_finish": euclid.euclid_finish,
    "split_ors": euclid.split_ors,
}
# Tactics of Lean and Mathlib that are not read. Any other name is no tactic at all.
_UNREAD = """
    abel abel_nf absurd ac_rfl aesop? aesop_destruct_products all_goals' apply? apply_assumption apply_fun apply_rules
    assumption' assumption_mod_cast beta_reduce bound by_cases! cancel_denoms case' cases_type casesm cc choose
    classical clear! clear_value congr congr! congrm contrapose contrapose! conv conv_lhs conv_rhs convert convert_to
    decide delta dsimp econstructor eq_refl erw exact? exact_mod_cast ext fail fail_if_success false_or_by_contra
    fapply fconstructor field_simp fin_cases funext gcongr generalize grind group guard_hyp guard_target haveI have'
    hint if induction induction' infer_instance inhabit injection interval_cases itauto iterate let letI lift
    linarith! linear_combination match mono native_decide nlinarith! nofun nomatch norm_cast norm_num norm_num1
    nth_rewrite nth_rw observe omega on_goal order peel pick_goal polyrith positivity push_cast qify refine' rel
    rename rename' revert rfl' rify ring! ring_nf rotate_left rotate_right rsuffices rw? rw_mod_cast set show_term
    simp simp! simp? simp_all! simp_all? simp_arith simp_rw simpa smt solve solve_by_elim split split_ifs subst_eqs
    subst_vars substs symm_saturate tauto! trace trace_state trans transitivity translateGoal unfold_let unhygienic
    use! with_reducible with_unfolding_all wlog zify
"""


def run(session: Session, block: Node, goals: list[Goal]) -> list[Goal]:
    for tactic in block.parts:
        goals = _step(session, tactic, goals)
    return goals


def _attempt(session: Session, block: Node, goals: list[Goal]) -> list[Goal] | None:
    """None if the block fails. What is not read might have succeeded in Lean, so that is not a failure to pass over."""
    noted, moved = len(session.steps), len(session.moves)
    try:
        return run(session, block, goals)
    except ReadError as error:
        if error.unsupported:
            raise
        del session.steps[noted:], session.moves[moved:]
        return None


def _step(session: Session, tactic: Node, goals: list[Goal]) -> list[Goal]:
    session.tick(tactic)
    name = tactic.text
    if tactic.kind == "unread":
        raise fault(tactic, name, unsupported=True)
    if len(goals) > MOST_GOALS:
        raise past_limit(tactic, f"there are more than {MOST_GOALS} goals")
    if (result := _combined(session, tactic, goals)) is not None:
        return result
    if not goals:
        raise fault(tactic, f"no goals are left for {name}")
    if len(goals[0].locals) > MOST_OBJECTS and len(goals[0].variables) > MOST_OBJECTS:
        raise past_limit(tactic, f"there are more than {MOST_OBJECTS} objects")
    session.record(goals[0], Reached(tactic.line))
    if name in _ON_ALL_GOALS:
        return _ON_ALL_GOALS[name](session, tactic, goals)
    if name in _ON_THE_MAIN_GOAL:
        return _ON_THE_MAIN_GOAL[name](session, tactic, goals[0]) + goals[1:]
    return _focused(session, tactic, goals)


def _combined(session: Session, tactic: Node, goals: list[Goal]) -> list[Goal] | None:
    """The tactics that may run with no goal left. None for any other."""
    parts = tactic.parts
    match tactic.text:
        case "skip":
            return goals
        case "done":
            return session.run(node("sequence", tactic), goals, closing=tactic)
        case "(":
            return run(session, parts[0], goals)
        case "try":
            return goals if (result := _attempt(session, parts[0], goals)) is None else result
        case "first" if parts:
            for choice in parts[:-1]:
                if (result := _attempt(session, choice, goals)) is not None:
                    return result
            return run(session, parts[-1], goals)
        case "repeat":
            while (result := _attempt(session, parts[0], goals)) is not None:
                if result == goals:
                    raise fault(tactic, "this repeat would never end")
                goals = result
            return goals
        case "repeat'":
            waiting, stuck = list(goals), []
            while waiting:
                goal = waiting.pop(0)
                if (result := _attempt(session, parts[0], [goal])) is None or result == [goal]:
                    stuck += result or [goal]
                else:
                    waiting[:0] = result
            return stuck
        case "all_goals":
            return [left for goal in goals for left in run(session, parts[0], [goal])]
    return None


def _focused(session: Session, tactic: Node, goals: list[Goal]) -> list[Goal]:
    parts, (main, *others) = tactic.parts, goals
    match tactic.text:
        case "·":
            return session.run(parts[0], [main], closing=tactic) + others
        case "focus":
            return run(session, parts[0], [main]) + others
        case "<;>":
            firsts = _step(session, parts[0], [main])
            return [left for goal in firsts for left in _step(session, parts[1], [goal])] + others
        case "any_goals":
            results = [_attempt(session, parts[0], [goal]) for goal in goals]
            if all(result is None for result in results):
                raise fault(tactic, "this fails on every goal")
            return [g for goal, left in zip(goals, results, strict=True) for g in ([goal] if left is None else left)]
        case "case":
            tag, block, *names = parts
            place = next((place for place, goal in enumerate(goals) if tag.text in ("_", goal.tag)), None)
            if place is None:
                usual = tag.text in ("inl", "inr", "pos", "neg", "left", "right", "mp", "mpr")
                raise fault(tag, f'no goal has the tag "{tag.text}"', unsupported=not usual)
            session.run(block, logic.rename_i(session, node("tactic", tactic, *names), goals[place]), closing=tactic)
            return goals[:place] + goals[place + 1 :]
        case "swap" if others:
            return [others[0], main, *others[1:]]
        case "exacts":
            return run(session, node("sequence", tactic, *(node("tactic", t, t, text="exact") for t in parts)), goals)
        case "swap" | "first":
            raise fault(tactic, f"{tactic.text} has nothing to choose from")
    if tactic.text in _UNREAD.split():
        raise fault(tactic, f"Lean's tactic {tactic.text} is not read", unsupported=True)
    raise fault(tactic, f'unknown tactic "{tactic.text}"')
