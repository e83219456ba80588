"""The requests and the answers, as the OpenAPI schema gives them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from porism.tutor.grading.lines import MAX_LINES

Line = Annotated[str, Field(max_length=2000)]
Lines = Annotated[list[Line], Field(max_length=MAX_LINES, description="The student's proof so far, a line each.")]
Scene = Annotated[dict[str, Any] | None, Field(description="For the page's own figure; it may change in any release.")]


class _Asked(BaseModel):
    model_config = ConfigDict(extra="forbid")

    problem: str = Field(
        max_length=1 << 20,
        description="The problem itself, in any notation that Porism reads. It is never taken as a path.",
        examples=["In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."],
    )
    lang: Literal["en", "zh"] | None = Field(None, description="Of the answer. By default, the problem's.")


class Problem(_Asked):
    goal: Line | None = Field(None, description="For a problem that states none.")


class Download(Problem):
    format: Literal["html", "latex", "svg", "ggb", "lean"]


class Progress(_Asked):
    lines: Lines = []


class Attempt(_Asked):
    lines: Lines


class OwnLine(_Asked):
    construction: Line


class Fault(BaseModel):
    detail: str


class _Answer(BaseModel):
    model_config = ConfigDict(extra="allow")

    message: str


class Understood(BaseModel):
    givens: list[str]
    goals: list[str]


class Span(BaseModel):
    start: int = Field(description="In code points, from 0.")
    end: int


class Read(_Answer):
    readable: bool
    lang: str
    understood: Understood
    notes: list[str]
    unread: list[Span]
    scene: Scene


class Proof(_Answer):
    """The keys of `porism prove --json` but for the certificate, and these."""

    verdict: str
    headline: str
    holds: bool
    understood: Understood
    scene: Scene
    counter_scene: Scene
    parts: list["Proof"]


class Hints(_Answer):
    """The keys of `porism hint --json`."""

    hints: list[dict[str, Any]]


class Trial(_Answer):
    outcome: str
    result: Proof | None


class Graded(_Answer):
    """The keys of `porism grade --json`."""

    verdict: str
    first_bad: int | None
    lines: list[dict[str, Any]]


class Uploaded(BaseModel):
    problem: str
    problems: list[str]


class Wording(BaseModel):
    en: str
    zh: str


class Example(BaseModel):
    id: str
    title: Wording
    text: Wording
