"""English words that ask, that link clauses, and that say nothing of the figure."""

from __future__ import annotations

from porism.read.grammar.formulas import CRITERIA, operation
from porism.read.meaning.lexicon import POLYGON
from porism.read.meaning.syntax import Clause, Phrase, claimed, link, noun_of
from porism.read.parsing.chart import Grammar
from porism.read.parsing.tokens import Name

# An instruction on how to answer is one of these verbs, then only these words. None of them can state a given.
_INSTRUCT = (
    "give|giving|show|showing|write|express|state|stating|justify|justifying|explain|leave|leaving|round|include"
)
_BETWEEN = (
    "a|an|the|your|all|each|every|any|of|for|in|as|to|at|with|and|down|out|full|clear|brief|geometrical|geometric|"
    "twocolumn|two_column|paragraph|flow|formal|exact|simplest|simplified|common|correct"
)
_OF_ANSWERS = (
    "answer|answers|reason|reasons|reasoning|working|workings|work|step|steps|stage|statement|statements|proof|method|"
    "fully|clearly|exactly|radical|surd|form|fraction|terms_of_π|terms_of_pi|lowest_terms|degrees|cm|centimetres|you_use|"
    "how_you_know|used|theorem|theorems|units"
)


def _share(whole: Phrase, part: Phrase) -> Clause | None:
    whole, part = (noun_of("area", of=p) or p if p.kind == POLYGON else p for p in (whole, part))
    share = operation("/", part, whole)
    return Clause("find", (share,)) if share else None


def _how_far(start: Phrase, to: Phrase) -> Clause | None:
    distance = noun_of("distance", start=start, to=to)
    return Clause("find", (distance,)) if distance else None


def _criterion(name: Name) -> str | None:
    return "" if "".join(name) in CRITERIA else None


def _asides(g: Grammar) -> None:
    g.word("Instruction", f"you_must|you_should|please? {_INSTRUCT} Manner", "")
    g.word("Instruction", "Instruction Manner", "")
    g.word("Instruction", "correct|rounded? to Precision", "")
    g.word("Instruction", "justify|explain|why|why_or_why_not|with_reasons|give_reason", "")
    g.word("Manner", _OF_ANSWERS, "")
    g.word("Manner", "Precision", "")
    g.word("Manner", f"{_BETWEEN} Manner", "")
    g.word("Precision", "Number|Count decimal_place|decimal_places|significant_figures|dp|sf|d_._p|s_._f", "")
    g.word("Precision", "the_nearest tenth|hundredth|degree|integer|whole_number", "")
    g.rule("Criterion", "Name", _criterion)
    g.word("Criterion", "pythagoras|pythagoras_'|pythagorean|midpoint|congruent_triangles|similar_triangles", "")
    g.word("Instruction", "using|by|use the? Criterion congruence|congruency|similarity? Rule?", "")
    g.word(
        "Criterion",
        "basic_proportionality|thales|thales_'|angle_sum|exterior_angle|similarity|congruence|mid_point",
        "",
    )
    g.word("Criterion", "converse_of the? Criterion", "")
    g.word("Instruction", "using|by|use a|the|suitable Criterion Rule for_two_triangles|of_triangles?", "")
    g.word("Instruction", "using|by|use theorem Number", "")
    g.word("Instruction", "explain|justify|illustrate by_drawing|with a|the figure|diagram", "")
    g.word("Instruction", "give reason|reasons for|in_support_of your answer", "")
    g.word("Rule", "property|rule|criterion|theorem|postulate|test|condition", "")
    g.word("Instruction", "diagram|figure? is? not accurately? drawn accurately|to_scale?", "")
    g.word("Aside", "Instruction", Clause("pause"), 0.3)
    g.word("Link", "( total for_question? Number? is|=|:? Number marks|mark )", Clause("pause"))


