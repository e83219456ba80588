"""The fixed words of a report in each language, shared by every format."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from porism.show.formulas import say_point
from porism.show.messages import paragraph
from porism.show.report import Report, Step, Value, Verdict


@dataclass(frozen=True, slots=True)
class Headings:
    verdicts: Mapping[Verdict, str]
    conditional_but_false: str
    conditional_but_open: str
    given: str
    goal: str
    notes: str
    auxiliary: str
    method: str
    proof: str
    solution: str
    contradiction: str
    assumptions: str
    counterexample: str
    one_figure: str
    another_figure: str
    proved_case: str
    other_proof: str
    other_solution: str
    numbering: str
    case: str
    either: str
    answer: str
    stages: str
    part: str
    option: str
    chosen: str
    hint: str
    stop: str
    comma: str
    colon: str

    def sentence(self, text: str) -> str:
        return text if text.endswith((".", "。", "．", "?", "？", ":", "：")) else text + self.stop

    def part_title(self, label: str) -> str:
        return (self.option if label.isalpha() else self.part).format(label)

    def headline(self, report: Report) -> str:
        if report.choice and not report.values and report.parts:  # some of the options are meant to be false
            return self.chosen.format(report.choice)
        if report.verdict is Verdict.CONDITIONAL and any(r.counterexample for r in (report, *report.parts)):
            has_values = all(r.values for r in report.parts or (report,) if r.counterexample)
            return self.conditional_but_open if has_values else self.conditional_but_false
        return self.verdicts[report.verdict]

    def detail(self, report: Report) -> str:
        """The message, less any opening that only repeats the headline."""
        return report.message.strip().removeprefix(self.sentence(self.headline(report))).strip()

    def argument(self, report: Report) -> str:
        """What the steps are called."""
        if report.verdict is Verdict.INCONSISTENT:
            return self.contradiction
        return self.solution if report.values else self.proof

    def alternative(self, report: Report, number: int) -> str:
        """What another proof is called. The first proof is number 1."""
        return (self.other_solution if report.values else self.other_proof).format(number)

    def methods(self, report: Report) -> str:
        return self.method + self.colon + self.comma.join(report.method) if report.method else ""

    def construction(self, report: Report) -> str:
        return paragraph(map(self.sentence, report.auxiliary), report.lang)

    def legend(self, report: Report) -> str:
        """Which angle each number stands for, so that the proof can be read without its figure."""
        each = [" = ".join((f"∠{angle.number}", *angle.names)) for angle in report.angles]
        return self.sentence(self.numbering.format(self.comma.join(each))) if each else ""

    def answers(self, report: Report) -> list[str]:
        """A line for each thing to find, with every value that it can take."""
        lines = []
        for asked, values in groupby(report.values, key=lambda value: value.asked):
            said = [say_value(value) for value in values]
            lines += [f"{asked} = {self.either.join(said)}"] if asked else said
        return lines

    def figures(self, report: Report) -> list[tuple[str, list[str]]]:
        """The figures whose coordinates are part of the answer, each under its heading."""
        if not report.counterexample:
            return []
        if report.verdict is Verdict.UNDETERMINED and report.figure:
            return [(self.one_figure, _placed(report.figure)), (self.another_figure, _placed(report.counterexample))]
        return [(self.counterexample, _placed(report.counterexample))]


_ENGLISH = Headings(
    verdicts={
        Verdict.PROVED: "Proved",
        Verdict.CONDITIONAL: "Proved under assumptions",
        Verdict.UNKNOWN: "Unknown",
        Verdict.UNDETERMINED: "Not determined by the givens",
        Verdict.FALSE: "False",
        Verdict.INCONSISTENT: "The givens contradict each other",
        Verdict.UNREADABLE: "Not understood",
    },
    conditional_but_false="False as stated, but proved under assumptions",
    conditional_but_open="Not determined as stated, but solved under assumptions",
    given="Given",
    goal="Goal",
    notes="Notes",
    auxiliary="Auxiliary lines",
    method="Method",
    proof="Proof",
    solution="Solution",
    contradiction="Contradiction",
    assumptions="Assumptions",
    counterexample="Counter-example",
    one_figure="One figure",
    another_figure="Another figure",
    proved_case="The case that is proved",
    other_proof="Proof {}",
    other_solution="Solution {}",
    numbering="In the figure, {}",
    case="If {}",
    either=" or ",
    answer="Answer",
    stages="How the search went",
    part="Part {}",
    option="Option {}",
    chosen="The answer is {}",
    hint="Point at a step, or tap it, to see it in the figure.",
    stop=".",
    comma=", ",
    colon=": ",
)
_CHINESE = Headings(
    verdicts={
        Verdict.PROVED: "已证明",
        Verdict.CONDITIONAL: "在附加假设下已证明",
        Verdict.UNKNOWN: "未能判定",
        Verdict.UNDETERMINED: "已知条件不能确定所求的值",
        Verdict.FALSE: "结论不成立",
        Verdict.INCONSISTENT: "已知条件互相矛盾",
        Verdict.UNREADABLE: "未能读懂题目",
    },
    conditional_but_false="原结论不一定成立，在附加假设下已证明",
    conditional_but_open="仅凭文字不能确定所求的值，在附加假设下已求出",
    given="已知",
    goal="目标",
    notes="说明",
    auxiliary="辅助线",
    method="方法",
    proof="证明",
    solution="解",
    contradiction="推出矛盾",
    assumptions="附加假设",
    counterexample="反例",
    one_figure="一种图形",
    another_figure="另一种图形",
    proved_case="已证明的情形",
    other_proof="证法{}",
    other_solution="解法{}",
    numbering="如图，记{}",
    case="当{}时",
    either="或",
    answer="答案",
    stages="搜索过程",
    part="第{}问",
    option="选项{}",
    chosen="答案是{}",
    hint="指向或点按某一步，图中会标出相应的部分。",
    stop="。",
    comma="，",
    colon="：",
)


def headings(lang: str) -> Headings:
    return _CHINESE if lang == "zh" else _ENGLISH


def _placed(points: Mapping[str, tuple[float, float]]) -> list[str]:
    # Rounding first, and adding zero, turns a coordinate such as -1e-17 into 0.
    return [f"{say_point(p)}({round(x, 6) + 0.0:.6g}, {round(y, 6) + 0.0:.6g})" for p, (x, y) in points.items()]


def say_value(value: Value) -> str:
    """The exact value, and its decimal unless it is one already."""
    if re.fullmatch(r"[-−]?[0-9.]+°?", value.exact):
        return value.exact
    decimal = f"{value.number:.6g}"
    sign = "=" if abs(float(decimal) - value.number) <= 1e-12 * abs(value.number) else "≈"
    return f"{value.exact} {sign} {decimal}{'°' * ('°' in value.exact)}"


def justification(step: Step) -> str:
    """The right-hand column of an English proof: the theorem, then what it is applied to."""
    premises = step.because or tuple(f"({line})" for line in step.uses)
    if not step.reason or not premises:
        return step.reason or ", ".join(premises)
    only_lines = all(re.fullmatch(r"\(\d+\)", premise) for premise in premises)
    return step.reason + (", " if only_lines else ": ") + ", ".join(premises)
