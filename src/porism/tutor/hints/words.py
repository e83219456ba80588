"""The sentences of hints, in English and Chinese."""

from __future__ import annotations

from collections.abc import Iterable

_WORDS = {
    "notice": ("Look at what is given: {}. What does that let you use?", "注意条件：{}。由此能想到什么？"),
    "notice-own": (
        "Look at what you have so far: {}. What does that let you use?",
        "注意已有的结论：{}。由此能想到什么？",
    ),
    "notice-goal": ("Work backwards from the goal: {}. What would be enough?", "从结论倒推：{}。需要先知道什么？"),
    "mend-first": ("Look again at your line {} first.", "先检查你写的第{}行。"),
    "template": ("Try this method: {}.", "试试这个方法：{}。"),
    "theorem": ("The main tool is this: {}.", "主要依据：{}。"),
    "congruent": ("Look for congruent triangles ({}).", "找一对全等三角形（{}）。"),
    "similar": ("Look for similar triangles ({}).", "找一对相似三角形（{}）。"),
    "arithmetic": ("No theorem is needed: combine what is known.", "不需要定理，把已知的关系结合起来即可。"),
    "coordinates": (
        "The only proof that I found is a calculation in coordinates, so I have no auxiliary line or step to suggest.",
        "我只找到了坐标法的证明，因此给不出辅助线和具体步骤的提示。",
    ),
    "directed": (
        "The only proof that I found chases directed angles (modulo 180°), so I have no school step to suggest.",
        "我只找到了用有向角（模180°）的证明，因此给不出课本写法的步骤。",
    ),
    "no-line": ("No auxiliary line is needed.", "不需要添加辅助线。"),
    "no-more-lines": ("You need no further auxiliary line.", "不需要再添加辅助线。"),
    "claim": ("Aim to show that {}.", "设法证明：{}。"),
    "no-claim": (
        "There is nothing to show on the way: the goal is one step off.",
        "不需要中间结论，再有一步就能完成。",
    ),
    "supposing": ("First suppose that {}.", "先设{}。"),
    "step": ("Next: {0} ({1}).", "下一步：{0}（{1}）。"),
    "step-from": ("Next: since {2}, you get {0} ({1}).", "下一步：由{2}，得{0}（{1}）。"),
    "ready": ("Take one hint at a time.", "请逐条查看提示。"),
    "follows": ("These hints go on from your lines.", "以下提示接着你写的步骤。"),
    "part": ("Part {}:", "第{}问："),
    "bad-line": ("Line {}: {}", "第{}行：{}"),
    "unjudged": (
        "I could not check your lines, so these hints start afresh.",
        "未能检查你写的步骤，以下提示从头开始。",
    ),
    "finished": ("Your proof is complete, so you need no hint.", "你的证明已经完整，不需要提示。"),
    "conclude": (
        "You have shown all that is needed: state the conclusion.",
        "所需的结论都已得到，写出最后的结论即可。",
    ),
    "nowhere": (
        "I found no proof that gains from your {}, so these hints take another way.",
        "我没有找到能借助你所作的{}的证法，以下提示另走一条路。",
    ),
    "renamed": ("In them, {} is a new point, and not yours.", "提示中的{}是另作的点，不是你作的点。"),
    "pictured": ("The proof behind them relies on how the figure is drawn.", "提示所依据的证明用到了图中的位置关系。"),
    "false": ("The claim is false as it stands, so there is nothing to hint at.", "该命题不成立，因此没有提示。"),
    "unproved": ("I have no proof to take hints from.", "我没有找到证明，因此给不出提示。"),
    "script": ("Hints are for school proofs, and this one is a System E script.", "该证明是System E脚本，没有提示。"),
    "bad-lines": (
        "The lines must be a list of at most {} texts, each of at most {} characters.",
        "步骤须为文本的列表，最多{}行，每行最多{}个字符。",
    ),
    "bad-construction": (
        'Say what to draw, in at most {} characters: for example, "Extend AD to G so that DG = AD" or "Join BD".',
        "请说明要作的辅助线（最多{}个字符），例如“延长AD至点G，使DG＝AD”或“连接BD”。",
    ),
    "nothing-drawn": (
        'That names no new point and no segment. Say, for example, "Let M be the midpoint of AB" or "Join BD".',
        "这句话没有给出新的点或线段。可以写“取AB的中点M”或“连接BD”。",
    ),
    "only-draw": (
        'That states a claim. Say only what to draw: for example, "Join BD".',
        "这句话含有结论。请只说明要作的辅助线，例如“连接BD”。",
    ),
    "too-many": ("I can try at most {} new points at once.", "一次最多只能尝试{}个新点。"),
    "taken": ("The figure already has a point {}. Use a new letter.", "图中已有点{}，请换一个字母。"),
    "too-much": (
        "That asks too much of {}. The other conditions already fix it, so {} would have to be proved.",
        "对点{}的要求过多：其余条件已经确定了它的位置，“{}”需要证明，不能直接作出。",
    ),
    "old-points": (
        "A construction may add points, but no condition on the old ones, such as {}.",
        "作辅助线只能添加新点，不能给原有的点附加条件，如“{}”。",
    ),
    "undrawable": (
        "I could not draw {}: there is no such point in the figure, or it takes a construction that I do not know.",
        "作不出点{}：图中没有这样的点，或者这种作法我还不会。",
    ),
    "already": ("{} falls on {}, which is already in the figure.", "点{}与图中已有的点{}重合。"),
    "no-figure": ("I found no figure that meets the givens.", "没有画出满足已知条件的图形。"),
    "leads": ("Yes, that leads to a proof.", "可以，这样作辅助线能够证出。"),
    "not-needed": ("I found a proof that does not use it.", "我找到的证明用不到这条辅助线。"),
    "no-proof": (
        "I found no proof with that and no other new point. There may still be one.",
        "只用这条辅助线而不添加别的点，我没有找到证明；这并不说明证明不存在。",
    ),
    "hopeless": ("I found no proof, and the fault is not in your line.", "没有找到证明，但问题不在你的辅助线。"),
    "chosen": ("You left {} free to move, so I chose where.", "点{}的位置没有确定，我替你取定了一个。"),
    "unused": ("The proof does without {}.", "证明中没有用到点{}。"),
    "more": ("For the next hint, add --level {}.", "加上 --level {} 可查看下一条提示。"),
    "hint": ("Hint {}. {}", "提示{}：{}"),
}


def word(key: str, lang: str, *values: object) -> str:
    return _WORDS[key][lang == "zh"].format(*values)


def listed(clauses: Iterable[str], lang: str) -> str:
    return ("，" if lang == "zh" else ", ").join(clauses)


def paragraph(sentences: Iterable[str], lang: str) -> str:
    return ("" if lang == "zh" else " ").join(filter(None, sentences))
