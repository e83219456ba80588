"""Clears away what an exam paper or a book puts round a problem: numbers, marks, sources, captions and answers."""

from __future__ import annotations

import re

from porism.read.cleaning.marked import Marked, Note, spliced
from porism.read.cleaning.markup import PICTURE

ASKING = (
    r"求|(?<![能法以可])证明|试证|说明|判断|猜想|探究|计算|写出|是否|试问|请问"
    r"|(?i:\b(?:(?:required )?to )?\b(?:prove|show|find|calculate|compute|determine|evaluate|work out|verify|deduce"
    r"|what|how|explain why|write down|name the|state)\b)"
)
"""The words with which a question starts."""

_FIGURE_NUMBER = r"\d+(?:[.-]\d+)*(?: ?\((?:[ivx]+|[a-d])\))?"
_ADJECTIVES = r"(?:(?:given|adjoining|adjacent|following|above|below|accompanying) )"
# No bracket that holds one of these is a mere tag.
_NOT_IN_A_TAG = r"[=<>∠△⊙⊥∥°]|(?<![A-Z])[A-Z](?![A-Za-z卷])|[已若设点]|不与|重合|[锐钝直]角|\b(?:is|are|not|where|if)\b"
_TAG = (
    r"(?:19|20)\d\d|\d ?分$|中考|高考|[一二三]模|模拟|期[中末]|月考|联考|真题|竞赛|原创|改编"
    r"|教材|课本|[单多]选|[选填解证计].题"
    r"|^(?:题文|题目|问题|例题?|典例|变式|练习)[\d -]*$|^第.{1,4}题图?$"
    r"|基础|巩固|探究|拓展|应用|感知|发现|提升|背景|情境|思考|迁移|延伸|类比|尝试|问题(?:提出|解决)"
    r"|\b(?:CBSE|ICSE|NCERT|NTSE|HOTS|AMC|AIME|IMO|Exemplar|Olympiad|Board|Optional)\b"
    r"|^\d+ ?(?:[Mm]arks?|M|points|pts)$"
)
_NUMBERING = (
    r"(?:#+ *)?(?:(?i:problem|exercise|question|ques|example|theorem|task|ex|q)\b\.? ?"
    r"(?:No\.? ?)?(?:\d+(?:\.\d+)*(?:, ?\d+)?\b ?[.:)-]*|: ?\d+\.?(?= *\n)|[.:])"
    r"|Q\.? ?\d+ ?[.:)]|\d{1,3}(?:\.\d+)* ?(?:\.(?!\d)|[、)])|\d{1,2}(?= *[(如已在])(?! *\()"
    r"|(?:例题?|典例|变式|练习|习题) ?\d+(?:[.-]\d+)* ?[.、:]?|(?:题目|问题|题干|[选填解证计][择空答明算]题) ?:"
    r"|(?:Tick|Choose|Select) the correct (?:answer|option)[a-z ]*[:.]|Fill in the blanks? ?[:.]"
    r"|(?:[A-Z][\w']+[ -]){1,3}(?:Theorem|Lemma) ?[.:]-*|[★☆*]+(?= ?\d)|[★☆]+|-{2,})"
)
_ANSWER = (
    r"[(\[](?:答案|解析|解答|分析|详解|考点|点评|点睛)[)\]]|(?:(?<=[\s.)])|^)(?:参考答案|答案|解析|解答|解) ?:"
    r"|证明 ?: ?∵|(?:(?<=\n)|(?<=[.)] ))(?:Solution|Sol|Answer|Ans|Proof|Explanation) ?[.:]"
)
_ASKS_AGAIN = rf"\((?:[2-9]|[b-h]|ii+|iv)\) ?(?:{ASKING})|\b(?:Also,? (?:prove|show|find)|(?:Prove|Show|Find) also)\b"
_HINT = (
    r"\[ ?(?:Hint|提示)[^\]]*\]|\( ?(?:Hint|提示)(?:[^()]|\([^()]*\))*\)"
    rf"|(?:\bHint|提示) ?:(?:(?!{_ASKS_AGAIN}).)*"
)
_HOW_TO_ANSWER = (
    r"\((?:结果|答案|用含|精确到|保留|不写|不要求|要求|直接|只填|填序号|填写|请填|写出所有|把所有|把你认为)"
    r"(?![^()]*[A-Z] ?[=<>⊥∥])[^()]*\)"
    r"|(?:请|试)?(?:解答|回答|完成|解决)(?:下列|以下|下面的?)(?:问题|各题)|(?:请解答|填空)(?= ?:)"
    r"|(?:Based on [\w ]{1,30}, )?[Aa]nswer the following(?: questions)?"
)
_UNMARKED_BLANK = r"[=为是](?= (?:°|度|[cdm]m\b|[厘分毫]?米)(?:\^2)? ?(?:[.,;]|\Z)| ?[,;](?! ?[为是则请]))"
_REMARK = (
    r"(?s)(?<=[.;]) *\(?(?:That is|i\. ?e\.|In other words|Equivalently|This (?:is|result|theorem|line|point|property)"
    r"|Remark|See|Compare|Write the corresponding result|Is the converse)\b.*"
)
_MORE_THAN_A_REMARK = r"(?i)\bsee that\b|(?<!\be)[.;]\s+(?:\w+,? ){0,2}(?:prove|show|find|calculate)\b"


def refers_to_picture(text: str) -> bool:
    return PICTURE in text or "图" in text or bool(re.search(r"(?i)\bfig(?:ure)?\b|diagram|as shown|picture", text))


