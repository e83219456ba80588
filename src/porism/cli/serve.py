"""`porism serve`: the tutor, in a browser."""

from __future__ import annotations

import os
import socket
import sys
import webbrowser
from collections.abc import Sequence
from ipaddress import ip_address

import click

from porism.cli.streams import Refusal, complain, write


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on; 0.0.0.0 for a class.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one.")
@click.option("--allow-host", multiple=True, metavar="NAME", help="A name that browsers use for this machine.")
@click.option("--jobs", type=click.IntRange(1, 64), metavar="N", help="Proofs begun at once. By default, one a core.")
@click.option(
    "--rate",
    type=click.IntRange(min=1),
    default=600,
    show_default=True,
    metavar="N",
    help="Requests a minute from one address.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
def serve(host: str, port: int, allow_host: Sequence[str], jobs: int | None, rate: int, no_browser: bool) -> None:
    """Open the tutor: a page that draws a problem, gives hints, and checks a student's own proof."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the workers are the parallel part
    try:
        import uvicorn

        from porism.web.service import service
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in ("uvicorn", "fastapi", "starlette", "pydantic"):
            raise
        raise Refusal('the tutor needs the extra: pip install "porism[web]"') from None
    from porism.batch.pool import cores

    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise Refusal(f"cannot listen on {host}, port {port}: {error.strerror}. Choose another with --port") from None
    bound, port = listener.getsockname()[:2]
    address = ip_address(bound)
    shown = "localhost" if address.is_unspecified else f"[{bound}]" if address.version == 6 else bound
    write(f"The tutor is at http://{shown}:{port}/ (Ctrl-C stops it)\n")
    if not address.is_loopback:
        complain("anyone who can reach this machine can use the tutor; it has no passwords and no encryption")
    if not no_browser and sys.stdout.isatty():
        webbrowser.open(f"http://{shown}:{port}/")
    app = service(jobs=jobs or cores(), hosts=(host, *allow_host), rate=rate)
    config = uvicorn.Config(app, log_level="warning", proxy_headers=False, timeout_graceful_shutdown=1, ws="none")
    uvicorn.Server(config).run([listener])
