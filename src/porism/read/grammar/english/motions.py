"""English for folds, reflections, rotations and translations.

A Motion is what follows the verb and its object, such as "about A through 60°"; it is said of the thing moved.
"""

from __future__ import annotations

from porism.read.grammar.english.words import BE
from porism.read.grammar.formulas import numeral
from porism.read.meaning.lexicon import AMOUNT, POINT
from porism.read.meaning.syntax import (
    SINGLE,
    Clause,
    Phrase,
    Sayings,
    head,
    noun_of,
    obtained,
    say,
    says,
    with_traits,
)
from porism.read.parsing.chart import Grammar

_SENSES = {
    "rotated": "",
    "rotated clockwise": "clockwise|in_the_clockwise_direction|in_a_clockwise_direction",
    "rotated anticlockwise": "anticlockwise|counterclockwise|in_the_anticlockwise_direction|"
    "in_the_counterclockwise_direction|in_an_anticlockwise_direction|in_a_counterclockwise_direction",
}
# For each kind of motion: its imperative, its past participle, its gerund and its noun.
_FORMS = {
    "Turning": ("rotate|turn|revolve", "rotated|turned|revolved", "rotating|turning", "rotation"),
    "Folding": ("fold|reflect|flip", "folded|reflected|flipped", "folding|reflecting|flipping", "reflection|symmetry"),
    "Sliding": ("translate|shift|slide", "translated|shifted|moved", "translating|shifting|sliding", "translation"),
}


def _onto(motion: Sayings, image: Phrase | None) -> Sayings | None:
    return says(motion[0].verb, **dict(motion[0].roles), to=image)


def _turned(verb: str, size: Phrase | None, centre: Phrase) -> Sayings | None:
    return says(verb, by=size, about=centre)


def _image_under(image: Phrase, figure: Phrase, motion: Sayings) -> Clause | None:
    return obtained(image, figure, motion) if image.names else None


def _lands_at(image: Phrase) -> Sayings | None:
    """ "B falls on the point F of AD" places F, and makes it B's image."""
    return says("lands", to=image)


def _manners(g: Grammar) -> None:
    g.rule("Turn", "by|through|of? an_angle_of|angle? Sum", lambda size: size if size.kind == AMOUNT else None)
    g.rule("Pivot", "about|around|round|with_centre|with_center|centred_at|centered_at NP")
    for verb, sense in _SENSES.items():
        for pattern in (f"Turn? {sense} Pivot", f"{sense} Turn Pivot"):
            g.rule("Turning", pattern, lambda size, centre, verb=verb: _turned(verb, size, centre))
        for pattern in (f"Pivot Turn? {sense}", f"{sense} Pivot Turn?", f"Pivot {sense} Turn"):
            g.rule("Turning", pattern, lambda centre, size, verb=verb: _turned(verb, size, centre))
        g.rule("Motion", f"Sum {sense} rotation Pivot", lambda size, centre, verb=verb: _turned(verb, size, centre))
        g.rule("Motion", f"{sense} rotation Turn Pivot", lambda size, centre, verb=verb: _turned(verb, size, centre))
    g.rule("Motion", "half_turn Pivot", lambda centre: _turned("rotated", numeral(180, "°"), centre))
    g.rule("Folding", "along|over|across|in|about|through|on|with_respect_to NP", lambda m: says("folded", along=m))
    g.rule("Sliding", "Turn? along|in_the_direction_of NP", lambda by, way: says("moved", along=way, by=by))
    g.rule("Sliding", "along|in_the_direction_of NP Turn", lambda way, by: says("moved", along=way, by=by))
    forming = "to_give|to_get|to_obtain|to_form|to_produce|giving|forming|obtaining|producing|resulting_in"
    g.rule("Image", f",? to|onto|into|to_the_position|to_the_position_of|{forming} NP")


def _motions(g: Grammar) -> None:
    for kind, (order, done, doing, noun) in _FORMS.items():
        g.rule("Pred", f"{done} {kind} Image?", _onto)
        g.rule("Pred", f"{done} Image {kind}", lambda image, motion: _onto(motion, image), 0.2)
        g.rule("Order", f"we? {order} NP {kind} Image?", lambda what, motion, image: say(what, _onto(motion, image)))
        g.rule("Step", f"NP {BE} obtained|formed|produced|got by|from {doing} NP {kind}", obtained)
        g.rule("Step", f"NP {BE} obtained|formed|produced|got from NP by|after {doing} it? {kind}", obtained)
        g.rule(
            "Step",
            f"by|on|after? {doing} NP {kind} ,? gives|yields|produces|results_in|we_get|we_obtain NP",
            lambda what, motion, image: obtained(image, what, motion),
        )
        g.rule("Motion", f"{noun} {kind}")
    g.rule("Under", "under|by|after|in a|an|the? Motion")
    g.rule("Step", f"NP {BE} the? image|images of NP Under", _image_under, 0.1)
    g.rule("Step", f"NP {BE} obtained|formed|got from NP Under", _image_under)
    g.rule(
        "Step",
        "a|an|the? Motion maps|takes|sends|carries|moves NP to|onto|into NP",
        lambda motion, what, image: obtained(image, what, motion),
    )
    g.word("Pred", "folded", says("folded"), 0.5)
    g.rule("Order", "fold NP", lambda sheet: say(sheet, says("folded")), 0.5)
    g.rule("Pred", "translated|shifted Image", lambda image: says("moved", to=image), 0.3)
    g.word("One", "the angle_of_rotation|rotation_angle", head("angle turned"))
    g.word("One", "the distance moved|translated", head("distance moved"))
    g.rule("One", "the? reflection|mirror_image|image of NP in|across|about|over NP", _mirrored, 0.2)
    g.rule("One", "the? corresponding point of|to NP", lambda point: noun_of("counterpart", of=point))
    g.rule("One", "the? point corresponding to NP", lambda point: noun_of("counterpart", of=point))
    g.rule("One", "the? image of NP", lambda point: noun_of("counterpart", of=point), 0.2)


def _mirrored(figure: Phrase, mirror: Phrase) -> Phrase | None:
    return noun_of("reflection" if figure.kind == POINT else "mirror image", of=figure, to=mirror)


def _landings(g: Grammar) -> None:
    land = "land|lands|fall|falls|landing|falling"
    g.rule("VP", "coincide|coincides with NP", _lands_at, -0.1)
    g.rule("VP", f"{land}|maps|goes|moves exactly? at|on|to|onto|upon NP", _lands_at)
    g.rule("Pred", "mapped|taken|sent|carried|moved|brought to|onto NP", _lands_at, 0.2)
    g.rule("VP", f"{land} exactly? on|onto|upon|along NP", lambda place: says("lands on", to=place), -0.05)
    g.rule("VP", f"{land} exactly? on|onto|upon NP at NP", _lands_there, -0.1)


def _lands_there(place: Phrase, point: Phrase) -> Sayings | None:
    placed = with_traits(point, says("on", to=place))
    return _lands_at(placed) if placed else None


def _paper(g: Grammar) -> None:
    for word, spellings in (("rectangle", "rectangular"), ("square", "square"), ("triangle", "triangular")):
        g.word("Noun", f"{spellings} sheet|piece|card of? paper?", head(word, SINGLE))
        g.word("Noun", f"{spellings} paper", head(word, SINGLE))


def add_rules(g: Grammar) -> None:
    _manners(g)
    _motions(g)
    _landings(g)
    _paper(g)