def _links(g: Grammar) -> None:
    g.word("Link", "a|b|c|d|i|ii|iii|iv )", Clause("item"), 2)
    g.rule("Step", "for Chain", cost=1)
    g.word("Link", "similarly|analogously|likewise ,|let", Clause("pause"), 0.05)
    g.word("Link", "having", Clause("pause"), 3)
    g.word("Link", "number_of_points|points|marks :? Number", Clause("pause"), 1)
    g.word("Ending", "-", Clause("pause"), 1)
    g.word("Link", "with|has|having sides|side_lengths", Clause("pause"), 1)
    ask = (
        "find|calculate|compute|determine|evaluate|work_out|what_is|what_are|how_long_is|how_big_is|"
        "write_down|state|determine_and_state|obtain|solve_for|give|find_out|how_many_degrees_are_there_in|"
        "how_many_degrees_is|how_many_degrees_are_in|what_will_be|how_large_is|to_find|"
        "find_all_possible_values_of|determine_all_possible_values_of|what_would_be"
    )
    g.word(
        "Units",
        ",? in degrees|cm|centimetres|square_units|terms_of_π|simplest_form|its_simplest_form|lowest_terms ,?",
        "",
    )
    g.word("Units", ",? giving|with|stating your? reasons ,?", "")
    g.word("Units", "exactly", "")
    g.rule("Step", f"{ask} :? Units? Asked Units?", lambda _, asked, __: Clause("find", asked))
    g.rule("Asked", "the? values|lengths|measures|sizes of :? Asked", cost=0.5)
    g.rule("Asked", "Asked ,? and hence|also Asked", lambda first, more: (*first, *more), 0.5)
    g.rule("Step", "how_far_is One from One", _how_far)
    g.rule("Step", "what fraction|part of NP is NP", _share)
    g.rule("Step", "is Chain", claimed, 0.5)
    g.rule("Step", "is_it_true_that|is_it_true_to_say_that|is_it_correct_to_say_that Facts or_not?", claimed)
    g.rule("Ending", "Value is|equals|is_equal_to|= :|_? .?", lambda asked: Clause("find", (asked,)), 0.5)
    g.rule("Step", "Value is|equals|is_equal_to _ °|cm|degrees?", lambda asked: Clause("find", (asked,)))
    g.rule("Step", "Value = .|_", lambda asked: Clause("find", (asked,)))
    g.word(
        "Link",
        "to|required_to? prove|show|verify|demonstrate|deduce|rtp|r_._t_._p_.|claim|goal|"
        "explain_why|show_why|state_why|state_,_with_reasons_,_why|explain_how_you_know|give_reasons_why|justify_why|can_you_prove|can_you_show|"
        "establish|conclude|conclusion that|the_following|that_then|each_of_the_following? :|:_-?",
        Clause("prove"),
    )
    g.word(
        "Link",
        "given|data|given_that|suppose|suppose_that|assume|assume_that|where|provided_that|"
        "it_is_given_that|it_is_known_that|it_is_also_known_that|it_turns_out_that|it_turned_out_that|we_know_that|"
        "you_are_given_that|we_are_given_that|knowing_that|assuming_that|assuming|hypothesis",
        Clause("suppose"),
        0.05,
    )
    g.word(
        "Link",
        "such_that|so_that|with|in_which|for_which|satisfying|making|forming|so_as_to_make|in_such_a_way_that|"
        "in_such_a_manner_that|with_the_property_that|in_such_a_way_so_that|in_a_way_that|in_such_way_that|s_._t_.",
        Clause("pause"),
        0.05,
    )
    g.rule(
        "Link",
        "prove|show that ,? in|for NP ,",
        lambda shape: Clause("prove", (shape,)) if shape.kind == POLYGON else None,
    )
    g.word("Link", "prove|show ,? giving|with|stating your|full? reasons ,? that", Clause("prove"))
    g.word("Link", "hence_that|also_that", Clause("pause"), 0.05)
    g.word("Link", "then", link("then", "follows"))
    g.word("Link", "hence|thus|therefore", link("remember", "follows"), 0.05)
    g.word("Link", "and_that", link("remember", "and that"), 0.05)
    g.word(
        "Link",
        "let|also|but|again|here|besides|whereas|whilst|in_fact|while|now|or_otherwise|"
        "respectively|that_is|i_._e_.|moreover|next|additionally|in_addition|further|furthermore|we_have|finally",
        Clause("pause"),
        0.05,
    )
    g.word("Link", "and", link("remember", "and"), 0.05)
    g.word("Link", "if", link("suppose", "if"), 0.04)
    g.word("Link", "when", link("suppose", "when"), 0.05)
    g.word(
        "Link", "as? shown|given|indicated? in|from|refer_to|see|look_at|using|use Picture", link("remember", "picture")
    )
    g.word("Link", "(|[ see? Picture )|]", link("remember", "picture"))
    g.word("Link", "as_shown|as_shown_below|as_shown_above|not_to_scale", link("remember", "picture"))
    g.word(
        "Opening",
        "problem|exercise|question|q|ex|example|theorem|lemma|proposition|corollary|task .? Number? .|:|)?",
        Clause("pause"),
    )
    g.word("Opening", "Number .|)", Clause("pause"))
    g.rule("Opening", "Name .|:|)", lambda name: Clause("pause") if len(name) == 1 and name[0][0] == "Q" else None)
    g.word("Link", "(|[ Number marks|mark|points|pts )|]", Clause("pause"))


def add_rules(g: Grammar) -> None:
    _asides(g)
    _links(g)
