"""One spelling for each sign, whether it was typed in Unicode, LaTeX or ASCII."""

from __future__ import annotations

import re
import unicodedata

from porism.read.cleaning.marked import Marked
from porism.read.cleaning.markup import CIRCLED, without_latex, without_markup

_SAME = {
    "△": "∆Δ▵▲⊿𝛥𝚫",
    "⊙": "☉◎⨀ʘ⦿",
    "▱": "▭⏥",
    "∠": "∡⦟",
    "⊥": "⟂丄┴",
    "∥": "‖⫽║॥",
    "≅": "≌",
    "∼": "∽~～",
    "'": "′’‘`´ʹ",
    "°": "º˚∘",
    "-": "−–—‐‑─",
    "*": "·×⋅∙•・∗▪⨯",
    "/": "÷⁄∕",
    ":": "∶",
    ".": "。?？｡",
    "≤": "⩽≦",
    "≥": "⩾≧",
    "(": "【〔",
    ")": "】〕",
    "⌒": "⏜◠⌢︵",
    "¦": "|",
    "": "\ufeff\u200b\u200c\u200d\u2060\u00ad",
    " ": '"“”',
}
_CHARACTERS = {typed: sign for sign, spellings in _SAME.items() for typed in spellings}
_CHARACTERS |= {raised: f"^{digit} " for digit, raised in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")}
_CHARACTERS |= {"″": "''", "½": "(1/2)", "⅓": "(1/3)", "⅔": "(2/3)", "¼": "(1/4)", "¾": "(3/4)", "、": "、"}
_CHARACTERS |= zip(CIRCLED, CIRCLED, strict=True)
_CHARACTERS |= zip("ⅠⅡⅢⅣⅤ", ("i", "ii", "iii", "iv", "v"), strict=True)
# Each traditional character, then its simplified form.
_TRADITIONAL = (
    "圖图點点線线邊边長长圓圆證证為为爲为於于與与連连過过內内徑径對对頂顶積积設设則则時时個个兩两條条劃划軸轴"
    "轉转繞绕針针順顺疊叠將将側侧異异別别並并結结銳锐鈍钝數数這这該该滿满經经試试問问題题說说請请計计畫画圍围"
    "週周間间離离當当動动稱称摺折後后處处應应從从來来們们寫写斷断關关係系狀状確确錯错誤误論论選选項项補补餘余"
    "鄰邻緣缘規规據据現现給给單单釐厘聯联輔辅陰阴變变無无會会還还較较幾几簡简沒没麼么號号僅仅須须雙双網网額额"
    "隨随邏逻輯辑測测驗验練练習习級级夾夹記记種种樣样滾滚響响發发實实際际構构觀观嗎吗裡里著着組组總总終终極极"
    "値值區区橫横縱纵寬宽減减開开"
)
_CHARACTERS |= zip(_TRADITIONAL[::2], _TRADITIONAL[1::2], strict=True)
_ASCII = {"_¦_": "⊥", "¦¦": "∥", "//": "∥", "<=": "≤", ">=": "≥", "!=": "≠", "∼=": "≅", "=∼": "≅", "**": "^", "/_": "∠"}

# A full stop is a product only in an equation whose sides are both of the second degree: CA^2 = CB.CD.
_TERM = r"(?:\d ?)?[A-Z]{2}(?: ?\^(?:2|\{2\}) ?|\.[A-Z]{2}| \. [A-Z]{2})"
_SECOND_DEGREE = rf"{_TERM}(?: *[-+] *{_TERM}){{0,5}}"
_DOTTED_PRODUCTS = rf"(?<![A-Z=∠△])(?<!= ){_SECOND_DEGREE} *= *{_SECOND_DEGREE}(?= *(?:[.,;\n(]|and\b|\Z))"


def _hatted(match: re.Match[str]) -> str:
    return f"∠{match[1]}{unicodedata.normalize('NFD', match[2])[0]}{match[3]}"


def spelled(text: str) -> Marked:
    """The text with one spelling for each sign. Braces and circled numbers are still there."""
    typed = without_markup(Marked(text, list(range(len(text)))))
    pieces = [
        c if c.isalnum() and c.isascii() else _CHARACTERS.get(c, unicodedata.normalize("NFKC", c)) for c in typed.text
    ]
    for mixed in re.finditer(r"(?<=\d)[½¼¾]", typed.text):  # 1½ is not a product
        pieces[mixed.start()] = str(unicodedata.numeric(mixed[0]))[1:]
    marked = Marked("".join(pieces), [at for at, piece in zip(typed.origins, pieces, strict=True) for _ in piece])
    if any(sign in marked.text for sign in "\\${"):
        marked = without_latex(marked)
    marked = marked.sub(r"[ \t]{2,}|\t", " ").sub(r"\r\n?", "\n")
    if "&" in marked.text:
        marked = marked.sub(" ?& ?", " and ")
    marked = marked.sub(r"_¦_|¦¦|//|[<>!∼]=|=∼|\*\*|/_", lambda match: _ASCII[match[0]])
    marked = marked.sub(r"\b([Pp]ts?|midpts?|[Qq]uad|[Rr]t|[Ii]sos|perp|[Dd]iag|[Ss]eg|[Tt]ri|st)\.(?= )", r"\1")
    # "<ABC" is an angle, since no length has three letters.
    marked = marked.sub(r"(?<=[A-Za-z])_(?=\d)", "").sub(r"<(?=[A-Z]{3}(?![A-Za-z]))", "∠")
    if "=" in marked.text and re.search(r"[A-Z]{2} ?\. ?[A-Z]{2}", marked.text):
        marked = marked.sub(_DOTTED_PRODUCTS, lambda match: match[0].replace(".", "*"))
    if "^" in marked.text:  # a raised o or 0 is a degree
        marked = marked.sub(r"(?<=\d) ?\^ ?(?:[o0]\b|\{[o0]\})", "°")
    if "\u0302" in unicodedata.normalize("NFD", marked.text):  # BÂC
        marked = marked.sub(r"([A-Z])([ÂĈÊĜĤÎĴÔŜÛŴŶẐ]|[A-Z]\u0302)([A-Z])", _hatted)
    if "∠s" in marked.text or "△s" in marked.text:
        marked = marked.sub(r"∠s\b", " angles ").sub(r"△s\b", " triangles ")
    if "<" in marked.text:  # nor has any length one letter
        marked = marked.sub(r"((?:^|[,;:(=+.\n-]|[a-z]{2}|\bm)\s*)<(?=[A-Z](?![A-Za-z△▱_(\u4e00-\u9fff]))", r"\1∠")
    if any(word in marked.text for word in ("GIVEN", "PROVE", "FIND", "SHOW", "NOT ")):
        marked = marked.sub(
            r"\b(?:(?:GIVEN|(?:TO )?(?:PROVE|FIND|SHOW))(?: THAT|(?=\s*:))|NOT(?= accurately| drawn| to scale))",
            lambda match: match[0].lower(),
        )
    return marked


def bracketed(marked: Marked) -> Marked:
    """With round brackets for braces and circled numbers. A unit of area is not a number squared."""
    if "^" in marked.text:
        marked = marked.sub(r"(?<![A-Za-z])([cdmk]?m) *\^ *(?:2|\{2\})", r"\1")
    marked = marked.sub(f"[{CIRCLED}]", lambda match: f"({CIRCLED.index(match[0]) + 1})")
    return Marked(marked.text.replace("{", "(").replace("}", ")"), marked.origins)
