"""The types of the tools' results, which clients get as output schemas."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, Field

from porism.api.results import Verdict

Coordinates = dict[str, tuple[float, float]]


class Reading(BaseModel):
    """The problem as it was read. Every verdict is about this, so compare it with what was meant."""

    givens: list[str]
    goals: list[str]


class Line(BaseModel):
    claim: str
    reason: str
    uses: list[int] = Field(description="The earlier lines that it rests on, counted from 1.")


class Value(BaseModel):
    exact: str | None
    number: float


class Judgement(BaseModel):
    verdict: Verdict
    message: str
    label: str = Field(description="Of a part or an option; otherwise empty.")
    understood: Reading
    notes: list[str]
    assumptions: list[str] = Field(description="What a conditional proof rests on beside the givens.")
    counterexample: Coordinates | None = Field(description="A figure that meets the givens and breaks the goal.")


class Solution(Judgement):
    auxiliary: list[str]
    steps: list[Line]
    values: list[Value]


class Proof(Solution):
    holds: bool = Field(description="Proved, or conditional with no counter-example, or an option was chosen.")
    choice: str | None
    parts: list[Solution]
    certificate: dict[str, Any] | None
    text: str = Field(description="The whole answer, laid out for a person.")


class Refutation(Judgement):
    refuted: bool = Field(description="The claim, or a part of it, fails as stated. False does not mean proved.")
    parts: list[Judgement]
    text: str


class Picture(BaseModel):
    understood: Reading
    notes: list[str]
    figure: Coordinates
    svg: str


class CheckedTheorem(BaseModel):
    name: str
    valid: bool
    status: str
    line: int
    message: str
    warnings: list[str]
    unproved: str | None
    counterexample: dict[str, list[float]] | None


class CheckedScript(BaseModel):
    valid: bool
    status: str = Field(description="valid, invalid, unsupported or timeout.")
    message: str
    theorems: list[CheckedTheorem]


class Comparison(BaseModel):
    verdict: str = Field(description="equivalent, different, unknown or malformed.")
    message: str
    witness: dict[str, Any] | None
    clauses: list[dict[str, Any]]
    correspondence: dict[str, str]


class Formalized(BaseModel):
    statement: str | None = Field(description="In LeanEuclid's syntax; null if the text was refused.")
    message: str
    assumptions: list[str] = Field(description="Hypotheses that the words leave to a diagram.")
    notes: list[str]


class Verified(BaseModel):
    valid: bool
    message: str
    understood: Reading
    assumptions: list[str]
