"""The real command, driven by the SDK's own client."""

import base64
import subprocess
import sys

import pytest

sdk = pytest.importorskip("mcp.client")
anyio = pytest.importorskip("anyio")

TRUE = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC."
FALSE = "In triangle ABC, D is the midpoint of BC. Prove that AD ⊥ BC."
FORMAL = "∀ (a b c : Point), between a b c → between c b a"
pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
async def client():
    from mcp import Client, StdioServerParameters

    command = StdioServerParameters(command=sys.executable, args=["-m", "porism", "mcp"])
    async with Client(command, mode="legacy") as connected:  # the later protocol has no ping
        yield connected


async def answer(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def test_every_tool_is_described_and_typed(client):
    tools = (await client.list_tools()).tools
    assert {tool.name for tool in tools} == {"prove", "refute", "draw", "check", "compare", "formalize", "verify"}
    assert all(tool.description and tool.output_schema["properties"] for tool in tools)


async def test_a_certificate_verifies_until_its_steps_are_taken_out(client):
    proof = await answer(client, "prove", problem=TRUE, certificate=True, timeout=60)
    assert proof["verdict"] == "proved"
    assert (await answer(client, "verify", certificate=proof["certificate"]))["valid"]
    assert not (await answer(client, "verify", certificate=proof["certificate"] | {"steps": []}))["valid"]


async def test_only_a_false_claim_is_refuted(client):
    assert set((await answer(client, "refute", problem=FALSE, timeout=60))["counterexample"]) == set("ABCD")
    assert not (await answer(client, "refute", problem=TRUE))["refuted"]


async def test_a_value_is_found(client):
    problem = "In triangle ABC, ∠C = 90°, AC = 3 and BC = 4. Find AB."
    assert (await answer(client, "prove", problem=problem, timeout=60))["values"] == [{"exact": "5", "number": 5}]


async def test_a_figure_comes_as_png_and_svg(client):
    result = await client.call_tool("draw", {"problem": "ABCD is a rhombus."})
    assert base64.b64decode(result.content[0].data).startswith(b"\x89PNG")
    assert "<svg" in result.structured_content["svg"]


async def test_scripts_are_checked_and_statements_compared(client):
    script = f"theorem t : {FORMAL} := by\n  euclid_intros\n  euclid_finish\n"
    assert (await answer(client, "check", script=script))["valid"]
    assert not (await answer(client, "check", script=script.replace("c b a", "b a c")))["valid"]
    assert (await answer(client, "compare", reference=FORMAL, candidate=FORMAL))["verdict"] == "equivalent"
    assert (await answer(client, "compare", reference=FORMAL, candidate="∀ ("))["verdict"] == "malformed"


async def test_a_formalized_problem_is_a_statement_that_compare_reads(client):
    statement = (await answer(client, "formalize", text=TRUE))["statement"]
    assert (await answer(client, "compare", reference=statement, candidate=statement))["verdict"] == "equivalent"


async def test_the_name_of_a_file_is_only_text(client, tmp_path):
    (path := tmp_path / "problem.txt").write_text(TRUE, encoding="utf-8")
    assert (await answer(client, "prove", problem=str(path)))["verdict"] == "unreadable"


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("prove", {}, "problem"),
        ("prove", {"problem": TRUE, "timeout": 1e6}, "timeout"),
        ("prove", {"problem": "A" * 70_000}, "at most"),
        ("check", {"script": "", "statment": FORMAL}, "no argument 'statment'"),
        ("draw", {"problem": "ABC is a wombat."}, "wombat"),
    ],
)
async def test_bad_input_is_an_error_that_names_its_cause(client, tool, arguments, cause):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    assert cause in result.content[0].text


async def test_an_unknown_tool_is_an_error_of_the_protocol(client):
    from mcp.shared.exceptions import MCPError

    with pytest.raises(MCPError, match="Unknown tool"):
        await client.call_tool("trisect", {})


@pytest.mark.filterwarnings("ignore:.*ping is removed")
async def test_a_long_proof_leaves_pings_and_cancellation_working(client):
    hard = (
        "In triangle ABC, the bisector of ∠ABC meets AC at D, the bisector of ∠ACB meets AB at E, and BD = CE. "
        "Prove that AB = AC."
    )
    finished = []

    async def search():
        finished.append(await client.call_tool("prove", {"problem": hard, "timeout": 120, "level": "congruence"}))

    async with anyio.create_task_group() as group:
        group.start_soon(search)
        await anyio.sleep(0.1)
        await client.send_ping()
        group.cancel_scope.cancel()
    assert not finished
    assert not (await answer(client, "verify", certificate={}))["valid"]


def test_without_the_sdk_the_command_says_what_to_install():
    code = "import sys; sys.modules['mcp'] = None; sys.argv[1:] = ['mcp']; from porism.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (2, "")
    assert "porism[mcp]" in done.stderr
