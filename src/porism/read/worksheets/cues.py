"""What a line's own words say of its place in a worksheet."""

from __future__ import annotations

import re

from porism.read.worksheets.labels import CHINESE_DIGITS

_SHAPES = (
    r"(?i:\b(?:triangle|quadrilateral|parallelogram|rectangle|rhomb\w+|square|trapez\w+|kite|(?:semi-?)?circle|chord"
    r"|\w+gon|circumference|arc|radi(?:us|i)|diameter|perpendicular|parallel|angle|line|segment|tangent|diagonal|median|bisector)s?\b)"
    r"|[△∆Δ⊙▱圆圓]|角形|[边邊方矩菱梯]形|如[图圖]|直[线線]|[线線]段|\\triangle|\\odot"
)
_ASKS = (
    r"(?i:\b(?:prove|show|find|calculate|compute|determine|work out|evaluate|explain|verify|deduce|justify|what|which"
    r"|how|why|construct|solve)\b)|[?？求]|[证證]明|[说說]明|判[断斷]|计算|猜想|(?:则|那么).{1,30}(?:[为是=＝]|等于)\s*$|___|＿＿|[(（]\s*[)）]"
)
_INSTRUCTION = (
    r"(?i:\b(?:your|you|each (?:of the )?(?:following|statement|problem|question|claim|case)|the following"
    r"|all (?:the )?(?:work|working|steps|questions|problems))\b)|下列各|本[大试]|每小?题|答题|答卷"
)
_COMMENTARY = (
    r"(?i:(?:recall|remember|reminder|note|definition|tip)\b|(?:these|the next|this) (?:problem|question|exercise))"
    r"|[【\[]?(?:知识|定义|注意?[:：])"
)
_SECTION = (
    rf"[{CHINESE_DIGITS}十]{{1,3}}\s*[、.．]|[(（][{CHINESE_DIGITS}十]{{1,3}}[)）]"
    rf"|第\s*[{CHINESE_DIGITS}十\dⅠ-ⅣI]{{1,3}}\s*(?:部分|[章节卷课讲]|单元)|[A-D]\s*[组卷]|(?:题型|考点|类型|专题)\s*\w"
    r"|(?i:section|chapter|unit|lesson|worksheet)\s+(?:\d+|[A-Z]|[IVX]+)\b|(?:Part|PART)\s+(?:[A-Z]|[IVX]+)\b"
)
_ANSWERS = (
    r"(?i:(?:selected |model )?(?:answers|solutions|hints)(?: (?:and|&) \w+| to .{1,40})?|answer key|mark scheme)"
    r"|.{0,30}(?:参考答案|參考答案|答案[与及和]\w{2,4}).{0,12}|答\s*案"
)
_SOLUTION = (
    r"(?i:solution|proof|answer|ans|working)\s*(?:[:.：]|$)|(?i:statements?\W+reasons?)$"
    r"|[【\[](?:答案|解析|分析|解答|详解|点评|点睛|考点)[】\]]|(?:解|答|答案|解析|分析)\s*[:：]"
    r"|[证證]明\s*[:：]\s*(?:$|.*[∵∴])"
)
_FURNITURE = (
    r"[-_=*~.·…—–＿\s]{3,}|(?i:page\s+\d+(?:\s+of\s+\d+)?)|[-—–]\s*\d+\s*[-—–]|.{0,12}第\s*\d+\s*页.{0,12}"
    r"|(?i:(?:name|date|class|period|score|teacher)\s*[:_].*|turn over|go on to the next page\.?|©.*)"
    r"|[(（\[【]?(?:(?i:hint)|提示)\s*[:：】].*|(?i:answer|ans\.?)\s*:?\s*[_.…]{3,}.{0,8}"
    r"|(?:姓\s*名|班\s*级|学\s*号|学\s*校|日\s*期|得\s*分)\s*[:：_＿].*"
    r"|[(（]?(?:第\s*\d+\s*题\s*图?|(?:图|Fig\.|Figure)\s*[\d.-]+)[)）]?(?:\s+[(（]?(?:第\d+题图?|图\d+)[)）]?)*"
)
_DANGLING = r"(?:[=<>≤≥+×·/:(（√∠为是于-]|\b(?:is|are|be|of|and|or|to|than|by|equals|radius|length|side|area|Fig\.?))$"
_OPENING = (
    r"如[图圖](?![\s\d①-⑩(（])|已知|在.{1,16}中|In (?:the (?:\w+ )?(?:figure|diagram)|(?:an? |the )?(?:[\w-]+ ){0,3}"
    r"(?i:triangle|quadrilateral|parallelogram|rectangle|rhombus|square|trapez\w+|circle))|In \$?(?:△|\\triangle)"
)
_SEQUEL = r"(?i:also|hence|then|now|further\w*|moreover|next|deduce|if also|and|where)\b|[并再又且则]"


