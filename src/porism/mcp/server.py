"""The tools as a client sees them. Each runs in a worker process, which is killed if the call is cancelled or late."""

import base64
from collections.abc import Callable
from inspect import cleandoc, signature
from typing import Annotated, Any, Literal

import anyio
import anyio.to_process
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.shared.exceptions import MCPError
from mcp.types import (
    INVALID_PARAMS,
    CallToolResult,
    ContentBlock,
    ImageContent,
    InputRequiredResult,
    TextContent,
    ToolAnnotations,
)
from pydantic import Field

from porism import __version__
from porism.mcp import answers, work

MAX_SECONDS = 120
_USUAL_SECONDS = 10
_GRACE_SECONDS = 30  # for a worker to start, and to word its answer
_INSTRUCTIONS = (
    "Plane geometry with checked proofs. Pass problems and scripts as text; no tool opens a file or uses the network. "
    "A verdict is about the problem as read, so compare `understood` with what the user meant. "
    "`unknown` means neither proved nor refuted, and `conditional` means proved only under `assumptions`."
)

Problem = Annotated[
    str,
    Field(
        max_length=1 << 16,
        description="The problem in English or Chinese, as a textbook words it, with points named by capital letters. "
        "Example: In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC.",
    ),
]
Formal = Annotated[str, Field(max_length=1 << 16, description="A System E statement in LeanEuclid's syntax.")]
Seconds = Annotated[float, Field(gt=0, le=MAX_SECONDS, description="How long to search, in seconds.")]
Language = Annotated[Literal["en", "zh"] | None, Field(description="Of the answer. By default, the problem's.")]
Level = Annotated[
    Literal["congruence", "similarity", "circles", "everything"],
    Field(description="Keep to the theorems that a class has learned."),
]


async def _run(seconds: float, job: Callable[..., work.Plain], *arguments: object) -> work.Plain:
    # anyio keeps an idle worker for the next call, which suits one client. The web service needs a queue, priorities
    # and a fresh process for each of a class's jobs, so it has workers of its own.
    # The wait for a free worker counts too, so that every call ends in a known time.
    try:
        with anyio.fail_after(seconds + _GRACE_SECONDS):
            return await anyio.to_process.run_sync(job, *arguments, cancellable=True)
    except TimeoutError:
        raise ToolError(f"Stopped after {seconds + _GRACE_SECONDS:g} s with no answer.") from None
    except anyio.BrokenWorkerProcess:
        raise ToolError("The worker process died. The next call gets a new one.") from None


async def prove(
    problem: Problem,
    lang: Language = None,
    level: Level = "everything",
    auxiliary: Annotated[bool, Field(description="Whether the proof may add points.")] = True,
    certificate: Annotated[bool, Field(description="Also return the certificate, which is long.")] = False,
    timeout: Seconds = _USUAL_SECONDS,
) -> answers.Proof:
    """Prove a plane-geometry problem, or find the length or angle that it asks for.

    Gives a school proof that a kernel has checked, or a counter-example if the claim is false.
    If the verdict is `unreadable`, the message says which words to change.
    """
    options = {"lang": lang, "level": level, "auxiliary": auxiliary, "timeout": timeout}
    return answers.Proof.model_validate(await _run(timeout, work.prove, problem, options, certificate))


async def refute(problem: Problem, lang: Language = None, timeout: Seconds = _USUAL_SECONDS) -> answers.Refutation:
    """Test a doubtful claim: look for coordinates that meet the givens and break the goal.

    Word the claim as a problem ("... Prove that ..."). If none are found, the verdict says whether it was proved.
    """
    options = {"lang": lang, "timeout": timeout}
    return answers.Refutation.model_validate(await _run(timeout, work.refute, problem, options))


async def draw(problem: Problem, lang: Language = None) -> Annotated[CallToolResult, answers.Picture]:
    """Draw a figure that meets the givens, as a PNG image, SVG and coordinates. It needs no goal and proves nothing."""
    drawn = await _run(_USUAL_SECONDS, work.draw, problem, lang)
    if "fault" in drawn:
        raise ToolError(drawn["fault"])
    picture = answers.Picture.model_validate(drawn)
    content: list[ContentBlock] = [TextContent(text=picture.model_dump_json())]
    if drawn["png"]:
        content.insert(0, ImageContent(data=base64.b64encode(drawn["png"]).decode(), mime_type="image/png"))
    return CallToolResult(content=content, structured_content=picture.model_dump(mode="json"))


async def check(
    script: Annotated[str, Field(max_length=1 << 20, description="The text of a Lean file in LeanEuclid's syntax.")],
    statement: Annotated[Formal | None, Field(description="What the last theorem must state.")] = None,
    timeout: Seconds = 60,
) -> answers.CheckedScript:
    """Check System E proofs (euclid_intros, euclid_apply, euclid_finish...) without Lean.

    A fault comes with its line, and where possible a counter-figure. Only SystemE can be imported, so put any lemma
    in the script.
    """
    return answers.CheckedScript.model_validate(await _run(timeout, work.check, script, statement, timeout))


async def compare(reference: Formal, candidate: Formal, timeout: Seconds = _USUAL_SECONDS) -> answers.Comparison:
    """Judge whether two System E statements say the same, and if not, show a figure or clause where they differ."""
    return answers.Comparison.model_validate(await _run(timeout, work.compare, reference, candidate, timeout))


async def formalize(text: Problem) -> answers.Formalized:
    """Turn a problem in words into a System E statement in LeanEuclid's vocabulary, for `compare` or `check`."""
    return answers.Formalized.model_validate(await _run(_USUAL_SECONDS, work.formalize, text))


async def verify(
    certificate: Annotated[dict[str, Any], Field(description="As `prove` gives it when asked for a certificate.")],
) -> answers.Verified:
    """Replay a certificate in the kernel, and say what it proves and under which assumptions."""
    return answers.Verified.model_validate(await _run(_USUAL_SECONDS, work.verify, certificate))


_TOOLS: dict[str, Callable[..., Any]] = {
    tool.__name__: tool for tool in (prove, refute, draw, check, compare, formalize, verify)
}


class _Server(MCPServer[None]):
    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[None, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        """The SDK drops an argument that it does not know, so a misspelt `statement` would go unchecked."""
        if name not in _TOOLS:  # the specification makes this an error of the protocol, not of a tool
            raise MCPError(INVALID_PARAMS, f"Unknown tool: {name[:80]}")
        known = signature(_TOOLS[name]).parameters
        if strays := [argument for argument in arguments if argument not in known]:
            raise ToolError(f"{name} has no argument {strays[0][:80]!r}. It takes {', '.join(known)}.")
        return await super().call_tool(name, arguments, context)


def serve() -> None:
    """Answers on standard input and output until the client closes them."""
    server = _Server("porism", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING")
    harmless = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    for tool in _TOOLS.values():
        server.add_tool(tool, description=cleandoc(tool.__doc__ or ""), annotations=harmless)
    server.run("stdio")
