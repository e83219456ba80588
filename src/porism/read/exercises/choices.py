"""Multiple choice: options that are numbers, claims or further givens, and numbered claims to pick among."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from porism.read.cleaning.marked import Marked, spliced
from porism.read.cleaning.markup import CIRCLED
from porism.read.cleaning.units import in_unit, unit_of
from porism.read.exercises.outline import Passage, joined, numbered
from porism.read.grammar import grammar_of
from porism.read.interpreting.interpret import denote
from porism.read.language import Language
from porism.read.meaning.amounts import amount
from porism.read.meaning.scene import Scene
from porism.read.meaning.syntax import Phrase
from porism.read.meaning.things import Misfit, only
from porism.read.parsing.chart import Chart
from porism.read.parsing.tokens import tokens_of
from porism.read.record import Choice, Option
from porism.statement import Term

_NO_ANSWER = r"(?i)\W*(?:none of|can ?not be|not determin|无法|不能确定|不确定|以上|都不)"
_NUMERIC = r"(?:[\d\s.,:/+*^(){}°'√π度个或-]|[cdmk]?m\b|frac|sqrt|or\b|deg(?:rees)?|sq|square|units?|平方|[厘分毫]?米)+"
_LEADS_TO_OPTIONS = (
    r"(?i)(?:(?:answer )?choices|options|选项|(?:choose|select) the correct (?:answer|option)) ?[:.]?\s*\Z"
)
_TRUE = r"(?:一定|总是|始终)?(?:正确|成立)"
_FALSE = r"(?:不一定|一定不|不)(?:正确|成立)|错误"
_CLAIMS = (
    r"(?:则|那么|现?给出|现?有|对于|在){0,2}(?:下列|以下|下面|如下)的?.?个?"
    r"(?:结论|说法|判断|等式|式子|选项|关系式?|各式|比例式)中?"
)
_WHICH_ZH = (
    rf"(?:{_CLAIMS}|其中|(?:上述|以上).{{0,2}}(?:结论|说法)中?),? ?"
    rf"(?:{_TRUE}|(?P<false>{_FALSE}))的?(?:结论|说法|选项)?的?"
    r"(?:个数)?(?:序号)?[是为有]?[\s_:.个]*"
)
_WHICH_EN = (
    r"(?i:(?:then,? )?which (?:one )?(?:of (?:the following|these|the) )?"
    r"(?:(?:statement|option|relation|conclusion|equation)s? )?(?:below )?"
    r"(?:is|are|must be) (?:always |necessarily )?"
    r"(?:true|correct|(?P<untrue>false|incorrect|not (?:always |necessarily )?(?:true|correct))))[\s_:.]*"
)
_WHICH = rf"(?:{_WHICH_ZH}|{_WHICH_EN})"
_SUFFICES = (
    r"(?:则|那么)?再?(?:添加|增加|补充)?(?:下列|以下)(?:所给|给出)?的?(?:.个|一个)?(?:条件|选项)(?:中的一个|之一|中|后)?,?(?:其中)?(?:仍然?|还)?"
    r"(?P<false>不能|无法|不一定能)?(?:能够?|可以)?(?:判定|判断|证明|使得?|得到|说明|推出)(?P<claim>[^,.]+?)(?:成立)?的(?:条件)?是[\s_:.]*\Z"
)


class Question(NamedTuple):
    """A text without its options. Where claims are to be picked among, each is a passage."""

    text: Marked
    choice: Choice | None = None
    claims: Sequence[Passage] = ()


def _lettered(marked: Marked, letters: str, apart: str) -> tuple[Marked, list[tuple[str, Marked]]] | None:
    """The stem and the options, if the text ends with one for each of these letters."""
    closing = r"\)" if letters[0] == "1" else r"[.、):]"
    end, options = len(marked.text), []
    for letter in reversed(letters):
        found = list(re.finditer(rf"(?:\( ?{letter} ?\)|{apart}{letter} ?{closing})", marked.text[:end]))
        if not found:
            return None
        options.append((letter, marked.cut(found[-1].end(), end).trimmed(",;.")))
        end = found[-1].start()
    if not all(0 < len(option.text) <= 80 for _, option in options):
        return None
    return marked.cut(0, end).sub(_LEADS_TO_OPTIONS, "").trimmed(), options[::-1]


def _values(option: Marked, unit: str | None, lang: Language) -> tuple[Term, ...]:
    """The numbers that an option offers; none if it is not read."""
    values = []
    for alternative in re.finditer(r"(?:(?!或|\bor\b).)+", option.text.replace("个", " ").replace(" or ", " 或  ")):
        tokens = tokens_of(in_unit(option.cut(*alternative.span()).sub("个", ""), unit)[0])
        edges = Chart(grammar_of(lang), tokens).edges[0].get("Value", ())
        phrases = [edge.value for edge in edges if edge.end == len(tokens) and isinstance(edge.value, Phrase)]
        try:
            scene = Scene()
            values.append(amount(scene, only(denote(scene, only(phrases[:1])))))
        except Misfit:
            return ()
    return tuple(values)


def _claims(stem: Marked, claims: Sequence[tuple[str, Marked]], lang: Language) -> list[Passage]:
    stem = stem.sub(r"(?:则|那么|\b[Tt]hen,?)\s*\Z", "").trimmed(":")
    ask = " 求证:" if lang == "zh" else " Prove that "
    return [Passage(label, spliced([joined(stem), ask, claim.trimmed(",;.、"), "."])) for label, claim in claims]


def _wants_true(match: re.Match[str]) -> bool:
    return not match["false"] and not match.groupdict().get("untrue")


def _among_numbered(stem: Marked, options: Sequence[tuple[str, Marked]], lang: Language) -> Question | None:
    """ "Of the claims ①…, ②… and ③…, which are true?" """
    which = re.search(_WHICH, stem.text)
    if not which:
        return None
    setting, claims = numbered(spliced([stem.cut(0, which.start()), stem.cut(which.end())]).sub(r"[\s_个.]+\Z", ""))
    if len(claims) < 2:
        return None
    offered = []
    for letter, option in options:
        picked = [f"({n})" if n.isdigit() else n for n in re.findall(rf"[{CIRCLED}]|(?<=\()\d(?=\))", option.text)]
        offered.append(Option(letter, () if picked else _values(option, None, lang), frozenset(picked)))
    setting = setting.sub(rf"(?:{_CLAIMS}|(?:[Cc]onsider )?the following(?: statements)?)[\s:,]*\Z", "")
    return Question(stem, Choice(tuple(offered), _wants_true(which)), _claims(setting, claims, lang))


def _with_options(stem: Marked, options: Sequence[tuple[str, Marked]], lang: Language) -> Question | None:
    if question := _among_numbered(stem, options, lang):
        return question
    real = [(letter, option) for letter, option in options if not re.match(_NO_ANSWER, option.text)]
    if len(real) >= 2 and all(re.fullmatch(_NUMERIC, option.text) for _, option in real):
        unit = unit_of(stem)
        return Question(stem, Choice(tuple(Option(letter, _values(option, unit, lang)) for letter, option in real)))
    each = tuple(Option(letter, parts=frozenset([letter])) for letter, _ in real)
    if which := re.search(
        rf"{_WHICH}\Z|(?:则|那么|\b[Tt]hen)[\s_:,]*\Z" if options[0][0] != "1" else "(?!)", stem.text
    ):
        return Question(stem, Choice(each, _wants_true(which)), _claims(stem.cut(0, which.start()), real, lang))
    if suffices := re.search(_SUFFICES, stem.text):
        setting, claim = stem.cut(0, suffices.start()).trimmed(), stem.cut(*suffices.span("claim"))
        passages = [_claims(joined(setting, given), [(letter, claim)], lang)[0] for letter, given in real]
        return Question(stem, Choice(each, _wants_true(suffices)), passages)
    if re.search(r"(?:\bis(?: an?)?|\bare|[是为])[\s_:]*\Z", stem.text) and not re.search(
        "[A-Z]{2}", real[0][1].text if real else "AB"
    ):
        # "ABCD is: (A) a rhombus…". Each option completes the last clause.
        *_, clause = re.finditer(r"(?:\A|[,.;]|则|那么|\bthen\b)\s*(?=[^\s_:])", stem.text)
        subject = stem.cut(clause.end()).trimmed("_:").sub("一定|必定?|的形状", "")
        claims = [
            (letter, spliced([subject, " ", option.sub(r"\A[A-Z]", lambda c: c[0].lower())])) for letter, option in real
        ]
        return Question(stem, Choice(each), _claims(stem.cut(0, clause.end()).trimmed(), claims, lang))
    return None


def question_of(marked: Marked, lang: Language) -> Question:
    text = marked.text
    if re.search(r"[Dd4] ?[.、):]", text) and re.search(r"[Bb2] ?[.、):]", text) and re.search(r"[Aa1] ?[.、):]", text):
        for letters in ("ABCDE", "ABCD", "abcde", "abcd", "1234"):
            for apart in (r"(?<![A-Za-z∠△点])", r"(?<![∠△点])"):
                if (split := _lettered(marked, letters, apart)) and (question := _with_options(*split, lang)):
                    return question
    is_pick = any(word in text for word in ("正确", "成立", "错误", "hich"))
    return (is_pick and _among_numbered(marked, (), lang)) or Question(marked)
