"""The notation that every language uses: names, signs, arithmetic and punctuation.

Categories: Names; Noun; Head (a noun with its names); One (a single noun phrase); NP (perhaps a list);
Sum (an amount); Sign (a relation written as a symbol, with its object).
"""

from __future__ import annotations

from fractions import Fraction

from porism.read.meaning.amounts import MEASURABLE
from porism.read.meaning.lexicon import AMOUNT, ANGLE, ARC, LINE, POINT, POLYGON
from porism.read.meaning.syntax import (
    SEVERAL,
    Clause,
    Phrase,
    Saying,
    Sayings,
    bare,
    both,
    head,
    joined,
    mention,
    named,
    noun_of,
    say,
    says,
    sharing_noun,
    size,
)
from porism.read.parsing.chart import Grammar
from porism.read.parsing.tokens import BREAK, Name
from porism.statement import MAX_EXPONENT

_SYMBOLS = {"△": "triangle", "∠": "angle", "⊙": "circle", "▱": "parallelogram", "⌒": "arc"}
_SIGNS = {"=": "=", "≠": "!=", "<": "<", "≤": "<=", ">": ">", "≥": ">="}
_SPECIAL_SINES = {"0": (0, 1), "30": (1, 1), "45": (1, 2), "60": (1, 3), "90": (2, 1)}  # (k, n) for k√n/2
CRITERIA = ("SSS", "SAS", "ASA", "AAS", "RHS", "HL", "AA", "AAA")


def numeral(value: object, unit: str = "") -> Phrase:
    return Phrase("number", AMOUNT, detail=f"{value} {unit}".strip())


def operation(operator: str, *parts: Phrase | None) -> Phrase | None:
    sized = (noun_of("arc size", of=part) if part and part.kind == ARC else part for part in parts)
    kept = tuple(part for part in sized if part and part.kind & MEASURABLE)
    return Phrase(operator, AMOUNT, parts=kept) if len(kept) == len(parts) else None


def is_constant(phrase: Phrase) -> bool:
    return phrase.noun in ("number", "pi") or (bool(phrase.parts) and all(map(is_constant, phrase.parts)))


def differing(operator: str, base: Phrase, by: Phrase) -> Sayings | None:
    """So much more or less than the base. A bare fraction, as in "1/3 longer", may be a length or a share of it."""
    is_share = by.noun == "number" and "/" in by.detail and " " not in by.detail
    return None if is_share else says("=", to=operation(operator, base, by))


def _is_rational(phrase: Phrase) -> bool:
    return phrase.noun == "number" or (phrase.noun == "/" and all(map(_is_rational, phrase.parts)))


def _divided(left: Phrase, right: Phrase) -> Phrase | None:
    if left.noun == right.noun == "number" and (left.detail + right.detail).isdigit() and int(right.detail):
        return numeral(Fraction(int(left.detail), int(right.detail)))
    return operation("/", left, right)


def _side_by_side(left: Phrase, right: Phrase) -> Phrase | None:
    """2AB, ½(a + b) and sin A cos B are products; 2½ is not."""
    last = left.parts[-1] if left.noun == "*" else left
    ratios = {last.noun, right.noun} <= {"sin", "cos", "tan"}
    return operation("*", left, right) if ratios or (is_constant(left) and not _is_rational(right)) else None


def _with_minutes(degrees: str, minutes: str) -> Phrase:
    return numeral(Fraction(degrees) + Fraction(minutes) / 60, "°")


def _listed_numbers(first: Phrase, _: str, last: Phrase) -> Phrase | None:
    return both(first, last) if is_constant(first) and is_constant(last) else None


def _unknown(label: Name) -> Phrase | None:
    return Phrase("unknown", AMOUNT, detail=label[0]) if label[0] in "abcdhkrtxyzαβθ" else None


