"""The sentences in which a verdict and the search are explained, in English and Chinese."""

from __future__ import annotations

from collections.abc import Iterable

_MESSAGES = {
    "proved": ("The kernel checked every step.", "每一步都已通过内核检验。"),
    "conditional": (
        "The kernel checked every step. The assumptions are true in the figure, but were not derived from the givens.",
        "每一步都已通过内核检验。附加假设在图中成立，但未能由已知条件推出。",
    ),
    "false": (
        "The counter-example meets every given, but there {0} fails.",
        "反例满足全部已知条件，但“{0}”不成立。",
    ),
    "sides": ("The left side is {0} and the right side is {1}.", "左边为{0}，右边为{1}。"),
    "there": ("There, {0}.", "图中{0}。"),
    "lines-at": ("{0} and {1} make an angle of {2}", "{0}与{1}的夹角为{2}"),
    "lines-at-about": ("{0} and {1} make an angle of about {2}", "{0}与{1}的夹角约为{2}"),
    "distance": ("the distance from {0} to {1} {2}", "点{0}到{1}的距离 {2}"),
    "undefined": ("{0} is undefined", "{0}没有意义"),
    "one-case": ("The proof below holds where the assumptions do.", "下面的证明只在附加假设成立时有效。"),
    "undetermined": ("{0} is {1} in one figure and {2} in another.", "{0}在一种图形中为{1}，在另一种图形中为{2}。"),
    "undrawn": (
        "I found no figure that meets all the givens, and no contradiction in them. Check the reading below.",
        "没有画出满足全部已知条件的图形，也没有推出矛盾。请核对下面的题意。",
    ),
    "inconsistent": ("These cannot all hold: {0}.", "这些条件不能同时成立：{0}。"),
    "postulated": (
        "The proof cites a theorem from your file. The kernel checked how it is used, but not that it is true.",
        "证明引用了自定义的定理。内核检验了它的用法，但没有检验它是否成立。",
    ),
    "own-theorem": ("your theorem “{0}”", "自定义定理“{0}”"),
    "semicolon": ("; ", "；"),
    "out-of-time": ("The search ran out of time or budget.", "搜索的时间或预算已用完。"),
    "out-of-ideas": ("The search ended with no proof.", "搜索结束，没有找到证明。"),
    "tried-nothing": ("I tried reasoning with no new point.", "已尝试不添加新点的推理。"),
    "tried": (
        "I tried reasoning with no new point, then constructions, {0} in all: {1}.",
        "已尝试不添加新点的推理，以及{0}种作法：{1}。",
    ),
    "held": (
        "The claim held in every figure drawn ({0}), which is no proof.",
        "结论在所画的{0}个图形中都成立，但这不是证明。",
    ),
    "broken-given": ("Your figure breaks the given “{0}”.", "所给图形不满足已知条件“{0}”。"),
    "bad-figure": ("I could not use your figure: {0}.", "无法使用所给图形：{0}。"),
    "inexact": ("The arithmetic is beyond what I keep exactly: {0}.", "题中的运算无法精确处理：{0}。"),
    "guessed": (
        "The question states no claim. Of the usual answers, the strongest that the figures bear out is: {0}.",
        "题目没有给出结论．在常见的结论中，图形支持的最强结论是：{0}．",
    ),
    "no-guess": (
        "None of the usual answers to this question is true in the figures. State the claim that you want proved.",
        "常见的结论在图形中都不成立．请写明要证明的结论．",
    ),
    "option": ("The answer is option {0}.", "答案是选项{0}。"),
    "no-option": ("None of the options agrees with this.", "没有与此相符的选项。"),
    "true-ones": ("Proved: {0}.", "成立的是：{0}。"),
    "false-ones": ("Refuted: {0}.", "不成立的是：{0}。"),
    "open-ones": ("Not settled: {0}.", "未能判定的是：{0}。"),
    "part-verdict": ("{0}: {1}.", "{0}：{1}。"),
    "proved-together": ("This proof is of all the parts together.", "这是各小问合在一起的证明．"),
    "lost-degrees": ("The last 0 of each option is read as °.", "各选项末尾的0按“°”理解．"),
    "on-segment": ("{0} is on {1}", "点{0}在{1}上"),
    "on-line": ("{0} is on line {1}", "点{0}在直线{1}上"),
    "on-circle": ("{0} is on the circle", "点{0}在圆上"),
    "left-to-picture": (
        "The text leaves something to its picture. I took it that {0}; add that to the text if it is so.",
        "题目有条件只画在图中．这里按“{0}”处理；如果属实，请把它补入题目．",
    ),
    "unplaced": (
        'No words put {0} on a line or a circle. If the picture does, say so, for example "{1}".',
        "题目没有说明点{0}在哪条线或哪个圆上．如果图中有，请写明，例如“{1}”．",
    ),
    "no-figure": (
        "No figure is described, so the claim may lean on a picture or an earlier problem. Describe that figure first.",
        "题目没有说明图形，结论可能依赖于配图或前面的题目．请先用文字说明图形．",
    ),
    "if-read": (
        "The text holds good if {0}; say so if that is what is meant.",
        "如果{0}，题目就成立；若是此意，请写明．",
    ),
    "as-read": (
        "The kernel checked every step, for the reading under Assumptions.",
        "按附加假设中的理解，每一步都已通过内核检验。",
    ),
    "rival": ("the words are read as saying: {0}", "题意按此理解：{0}"),
    "rivals": (
        "The text can be read in more than one way. I took the reading in which it works out.",
        "这段话有不止一种理解，这里取能使题目成立的一种．",
    ),
    "usual-figure": (
        "The value depends on how the picture is drawn. I took the usual figure, which the assumptions describe.",
        "所求的值与图形的画法有关．这里取常见的画法，见附加假设．",
    ),
    "chase": ("directed angles", "有向角"),
    "directed": (
        "Write ∡ABC for the angle from line BA to line BC, and ∡(AB, CD) for that from AB to CD, both modulo 180°. "
        "Here a line counts as parallel to itself.",
        "用∡ABC表示从直线BA到直线BC的有向角，∡(AB, CD)表示从直线AB到CD的有向角，均模180°．重合的直线也记作平行．",
    ),
    "join": ("Join {0}", "连接{0}"),
    "and": (", ", "，"),
    "stage-1": ("Parsing", "读题"),
    "stage-2": ("Template selection", "选择模板"),
    "stage-3": ("Template mapping", "对应顶点"),
    "stage-4": ("Self-evaluation", "自我检查"),
    "stage-5": ("Auxiliary construction", "作辅助线"),
    "stage-6": ("Facts and rules", "事实与规则"),
    "stage-7": ("Forward chaining", "正向推理"),
    "stage-8": ("Backtracking", "回溯"),
    "parsed": (
        "givens: {0}; goals: {1}; points: {2}; figures drawn: {3}",
        "{2}个点，{0}个已知条件，{1}个目标；画出{3}个图形",
    ),
    "selected": ("{0} (matches: {1})", "{0}（{1}处匹配）"),
    "no-template": ("no template was needed", "不需要模板"),
    "mapped": ("{0}: {1}", "{0}：{1}"),
    "evaluated": (
        "{0} mappings have their conditions proved, and {1} only look right",
        "{0}种对应的条件已证实，{1}种只是看起来成立",
    ),
    "discarded": ("discarded: {0}", "舍去：{0}"),
    "try": ("try {0}: {1}", "第{0}次：{1}"),
    "no-point": ("no new point; any two points may be joined", "不添加新点，可连接任意两点"),
    "grounded": ("{0} facts; Clingo matched {1} theorem instances", "{0}条事实；Clingo匹配出{1}个定理实例"),
    "reached": ("{0} new facts, and the goal is reached", "推出{0}条新事实，达到目标"),
    "missed": ("{0} new facts, but not the goal", "推出{0}条新事实，未达到目标"),
    "failed": ("did not reach the goal, so back to the templates", "未达到目标，返回重选模板"),
    "passed-over": (
        "reached the goal, but gave no proof free of assumptions",
        "达到目标，但没有得到不含附加假设的证明",
    ),
    "kept": ("gave the proof", "得到证明"),
    "more": ("and {0} more", "另有{0}项"),
}


def message(name: str, lang: str, *values: object) -> str:
    return _MESSAGES[name][lang == "zh"].format(*values)


def paragraph(sentences: Iterable[str], lang: str) -> str:
    """Chinese has no space between sentences."""
    return ("" if lang == "zh" else " ").join(filter(None, sentences))