def points_in(text: str) -> set[str]:
    """The letters of names such as AB and ABC. A line all in capitals is a title, and has none."""
    if text.isupper() and text.isascii() and not re.search("[=<>]", text):
        return set()
    names = re.findall(r"(?<![A-Za-z])[A-Z]{2,8}(?![A-Za-z])|(?<=[∠⊙点])[A-Z]", text)
    return {letter for name in names if len(set(name)) == len(name) for letter in name}


def names_a_shape(text: str) -> bool:
    return bool(re.search(_SHAPES, text))


def asks(text: str) -> bool:
    return bool(re.search(_ASKS, text))


def opens_by_asking(text: str) -> bool:
    return bool(re.match(rf"(?i:to )?(?:{_ASKS})", text))


def is_geometry(text: str) -> bool:
    """Whether it says something of a figure, as a title or an instruction does not."""
    if points_in(text) and (ends_sentence(text) or asks(text) or re.search(r"[=<>∥⊥∠△$,，]|\b(?:is|are)\b", text)):
        return not re.search(_INSTRUCTION, text) or bool(re.search(r"[=<>∥⊥∠△$]|\b(?:is|are)\b", text))
    told = asks(text) or bool(re.search(r"\b(?:is|are|ha(?:s|ve)|bisects?)\b|相等|平分|垂直|平行[。．]", text))
    told |= text.endswith(".") and text.count(" ") > 7
    instructs = re.search(_INSTRUCTION, re.split(r"(?<=[.。])", text)[0])
    return names_a_shape(text) and told and not instructs


def ends_sentence(text: str) -> bool:
    return text.rstrip("$*\"”' \ufff9").endswith((*".。．?？!！)）]】_＿",))


def dangles(text: str) -> bool:
    """Whether a number must follow, so that one at the start of the next line is not a label."""
    return bool(re.search(_DANGLING, text[-20:]))


def is_title(text: str) -> bool:
    return len(text) < 70 and not (is_geometry(text) or asks(text) or re.search(r"[=<>°$\ufffc]|[.。．,，;；]$", text))


def is_option(text: str) -> bool:
    return bool(re.match(r"[(（]?[A-E][.．、)）]", text))


def is_section(text: str) -> bool:
    return bool(re.match(_SECTION, text)) and not points_in(text) - set("IVX")


def is_answers_heading(text: str) -> bool:
    return len(text) < 60 and bool(re.fullmatch(_ANSWERS, text.strip(":：【】[]-=* ")))


def is_instructions_heading(text: str) -> bool:
    return bool(
        re.match(r"(?i:(?:general )?(?:instructions|directions|objectives))|.{0,3}(?:注意事项|须知|目标)", text)
    )


def opens_solution(text: str) -> bool:
    return bool(re.match(_SOLUTION, text))


def is_furniture(text: str) -> bool:
    """A rule, a page number, a caption, a hint, or a place for the pupil's name or answer."""
    return len(text) < 300 and bool(re.fullmatch(_FURNITURE, text))


def is_commentary(text: str) -> bool:
    return bool(re.match(_COMMENTARY, text))


def opens_figure(text: str) -> bool:
    """Whether it opens as only the first sentence of a problem does."""
    return bool(re.match(_OPENING, text))


def is_sequel(text: str) -> bool:
    return bool(re.match(_SEQUEL, text))


def shared_givens(text: str) -> tuple[range, str] | None:
    """The numbers and the givens in "For questions 3 to 5, ABCD is a square."."""
    span = r"(\d{1,3})\s*(?:[-–—~～至到、]|to|and|through)\s*(\d{1,3})"
    if found := re.fullmatch(rf"(?i:(?:for |in )?(?:questions|problems|exercises)) {span}\s*[,:.]\s*(.+)", text):
        first, last, givens = found.groups()
    elif found := re.fullmatch(rf"(.+?)[，,。．]\s*(?:据此|请)?(?:回答|完成|解答)第?{span}题[。．.：:]?", text):
        givens, first, last = found[1] + "。", found[2], found[3]
    else:
        return None
    return (range(int(first), int(last) + 1), givens) if points_in(givens) else None