def _raised(base: Phrase, digits: str) -> Phrase | None:
    return operation("^", base, numeral(digits)) if digits.isdigit() and int(digits) <= MAX_EXPONENT else None


def _single(phrase: Phrase) -> Phrase | None:
    single = len(phrase.names) < 2 and phrase.noun != "it" and phrase.kind & (MEASURABLE | ARC)
    return phrase if single and not (phrase.names and not size(phrase.names[0])) else None


def _special_angle(function: str, degrees: str) -> Phrase | None:
    if degrees not in _SPECIAL_SINES or (function, degrees) == ("tan", "90"):
        return None
    sine, cosine = (
        numeral(Fraction(k, 2)) if n == 1 else operation("/", operation("sqrt", numeral(n)), numeral(2))
        for k, n in (_SPECIAL_SINES[degrees], _SPECIAL_SINES[str(90 - int(degrees))])
    )
    return {"sin": sine, "cos": cosine, "tan": operation("/", sine, cosine)}[function]


def more_names(names: tuple[Name, ...], name: Name) -> tuple[Name, ...] | None:
    return (*names, name) if size(name) == size(names[0]) else None


def _compared(chain: Clause, sign: str, right: Phrase) -> Clause:
    return Clause("compare", (*chain.phrases, right), (*chain.sayings, Saying(sign)))


