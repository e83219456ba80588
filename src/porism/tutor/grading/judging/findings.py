"""What the judge finds of a line, and its words in each language."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from porism.figure import Figure
from porism.show.discrepancy import discrepancy
from porism.show.words import say
from porism.statement import Fact


class Status(StrEnum):
    ACCEPTED = "accepted"
    FALSE = "false"
    UNJUSTIFIED = "unjustified"
    CIRCULAR = "circular"
    WRONG_REASON = "wrong-reason"
    WRONG_CORRESPONDENCE = "wrong-correspondence"
    SIDE_SIDE_ANGLE = "side-side-angle"
    OVERDETERMINED = "overdetermined"
    UNREADABLE = "unreadable"
    UNCHECKED = "unchecked"

    @property
    def is_fault(self) -> bool:
        return self not in (Status.ACCEPTED, Status.UNREADABLE, Status.UNCHECKED)


@dataclass(frozen=True, slots=True)
class Finding:
    status: Status = Status.ACCEPTED
    message: str = ""
    counterexample: Figure | None = None


_WORDS = {
    "false": ("“{}” is false in a figure that meets every given.", "在满足全部已知条件的图形中，“{}”不成立．"),
    "false-sometimes": (
        "“{}” holds in some figures, but not in all that the givens allow. Treat the other case too, or avoid it.",
        "“{}”只在部分图形中成立，已知条件还允许别的情形．请分类讨论，或换一种说法．",
    ),
    "measured": ("There, {}.", "在该图中，{}．"),
    "as-drawn": (
        "This takes the points to lie as in one picture; the givens allow another arrangement.",
        "这一步依赖图中点的位置，已知条件还允许别的位置关系．",
    ),
    "unjustified": (
        "“{}” is true in the figure, but it does not yet follow from what you have shown. Add the steps to it.",
        "“{}”在图中成立，但由前面的内容还推不出来．请补上中间的步骤．",
    ),
    "not-ready": (
        "“{}” is true in the figure, but you have not yet shown all that “{}” needs.",
        "“{}”在图中成立，但使用“{}”的条件还没有证全．",
    ),
    "restated": (
        "“{}” is what you are asked to prove. Show the steps that lead to it from the givens.",
        "“{}”正是要证明的结论．请写出由已知条件推出它的过程．",
    ),
    "circular": (
        "“{}” is used as known, but it is the goal, or comes only from the goal. Work from the givens instead.",
        "“{}”是要证的结论，或要由结论才能得到，不能当作已知．请从已知条件出发．",
    ),
    "itself": (
        "“{}” is the very theorem that you are asked to prove, so it cannot be the reason.",
        "“{}”正是本题要证明的定理，不能用作理由．",
    ),
    "not-given": ("“{}” is true, but it is not a given. Say why it holds.", "“{}”成立，但不是已知条件．请说明理由．"),
    "wrong-reason": ("“{}” is true, but not because of “{}”.", "“{}”成立，但理由不是“{}”．"),
    "try": ("Think of: {}.", "可以考虑：{}．"),
    "unknown-reason": (
        "I do not know the reason “{}”, but the line follows without it.",
        "未能识别理由“{}”，但这一步本身可以推出．",
    ),
    "correspondence": (
        "The vertices in “{}” do not correspond. List matching vertices in the same order: {}.",
        "“{}”中的顶点没有对应．对应顶点要写在对应的位置上：{}．",
    ),
    "side-side-angle": (
        "Two sides and an angle that is not between them do not give “{}”. Find the included angle, or another pair.",
        "两边及其中一边的对角相等（边边角）不能判定“{}”．请找夹角，或再找一组对应相等的量．",
    ),
    "overdetermined": (
        "This construction asks too much: the rest of it already decides whether “{}”. "
        "Draw with fewer conditions, and prove the others.",
        "这条辅助线的要求过多：其余条件已经决定了“{}”是否成立．作图时只提必要的条件，其余的需要证明．",
    ),
    "undrawable": (
        "This cannot be drawn: no point meets all of its conditions.",
        "这条辅助线作不出来：没有满足全部条件的点．",
    ),
    "misplaced": (
        "The new point does not fall where you say: “{}” is false.",
        "所作的点不在所说的位置上：“{}”不成立．",
    ),
    "cases-left": (
        "“{}” is shown only in the cases that you treat. Show that no other case can occur.",
        "“{}”只在所讨论的情形下成立．还需说明没有别的情形．",
    ),
    "no-symmetry": (
        "I found no exchange of letters that turns the other cases into this one, so it counts as one case.",
        "未找到能把其他情形化为这一情形的字母互换，因此只算作一种情形．",
    ),
    "picture": (
        "“{}” is true, but how the picture looks is no reason. Say why it holds.",
        "“{}”成立，但不能以看图为理由．请说明理由．",
    ),
    "no-contradiction": ("No contradiction follows yet.", "到这里还推不出矛盾．"),
    "no-point": ("Not checked: point {} has not been drawn.", "未检查：点{}还没有作出．"),
    "after-unread": (
        "Not checked: it may rest on a line above that could not be read or checked.",
        "未检查：这一步可能依赖前面未能读懂或未能检查的一行．",
    ),
    "no-figure": ("Not checked: I could draw no figure for this supposition.", "未检查：画不出符合这一假设的图形．"),
    "too-long": ("Not checked: the time or the work allowed ran out.", "未检查：已超出时间或计算量的限制．"),
    "too-many-points": ("Not checked: a figure may have at most {} points.", "未检查：图形最多只能有{}个点．"),
    "correct": ("Correct: every line follows, and the goal is reached.", "正确：每一步都有根据，结论已经得到．"),
    "correct-as-drawn": (
        "Correct for the figure as drawn. From line {} on, the proof takes the points to lie in one of several ways.",
        "就所画的图形而言是正确的．从第{}行起，证明依赖点的位置，而已知条件还允许别的位置关系．",
    ),
    "wrong": ("Line {} needs another look. {}", "第{}行有问题．{}"),
    "incomplete": (
        "Every line is right so far, but the proof does not yet reach the goal: {}.",
        "已写的各步都正确，但还没有得到结论：{}．",
    ),
    "goal-false": (
        "No proof can be right, as the goal is false in a figure that meets every given: {}.",
        "本题的结论在满足全部已知条件的某个图形中不成立，因此无法证明：{}．",
    ),
    "empty": ("There is no line to check yet.", "还没有可以检查的内容．"),
    "unread": ("Line {} could not be read, so the proof is not graded. {}", "第{}行未能读懂，因此无法评判．{}"),
    "unchecked": ("Line {} could not be checked, so the proof is not graded. {}", "第{}行未能检查，因此无法评判．{}"),
    "problem": ("The problem could not be read. {}", "未能读懂题目．{}"),
    "parts": ("Its parts have givens of their own; give one part at a time.", "各小题的条件不同，请每次只给一个小题．"),
    "undrawn": (
        "I could draw no figure for the problem; its givens may contradict each other.",
        "画不出本题的图形，已知条件可能互相矛盾．",
    ),
    "not-lines": ("A proof is text, or a list of lines of text.", "证明应是一段文字，或由各行文字组成的列表．"),
    "oversize": (
        "A proof may have at most {} lines, each of at most {} characters.",
        "证明最多{}行，每行最多{}个字符．",
    ),
}


def words(name: str, lang: str, *values: object) -> str:
    return _WORDS[name][lang == "zh"].format(*values)


def finding(status: Status, name: str, lang: str, *values: object) -> Finding:
    return Finding(status, words(name, lang, *values))


def joined(lang: str, *sentences: str) -> str:
    return ("" if lang == "zh" else " ").join(filter(None, dict.fromkeys(sentences)))


def falsehood(name: str, fact: Fact, figure: Figure, lang: str) -> Finding:
    """That the fact fails in the figure, with the measures that show it."""
    measures = ("，" if lang == "zh" else ", ").join(discrepancy(figure, fact, lang))
    said = words(name, lang, say(fact, lang)), measures and words("measured", lang, measures)
    return Finding(Status.FALSE, joined(lang, *said), figure)