def _skipped(words: str) -> Note:
    words = " ".join(words.split())
    words = words if len(words) <= 60 else words[:59] + "…"
    return f'"{words}" is not taken as part of the problem.', f"“{words}”不作为题目的内容．"


def _without_figure_numbers(marked: Marked) -> Marked:
    marked = marked.sub(PICTURE, " ")
    if "图" in marked.text or "第" in marked.text:
        number = r"(?:\d+(?:[.-]\d+)*(?![\d条个])|\( ?\d ?\)|[①-⑨甲乙丙])"
        marked = marked.sub(rf"(?:(?<=[\s.;)])(?:图 ?{number}|备用图|第 ?\d+ ?题图?)\s*)+(?=\Z|\n|\(\d\))", " ")
        marked = marked.sub(rf"\( ?如?[下右左上]?图 ?{number}?(?:所示)? ?\)", " ")
        marked = marked.sub(rf"如[下右左上]?图 ?{number}(?:、图?{number})*|在图 ?{number} ?中", "如图")
    if "ig" in marked.text:
        figure = rf"(?:the )?{_ADJECTIVES}?[Ff]ig(?:ure)?\b\.?"
        marked = marked.sub(
            rf"[(\[] ?(?:(?:[Ss]ee|as shown in|[Rr]efer to|in) )?{figure} ?(?:{_FIGURE_NUMBER})?\.? ?[)\]]", " "
        )
        marked = marked.sub(rf"(?:(?<=[.\n]) *Fig(?:ure)?\.? ?{_FIGURE_NUMBER}\s*)+(?=\Z|\n)", " ")
        marked = marked.sub(rf"{figure} ?{_FIGURE_NUMBER}|(?:the )?{_ADJECTIVES}?[Ff]ig\b[.:]?", "the figure ")
    return marked


def _without_tags(marked: Marked) -> Marked:
    def unless_it_says_something(match: re.Match[str]) -> str:
        inside = match[1].strip()
        is_tag = re.search(_TAG, inside) and not re.search(_NOT_IN_A_TAG, re.sub(r"\d ?M$|Set.*", "", inside))
        return " " if is_tag and not re.fullmatch(r"[\d\s.+*/-]*[-+*/][\d\s.]*", inside) else match[0]

    marked = marked.sub(r"(?<![=√*/+-])[(\[]([^()\[\]\n]{2,50})[)\]]", unless_it_says_something)
    marked = marked.sub(r"(?<=[.\s])\[\d{1,2}\](?=\s*(?:\Z|\n|\())", " ")
    return marked.sub(r"(?m)(?<=[A-Za-z°) ]\.)(?<![\s(][A-Ea-e]\.) +[1-6][ \t]*$", "")


def cleared(marked: Marked, original: str) -> tuple[Marked, list[Note]]:
    notes: list[Note] = []
    if any(word in marked.text for word in ("Hint", "提示")):
        for hint in re.finditer(_HINT, marked.text):
            notes.append(_skipped(marked.cut(*hint.span()).typed(original)))
        marked = marked.sub(_HINT, " ")
    if any(word in marked.text for word in ("答", "解", "∵", "Sol", "Ans", "Proof", "Expl")):
        asked = re.search(rf"{ASKING}|则|_|\(\s*\)|\bthen\b", marked.text)
        if answer := asked and re.compile(_ANSWER).search(marked.text, asked.end()):
            notes.append(_skipped(marked.cut(answer.start()).typed(original)))
            marked = marked.cut(0, answer.start())
    marked = _without_figure_numbers(marked)
    if marked.text.lstrip().startswith("¦ "):  # a row of a table, with its number and its marks
        marked = marked.sub(r"\A\s*¦ (?:\d+\.? ¦ )?| ¦[\s¦]*(?:\d ¦\s*)?\Z", "")
    if any(sign in marked.text for sign in "([") or marked.text.rstrip()[-1:].isdigit():
        marked = _without_tags(marked)
    if any(word in marked.text for word in ("(", "下", "解答", "填空", "nswer the")):
        marked = marked.sub(_HOW_TO_ANSWER, " ")
    if not re.match(r"\s*(?:In |Let |如图|在|已知|[A-Z]{2})", marked.text):
        marked = marked.sub(rf"\A(?:\s*{_NUMBERING})+", "")
    return _with_plain_blanks(marked).trimmed(), notes


def _with_plain_blanks(marked: Marked) -> Marked:
    for empty in reversed(list(re.finditer(_UNMARKED_BLANK, marked.text))):
        marked = spliced([marked.cut(0, empty.end()), " _ ", marked.cut(empty.end())])
    if not any(sign in marked.text for sign in ("_", "(", "△", "...", "--", "□")):
        return marked
    marked = marked.sub(
        r"\(\s*[△_]*\s*\)|_+ ?△ ?_+|(?<=[为是=于]) *(?:[△□]|-{2,}|\.{3,})(?= *(?:[.,;°度\n]|\Z))", " _ "
    )
    marked = marked.sub(r"(?:(?<=\bis)|(?<=equal to)|(?<=equals)) *(?:\.{3,}|-{2,})", " _ ")
    return marked.sub(r"_(?:[ .]*_)+", "_")


def without_remark(marked: Marked, original: str) -> tuple[Marked, list[Note]]:
    """The text without a last sentence or two that only restate the goal, or comment on it."""
    asked = re.search(rf"{ASKING}|\b[Tt]hen\b", marked.text)
    remark = asked and re.compile(_REMARK).search(marked.text, asked.end())
    if not remark or re.search(_MORE_THAN_A_REMARK, remark[0]):
        return marked, []
    return marked.cut(0, remark.start()), [_skipped(marked.cut(remark.start()).trimmed().typed(original))]