def _arithmetic(g: Grammar) -> None:
    g.rule("Atom", "Number", numeral)
    g.rule("Atom", "Number Unit", numeral)
    g.rule("Atom", "Number ° Number '", _with_minutes)
    g.rule("Atom", "π|pi Unit", lambda unit: Phrase("pi", AMOUNT) if unit != "°" else None)
    g.word("Unit", "°|degrees|degree|deg|度", "°")
    for unit, spellings in {
        "cm": "cm|厘米|centimetres|centimeters",
        "mm": "mm|毫米",
        "dm": "dm|分米",
        "m": "m|米|metres|meters",
        "km": "km",
        "in": "inches|inch",
        "ft": "ft|feet",
        "": "units|unit",
    }.items():
        g.word("Unit", f"sq|square|平方? .? {spellings} ^_2?", unit, 0.1)
    g.rule("Atom", "( Sum )", lambda inner: None if inner.detail.isdigit() else inner)  # (2) numbers a part
    g.rule("Atom", "Label °|degrees|cm?", _unknown, 0.5)
    g.rule("Atom", "( Sum ) °|degrees|cm")
    g.rule("Atom", "[ Sum ]")
    g.word("Atom", "π|pi", Phrase("pi", AMOUNT))
    g.rule("Atom", "√|sqrt|根号 Number", lambda digits: operation("sqrt", numeral(digits)))
    g.rule(
        "Atom", "√|sqrt|根号 Number Unit", lambda n, unit: operation("sqrt", numeral(n, unit)) if unit != "°" else None
    )
    g.rule("Atom", "√|sqrt ( Sum )", lambda inner: operation("sqrt", inner))
    g.rule("Atom", "frac ( Sum ) ( Sum )", _divided)
    g.rule("Atom", "One", _single)
    g.rule("Atom", "¦ Name ¦", lambda name: bare((name,)) if len(name) == 2 else None)
    g.rule("Atom", "m Angle", lambda angle: noun_of("measure", of=angle))
    g.rule("Atom", "m ( Angle )", lambda angle: noun_of("measure", of=angle))
    g.rule("Atom", "m Arc", lambda arc: noun_of("measure", of=arc))
    g.rule("Arc", "Head", lambda arc: arc if arc.kind == ARC and len(arc.names) == 1 else None)
    g.rule("Arc", "( Arc )")
    g.rule("Factor", "( Name )", lambda name: bare((name,)) if len(name) == 2 else None)
    g.rule("Product", "Factor Factor", lambda left, right: operation("*", left, right))
    g.rule("Angle", "∠|angle Name", lambda name: named(head("angle"), (name,)))
    g.rule("Angle", "∠|angle ( Name )", lambda name: named(head("angle"), (name,)))
    g.rule("One", "∠|angle ( Name )", lambda name: named(head("angle"), (name,)))
    g.rule("One", "[ Name ]", lambda name: named(head("segment"), (name,)) if len(name) == 2 else None)
    g.rule("Shape", "Name", lambda name: bare((name,)) if len(name) > 2 else None)
    g.rule("Shape", "Head", lambda shape: shape if shape.kind == POLYGON and len(shape.names) == 1 else None)
    for pattern in ("ar|area|s .? Shape", "ar|area|s .? ( Shape )", "s _ (? Shape )?", "[ Shape ]"):
        g.rule("Atom", pattern, lambda shape: noun_of("area", of=shape))
    for function in ("sin", "cos", "tan"):
        g.word("Function", function, function)
    g.rule("Argument", "Angle")
    g.rule("Argument", "Name", lambda name: named(head("angle"), (name,)))
    g.rule("Argument", "( Argument )")
    g.rule("Atom", "Function Argument", lambda function, angle: noun_of(function, of=angle))
    g.rule("Atom", "Function ^_2 Argument", lambda f, angle: operation("^", noun_of(f, of=angle), numeral(2)))
    g.rule("Atom", "Function Number °", _special_angle)
    g.rule("Atom", "cot Argument", lambda a: operation("/", noun_of("cos", of=a), noun_of("sin", of=a)))
    g.rule("Atom", "sec Argument", lambda a: operation("/", numeral(1), noun_of("cos", of=a)))
    g.rule("Atom", "cosec|csc Argument", lambda a: operation("/", numeral(1), noun_of("sin", of=a)))
    g.rule("Power", "Atom")
    g.rule("Power", "Atom ^ Number", _raised)
    g.rule("Power", "Atom ^ ( Number )", _raised)
    g.rule("Product", "Power")
    g.rule("Product", "Product *|x Power", lambda left, right: operation("*", left, right))
    g.rule("Product", "Product / Power", _divided)
    g.rule("Product", "Product Power", _side_by_side)
    g.rule(
        "Product",
        "Product / Number Power",
        lambda a, n, b: None if is_constant(a) else operation("/", a, _side_by_side(numeral(n), b)),
    )
    g.rule("Sum", "Product")
    g.rule("Sum", "Sum + Product", lambda left, right: operation("+", left, right))
    g.rule("Sum", "Sum - Product", lambda left, right: operation("-", left, right))
    g.rule("Sum", "- Product", lambda inner: operation("neg", inner), 1)
    g.rule("Ratio", "Sum : Sum", lambda left, right: Phrase(":", AMOUNT, parts=(left, right)))
    g.rule("Ratio", "Ratio : Sum", lambda ratio, last: ratio._replace(parts=(*ratio.parts, last)))
    g.rule("Values", "Sum And Sum", _listed_numbers)
    g.rule("Values", "Values And Sum", _listed_numbers)
    g.rule("Value", "Sum")
    g.rule("Value", "Ratio", lambda ratio: operation("/", *ratio.parts) if len(ratio.parts) == 2 else None)


