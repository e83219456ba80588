"""`porism mcp`: Porism as tools for an assistant."""

from __future__ import annotations

import click

from porism.cli.streams import Refusal


@click.command()
def mcp() -> None:
    """Serve the Model Context Protocol on standard input and output.

    An assistant that starts this command can prove, refute, draw, check, compare, formalize and verify.
    """
    try:
        from porism.mcp.server import serve
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in ("mcp", "anyio", "pydantic"):
            raise
        raise Refusal("the server needs the MCP SDK, 2.4 or later: pip install 'porism[mcp]'") from None
    serve()
