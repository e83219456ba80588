"""What a tree means in a scene: the things that its phrases denote, and the facts that it states of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from porism.read.interpreting.recall import lettered, note_order, recalled
from porism.read.meaning.amounts import MEASURABLE, amount, compare
from porism.read.meaning.diagrams import as_relettered
from porism.read.meaning.known import Known
from porism.read.meaning.letters import capital
from porism.read.meaning.lexicon import (
    ACTS,
    AMOUNT,
    ANY,
    CIRCLE,
    LINE,
    NOUNS,
    POINT,
    VERBS,
    Kinds,
    kind_of,
)
from porism.read.meaning.lines import named_line
from porism.read.meaning.scene import P, Scene, is_invented
from porism.read.meaning.shapes import circle, corner, enter
from porism.read.meaning.syntax import SEVERAL, SINGLE, Clause, Phrase, Saying, size
from porism.read.meaning.things import Corner, Extent, Misfit, Polygon, Round, Straight, Thing, only, paired, require
from porism.read.parsing.tokens import Name, is_label
from porism.statement import (
    AllOf,
    AnyOf,
    Comparator,
    Exists,
    Fact,
    Iff,
    Measure,
    Not,
    Number,
    Operation,
    Operator,
    Pi,
    Quantity,
    Term,
    points_of,
    quantities,
)

_OPERATORS = {operator.value: operator for operator in Operator}
_AS_AMOUNT = {word: f"{word} length" for word in ("diameter", "side", "tangent", "perpendicular")}
_MAY_BE_SHARED = ("midpoint", "centre", "vertex", "right vertex", "apex")
_TURN = {"from": -1, "outside": 1, "inward": 1, "same side": 1}  # traits that go before or after the others
_ONE_DENIAL = (
    'Deny one thing at a time, for example "D is not on AB and D is not on BC".',
    "请逐个写明，例如“D不在AB上，D不在BC上”．",
)


def denote(
    scene: Scene, phrase: Phrase, names: Sequence[Name] = (), owner: Sequence[Thing] = (), wanted: Kinds = ANY
) -> list[Thing]:
    """The things that a phrase stands for, under the names that a copula gives them."""
    require(not names or not phrase.names or tuple(names) == phrase.names)
    names = tuple(as_relettered(scene, name) for name in names or phrase.names)
    for name in names:
        if not is_label(name):
            scene.mention(name)
    if phrase.detail == "these" and names and phrase.kind == POINT and not phrase.roles:
        require(set(scene.named) <= scene.known)
        phrase = phrase._replace(noun="point")  # "these midpoints D, E and F"
    if phrase.noun == "that":  # "the area of ABD is half that of ABC"
        sizes = [word for word, _ in scene.mentioned if word in ("area", "perimeter", "length", "measure", "radius")]
        phrase = phrase._replace(noun=only(sizes[-1:]))
    if phrase.noun in NOUNS:
        things = recalled(scene, phrase, names) or _noun(scene, phrase, names, owner)
    elif phrase.noun == "and" and len(names) == 1:  # "AD is both a median and an altitude"
        things = [only(denote(scene, part, names, owner)) for part in phrase.parts][:1]
    elif phrase.noun == "and":
        require(len(names) in (0, len(phrase.parts)))
        things = [t for i, part in enumerate(phrase.parts) for t in denote(scene, part, names[i : i + 1], owner)]
    elif phrase.noun == "it":
        groups = [scene.subject, *(group for _, group in reversed(scene.mentioned))]
        groups = [group for group in groups if not phrase.detail or group != scene.subject]  # an object is another
        groups = [group for group in groups if phrase.number != SEVERAL or len(group) > 1]
        things = only([group for group in groups if group and kind_of(group[0]) & wanted & phrase.kind][:1])
    elif phrase.noun:
        things = [_arithmetic(scene, phrase)]
    else:
        things = [_bare(scene, name) for name in names]
    one_each = phrase.number == 1 and len(things) == len(names)  # "P、Q分别是AB、AC上一点"
    require(phrase.number <= 0 or phrase.number == len(things) or one_each, "The count does not fit.", "个数不符．")
    if phrase.number == SINGLE and not names and len(things) > 1:  # "a side" is not all of them
        each = phrase.kind == AMOUNT and any(filler.number != SINGLE for _, filler in phrase.roles)
        require(each or len(owner) > 1 or any(len(filler.names) > 1 or filler.parts for _, filler in phrase.roles))
    if phrase.noun == "extension" and len(things) > 1:
        sides = ["".join(t.ends) for t in things if isinstance(t, Straight)]
        scene.note(f"{' and '.join(sides)} are read as all extended.", f"按{'、'.join(sides)}都延长理解．")
    require(all(kind_of(thing) & wanted for thing in things))
    outer = scene.subject
    for trait in sorted(phrase.traits, key=lambda trait: _TURN.get(trait.verb, 0)):
        refers_back = any(filler.noun == "it" for _, filler in trait.roles)
        scene.subject = things if refers_back else scene.subject  # in "a triangle outside it", "it" is another
        _apply(scene, things, trait)
        scene.subject = outer if refers_back else scene.subject
        require(trait.verb != "on" or not scene.flattens_a_triangle())  # "from A on BC" does not put A on BC
    if any(trait.verb == "extended" for trait in phrase.traits):
        things, scene.subject = scene.subject, outer
    scene.mentioned.append((phrase.noun, things))
    return things


def _bare(scene: Scene, name: Name) -> Thing:
    if is_label(name) and (not name[0].isascii() or isinstance(scene.labels.get(name[0]), Round)):
        return circle(scene, name)
    if size(name) == 1:
        return name[0]
    if size(name) < 3:
        return named_line(scene, name, Extent.PLAIN)
    if scene.mode != "goal" and not any(set(polygon.points) == set(name) for polygon in scene.polygons):
        scene.relate(P.TRIANGLE if len(name) == 3 else P.CONVEX, *name)
    return enter(scene, name)


def _fillers(scene: Scene, roles: Sequence[tuple[str, Phrase]], wanted: dict[str, Kinds]) -> dict[str, list[Thing]]:
    found = {}
    for role, filler in sorted(roles, key=lambda pair: pair[0] == "start"):
        # What a noun inside a goal says is given, but "they meet at a point on AB" claims that there is such a point.
        is_sought = role == "at" and filler.noun == "point" and not filler.names and not filler.detail
        with scene.stating(scene.claims if is_sought else None):
            subject = scene.subject
            if filler.noun == "opposite side" and (starts := dict(roles).get("start")) and starts.names:
                scene.subject = [name[0] for name in starts.names]
            found[role] = measured(scene, filler, wanted=wanted[role])
            scene.subject = subject if filler.noun == "opposite side" else scene.subject
    return found


def _noun(scene: Scene, phrase: Phrase, names: Sequence[Name], owner: Sequence[Thing]) -> list[Thing]:
    noun = NOUNS[phrase.noun]
    require(all(size(name) in noun.sizes for name in names))
    roles = _fillers(scene, lettered(scene, phrase, names), dict(noun.roles))
    if owner and "of" in noun.roles:
        require(all(kind_of(thing) & noun.roles["of"] for thing in owner))
        roles["of"] = list(owner)
    if len(names) > 2 and phrase.noun == "midpoint" and phrase.roles:
        note_order(scene, [name[0] for name in names], phrase.roles[0][1], roles["of"])
    shared = len(names) == 1
    if noun.together:
        results = [noun.denote(scene, list(names), **roles)]
    else:
        count = max(1, len(names), *map(len, roles.values()))
        if noun.kind == POINT and phrase.noun not in ("point", "vertex", "interior point"):
            count = max([1, *map(len, roles.values())])  # a segment has only one midpoint
            require(len(names) != 1 or count == 1 or phrase.noun != "centre" or kind_of(roles["of"][0]) == CIRCLE)
        elif len(names) == 1 and noun.kind == LINE:
            names = list(names) * count  # a common side or tangent
        if not names and not roles and phrase.noun in ("point", "line", "new circle"):
            spread = [len(filler.names) for trait in phrase.traits for _, filler in trait.roles]
            count = max([1, *spread]) if phrase.number == SEVERAL else max(1, phrase.number)
        if not names and phrase.noun == "tangent" and phrase.number in (SEVERAL, 2):
            count = max(count, 2)
        require(
            all(len(group) in (1, count) for group in roles.values())
            and len(names) in (0, count, int(phrase.noun in _MAY_BE_SHARED)),
            "The two lists differ in length.",
            "前后两组对象的个数不一致．",
        )
        results = [
            noun.denote(scene, names[i % len(names)] if names else None, **{r: g[i % len(g)] for r, g in roles.items()})
            for i in range(count)
        ]
    things = [t for result in results for t in (result if isinstance(result, list) else [result])]
    return things[:1] if shared else things  # type: ignore[return-value]


def measured(scene: Scene, phrase: Phrase, owner: Sequence[Thing] = (), wanted: Kinds = MEASURABLE) -> list[Thing]:
    """Where a size is wanted, "the diameter" and "the side" need no name."""
    listed = phrase.noun == "side" and (phrase.number == SEVERAL or phrase.number > 1)
    listed |= phrase.noun in ("tangent", "perpendicular") and not phrase.roles  # "these tangents" have their ends
    if wanted & AMOUNT and wanted != ANY and phrase.noun in _AS_AMOUNT and not phrase.names and not listed:
        require(set(dict(phrase.roles)) <= set(NOUNS[_AS_AMOUNT[phrase.noun]].roles))
        phrase = phrase._replace(noun=_AS_AMOUNT[phrase.noun], number=0)
    return denote(scene, phrase, owner=owner, wanted=wanted)


def _arithmetic(scene: Scene, phrase: Phrase) -> Term:
    if phrase.noun == "pi":
        return Pi()
    if phrase.noun == "unknown":
        require(phrase.detail not in scene.labels)
        return scene.unknown(phrase.detail)
    if phrase.noun == "capital":
        return capital(scene, phrase.detail)
    if phrase.noun == "unsigned angle":  # the EAB of "∠AEF = EAB"
        require(any(word == "angle" for word, _ in scene.mentioned[-4:]))
        name = phrase.roles[0][1].names[0]
        scene.mention(name)
        return amount(scene, corner(scene, name))
    if phrase.noun == "number":
        digits, _, unit = phrase.detail.partition(" ")
        if unit not in ("", "°"):
            require(scene.unit in ("", unit), "Give all lengths in one unit.", "请统一长度单位．")
            scene.unit = unit
        return Number(Fraction(digits), unit == "°")
    operands = tuple(amount(scene, only(measured(scene, part))) for part in phrase.parts)
    if phrase.noun == "*" and not phrase.detail and phrase.parts[0].noun == "number" and " " in phrase.parts[0].detail:
        require(_is_number(operands[1]))  # "AB = 6 cm BC = 7 cm" has lost a comma
    require(phrase.detail != "of like terms" or len(set(map(_degree, operands))) == 1)
    if phrase.noun == "/" and operands[1] in (Number(Fraction(0)), Number(Fraction(0), True)):
        raise Misfit("This divides by zero.", "除数不能为零．")
    return Operation(_OPERATORS[phrase.noun], operands)


def _name_of(scene: Scene, thing: Thing) -> Name:
    labels = [label for label, labelled in scene.labels.items() if labelled == thing]
    if labels:
        return (labels[0],)
    if isinstance(thing, str):
        return (thing,)
    if isinstance(thing, Straight | Corner):
        return tuple(p for p in thing if isinstance(p, str))
    if isinstance(thing, Round):
        return (scene.real(thing.centre),)
    if isinstance(thing, Polygon):
        return thing.points
    raise Misfit


def _all(facts: Sequence[Fact]) -> Fact:
    require(facts)
    return facts[0] if len(facts) == 1 else AllOf(tuple(facts))


def _ranked(owners: Sequence[Thing], sizes: list[Thing]) -> list[Thing]:
    """Of two concentric circles the larger is first, whichever size the text gives first."""
    centres = [owner.centre for owner in owners if isinstance(owner, Round)]
    numbers = [size for size in sizes if isinstance(size, Number)]
    is_pair = len(centres) == len(numbers) == len(sizes) == 2 and centres[0] == centres[1]
    return sizes[::-1] if is_pair and numbers[0].value < numbers[1].value else sizes


def _count_of_facts(scene: Scene, subjects: list[Thing], saying: Saying) -> int:
    trial = scene.copy()
    try:
        with trial.gathering() as facts:
            _apply(trial, subjects, saying)
    except Misfit:
        return 0
    return len(facts)


def _denied_of(scene: Scene, subjects: list[Thing], saying: Saying) -> list[list[Thing]]:
    """ "∠A and ∠B are not acute" denies it of each, but "AB and CD are not parallel" of the two together."""
    singles = [[subject] for subject in subjects]
    has_list = any(len(filler.names) > 1 or filler.noun == "and" for _, filler in saying.roles)
    if len(subjects) == 1 and not has_list:
        return singles
    together = _count_of_facts(scene, subjects, saying)
    # "Not on AB and BC" may mean on neither, or not on both.
    require(together < 2 or not has_list or saying.verb in ("between", "distinct"), *_ONE_DENIAL)
    apart = [_count_of_facts(scene, single, saying) for single in singles]
    is_of_each = saying.verb in ("on", "inside", "outside") or (all(apart) and sum(apart) == together)
    return singles if is_of_each else [subjects]


def _qualified(phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    """The phrases, and the terms within them, that something such as "which is…" is said of."""
    for phrase in phrases:
        yield from [phrase] if phrase.traits else _qualified(phrase.parts)


def _claim_descriptions(scene: Scene, described: Sequence[Phrase], start: int) -> None:
    """ "…passes through the midpoint D of BC" claims that D is the midpoint, if the text has placed D already.

    The givens from `start` on are those that these phrases have just made.
    """
    points = {p for filler in described for name in filler.names for p in name}
    if scene.mode != "goal" or scene.claims is None or not points or not points <= scene.known:
        return
    # A circle that is new here would be built round the very point that is claimed to be its centre.
    require(len(scene.givens) == start or all(filler.noun != "centre" for filler in described))
    known = Known(scene.givens[:start])
    for fact in scene.givens[start:]:
        about = set(points_of(fact))
        if about & points and about <= scene.known and not (known.holds(fact) or known.subsumes(fact)):
            scene.givens.remove(fact)
            scene.goals.append(fact)


def _apply(scene: Scene, subjects: list[Thing], saying: Saying) -> None:
    if saying.negated:
        for group in _denied_of(scene, subjects, saying._replace(negated=False)):
            with scene.gathering() as denied:
                _apply(scene, group, saying._replace(negated=False))
            scene.state(Not(_closed(scene, _all(denied))))
        return
    roles = dict(saying.roles)
    if saying.clause:
        outer = scene.subject
        carry_out(scene, saying.clause)
        scene.subject = outer
    elif saying.verb == "has" and "value" not in roles:
        denote(scene, roles["what"], owner=subjects)
    elif saying.verb == "has":
        with scene.stating(None):
            sizes = paired(measured(scene, roles["what"], subjects), _ranked(subjects, measured(scene, roles["value"])))
        for left, right in sizes:
            compare(scene, left, Comparator.EQ, right)
    elif saying.verb == "is" and (roles["what"].kind == AMOUNT or kind_of(subjects[0]) == AMOUNT):
        _apply(scene, subjects, Saying("=", (("to", roles["what"]),)))
    elif saying.verb == "is":
        require(roles["what"].noun and roles["what"].kind & kind_of(subjects[0]))
        denote(scene, roles["what"], [_name_of(scene, thing) for thing in subjects])
    else:
        verb = VERBS[saying.verb]
        require(all(kind_of(thing) & verb.subject for thing in subjects))
        start = len(scene.givens)
        fillers = _fillers(scene, saying.roles, dict(verb.roles))
        placed = [filler for filler in roles.values() if filler.kind in (POINT, LINE)]
        _claim_descriptions(scene, [*placed, *_qualified(roles.values())], start)
        if saying.verb == "on" and len(fillers["to"]) > len(subjects):  # "on a diagonal" is not on both
            require(roles["to"].noun not in ("side", "diagonal", "median", "altitude", "bisector") or roles["to"].names)
        if saying.verb == "on" and len(subjects) > 2:
            note_order(scene, subjects, roles["to"], fillers["to"])
        verb.say(scene, subjects, **fillers)
        others = fillers.get("to", ()) if saying.verb in set(Comparator) else ()
        are_several = len(subjects) > 1 or scene.strays[0]
        scene.list_may_go_on = are_several and len(others) == 1 and not _is_number(others[0])
        if saying.verb in ("similar", "congruent", "parallel") and len(subjects) == 1 == len(fillers.get("to", ())):
            scene.mentioned.append(("pair", subjects + fillers["to"]))  # for "them" and "their areas"


def _say(scene: Scene, clause: Clause) -> None:
    sayings = clause.sayings
    if clause.phrases:
        subject = clause.phrases[0]
        what = sayings[0].roles[0][1] if sayings[0].verb == "is" and not sayings[0].negated else None
        if what and AMOUNT not in (what.kind, subject.kind) and what.names and not subject.names:
            require((subject.noun, subject.traits, subject.roles) != ("point", (), ()))  # "the point is P": which?
            subject, what = what, subject  # "the midpoint of BC is E"
        if what and AMOUNT not in (what.kind, subject.kind) and subject.names:
            if subject.noun or subject.traits:
                require(subject.kind & what.kind)
                with scene.stating(None):
                    denote(scene, subject)
            require(what.noun)
            scene.subject = denote(scene, what, subject.names)
            sayings = sayings[1:]
        else:
            sized = what is not None or sayings[0].verb in set(Comparator)
            wanted = VERBS[sayings[0].verb].subject if sayings[0].verb in VERBS else ANY
            if what and subject.noun == "it" and what.kind != AMOUNT:
                sized, wanted = False, what.kind
            with scene.stating(None):
                scene.subject = measured(
                    scene, subject, wanted=MEASURABLE if sized and subject.kind & MEASURABLE else wanted
                )
    for saying in sayings:
        require(scene.subject)
        subjects = scene.subject
        _apply(scene, subjects, saying)


def _is_number(thing: Thing) -> bool:
    return isinstance(thing, Number | Pi | Operation) and not any(True for _ in quantities(thing))


def _is_dotted(phrase: Phrase) -> bool:
    return (phrase.noun, phrase.detail) == ("*", ".") or any(map(_is_dotted, phrase.parts))


def _degree(term: Term) -> Fraction:
    """The power of length in a term."""
    if not isinstance(term, Operation):
        return Fraction({Measure.LENGTH: 1, Measure.AREA: 2}.get(term.measure, 0) if isinstance(term, Quantity) else 0)
    first, last = _degree(term.operands[0]), term.operands[-1]
    if term.operator in (Operator.MULTIPLY, Operator.DIVIDE):
        return first + _degree(last) * (1 if term.operator is Operator.MULTIPLY else -1)
    if term.operator in (Operator.POWER, Operator.SQRT):
        return first * (last.value if term.operator is Operator.POWER and isinstance(last, Number) else Fraction(1, 2))
    return max(first, _degree(last))


def _compare(scene: Scene, clause: Clause) -> None:
    """A chain a = b < c, or a proportion a : b : c = 2 : 3 : 4."""
    start = len(scene.givens)
    with scene.stating(None):
        sides = [
            [_arithmetic(scene, Phrase("/", AMOUNT, parts=pair)) for pair in pairwise(side.parts)]
            if side.noun == ":"
            else measured(scene, side, wanted=VERBS["="].subject)
            for side in clause.phrases
        ]
    _claim_descriptions(scene, list(_qualified(clause.phrases[1:])), start)
    pairs = list(pairwise(sides))
    if all(sign.verb == "=" for sign in clause.sayings) and all(map(_is_number, sides[-1])):
        pairs = [(side, sides[-1]) for side in sides[:-1]]  # in ∠B = ∠D = 90°, each is 90°
    for (left, right), sign in zip(pairs, clause.sayings, strict=True):
        require(len(left) == len(right))
        for pair in zip(left, right, strict=True):
            if any(map(_is_dotted, clause.phrases)):  # or else the full stop ended a sentence
                require(len({_degree(amount(scene, side)) for side in pair} - {0}) < 2)
            compare(scene, pair[0], Comparator(sign.verb), pair[1])


def gathered(scene: Scene, clause: Clause) -> Fact:
    with scene.gathering() as facts:
        carry_out(scene, clause)
    return _closed(scene, _all(facts))


def _closed(scene: Scene, fact: Fact) -> Fact:
    """A claim that speaks of a point that no given does says that there is such a point."""
    placed = {p for given in scene.givens for p in points_of(given)} | {p for c in scene.circles for p in c}
    fresh = tuple(p for p in points_of(fact) if is_invented(p) and p not in placed and p not in scene.sliding)
    return Exists(fresh, fact) if fresh else fact


def carry_out(scene: Scene, clause: Clause) -> None:
    match clause.act:
        case "say":
            _say(scene, clause)
        case "compare":
            _compare(scene, clause)
        case "mention":
            require(scene.claims is None)
            scene.subject = denote(scene, clause.phrases[0])
        case "cut":  # "on AB cut off AE = CD" puts the one new point on AB
            place = only(denote(scene, clause.phrases[0], wanted=LINE | CIRCLE))
            new = [p for name in clause.clauses[0].phrases[0].names for p in name if p not in scene.named]
            scene.put(only(new), place)
            _compare(scene, clause.clauses[0])
        case "arm":  # after "make ∠CDF = ∠A", the subject is the new arm
            _compare(scene, clause.clauses[0])
            name = only(clause.clauses[0].phrases[0].names)
            new = [p for p in name[::2] if p not in scene.known and len(name) == 3]
            scene.subject = [Straight(name[1], new[0], Extent.RAY)] if len(new) == 1 else []
        case "new":
            require(not set(clause.phrases[0].names[0]) <= scene.known)
        case "and":
            for part in clause.clauses:
                carry_out(scene, part)
        case "or":
            scene.state(AnyOf(tuple(gathered(scene, part) for part in clause.clauses)))
        case "or beside and":
            raise Misfit(
                'With both "and" and "or", say which goes first, for example "AB = AC. Either ∠A = 60° or ∠A = 90°."',
                "“且”与“或”连用时有两种理解．请用句号隔开，例如“AB＝AC．∠A＝60°或∠A＝90°．”",
            )
        case "iff":
            scene.state(Iff(*(gathered(scene, part) for part in clause.clauses)))
        case _:
            require(clause.act in ACTS)
            ACTS[clause.act](scene, clause)