def add_rules(g: Grammar) -> None:
    _arithmetic(g)
    g.rule("Names", "Name", lambda name: (name,))
    g.rule("Names", "Label", lambda name: (name,), 1)
    g.rule("Names", "Names And Name|Label", lambda names, _, name: more_names(names, name))
    for symbol, word in _SYMBOLS.items():
        g.word("Noun", symbol, head(word))
    g.word("Noun", "degree", head("measure"), 0.5)
    g.word("Noun", "rt .? △", head("triangle")._replace(traits=(Saying("right"),)))
    g.rule("Head", "Noun Names?", named)
    g.rule("NP", "One")

    for symbol, sign in _SIGNS.items():
        g.word("Comparator", symbol, sign)
    g.rule("Chain", "Sum|Ratio Comparator Sum|Ratio", lambda a, sign, b: _compared(Clause("", (a,)), sign, b))
    g.rule("Chain", "Chain Comparator Sum|Ratio", _compared)
    g.rule("Chain", "Ratio : : Ratio", lambda a, b: _compared(Clause("", (a,)), "=", b))
    g.rule("Fact", "Chain", _noun_shared)
    for symbol, word in {"∥": "parallel", "≅": "congruent", "∼": "similar"}.items():
        g.rule("Sign", f"{symbol} One", lambda other, word=word: says(word, to=other) if len(other.names) < 2 else None)
        g.rule("Fact", f"One {symbol} One {symbol} One", lambda *parts, word=word: _in_a_row(word, parts))
    g.rule("Sign", "∈ One", lambda place: says("on", to=place))
    g.rule("Fact", "One ∩ One = (? Names )?", lambda a, b, at: say(a, says("meets", to=b, at=bare(at))))
    g.rule("Fact", "Name = One ∩ One", lambda at, a, b: say(a, says("meets", to=b, at=bare((at,)))))
    g.rule("Fact", "Name - Name - Name", _in_between)
    g.rule("Step", "One are|:|分别为|分别是? Chain And Chain", _listed_with_sizes, 0.5)
    g.rule("Step", "Fact")

    g.rule("Asked", "Value|NP", lambda asked: (asked,) if asked.kind & (LINE | ANGLE | AMOUNT) else None)
    g.rule(
        "Asked", "Asked And Value|NP", lambda first, _, asked: (*first, asked) if asked.kind & MEASURABLE else None, 0.5
    )
    g.rule("Asked", "(? Item ) Value|NP", lambda _, asked: (asked,) if asked.kind & MEASURABLE else None, 0.1)
    g.rule("Asked", "Asked ,|;|and|,_and? (? Item ) Value|NP", _asked_too, 0.1)
    g.word("Link", f",|;|:|(|)|、|{BREAK}", Clause("pause"), 0.01)
    g.word("Link", ".|!", Clause("stop"))
    g.rule("Item", "Number", lambda digits: digits if len(digits) < 5 else None)
    g.word("Item", "i|ii|iii|iv|v|a|b|c|d", "")
    g.word("Link", "( Item )", Clause("item"), -0.1)
    g.word("Bullet", "•|*|-", Clause("pause"))
    g.word("Bullet", "Item )|.", Clause("item"))


def _asked_too(first: tuple[Phrase, ...], _: str, asked: Phrase) -> tuple[Phrase, ...] | None:
    return (*first, asked) if asked.kind & MEASURABLE else None


def _listed_with_sizes(what: Phrase, first: Clause, _: str, second: Clause) -> Clause | None:
    """In "the diagonals are AC = 6 and BD = 8", the equations name the diagonals."""
    lefts = (first.phrases[0], second.phrases[0])
    if what.number not in (2, SEVERAL) or what.kind != LINE or any(left.noun for left in lefts):
        return None
    return joined("and", mention(named(what, lefts[0].names + lefts[1].names)), first, second)


def _in_between(first: Name, middle: Name, last: Name) -> Clause | None:
    """A-B-C says that B is between A and C."""
    return say(bare((middle,)), says("between", to=bare((first, last)))) if len(first + middle + last) == 3 else None


def _noun_shared(chain: Clause) -> Clause:
    """In "chords AB = CD", and in 弦AB=CD, both are chords."""
    return chain._replace(phrases=tuple(sharing_noun(chain.phrases[0], side) for side in chain.phrases))


def _in_a_row(word: str, parts: tuple[Phrase, ...]) -> Clause | None:
    if any(len(part.names) > 1 or part.kind != parts[0].kind or part.kind == POINT for part in parts):
        return None
    return say(Phrase("and", parts[0].kind, parts=parts), says(word))
