"""The routes."""

import asyncio
import tomllib
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles

from porism import __version__
from porism.web import shapes, work
from porism.web.guard import Guard
from porism.web.workers import Declined, Unavailable, Workers

_HERE = Path(__file__).parent
_SECONDS_TO_READ, _SECONDS_TO_PROVE = 30.0, 180.0
_FILES = {
    "html": ("text/html", "proof.html"),
    "latex": ("application/x-tex", "proof.tex"),
    "svg": ("image/svg+xml", "figure.svg"),
    "ggb": ("application/vnd.geogebra.file", "figure.ggb"),
    "lean": ("text/plain", "Proof.lean"),
}
_BINARY = {"schema": {"type": "string", "format": "binary"}}

router = APIRouter(prefix="/api", responses={code: {"model": shapes.Fault} for code in (400, 403, 413, 422, 429, 503)})


class _Desk:
    """Reading never waits behind proofs, and a class that asks one thing at once shares the work."""

    def __init__(self, jobs: int) -> None:
        self.readers = Workers(jobs, seconds=_SECONDS_TO_READ)
        self.provers = Workers(jobs, seconds=_SECONDS_TO_PROVE)
        self._running: dict[tuple[object, ...], asyncio.Task[Any]] = {}

    async def answer(self, job: Callable[..., Any], *arguments: object) -> Any:
        if (key := (job, *arguments)) not in self._running:
            workers = self.readers if job in (work.read, work.upload) else self.provers
            self._running[key] = asyncio.create_task(workers.run(job, *arguments))
            self._running[key].add_done_callback(lambda _: self._running.pop(key))
        return await asyncio.shield(self._running[key])


def _desk(request: Request) -> _Desk:
    desk: _Desk = request.app.state.desk
    return desk


@router.get("/examples")
def examples() -> list[shapes.Example]:
    table = tomllib.loads((_HERE / "examples.toml").read_text(encoding="utf-8"))
    return [shapes.Example(id=name, **entry) for name, entry in table.items()]


@router.post("/read", response_model=shapes.Read)
async def read(asked: shapes.Problem, request: Request) -> Any:
    """The problem as Porism understands it, and a figure. Nothing is proved."""
    return await _desk(request).answer(work.read, asked.problem, asked.goal, asked.lang)


@router.post("/prove", response_model=shapes.Proof)
async def prove(asked: shapes.Problem, request: Request) -> Any:
    """A proof or a counter-example."""
    return await _desk(request).answer(work.prove, asked.problem, asked.goal, asked.lang)


@router.post("/hint", response_model=shapes.Hints)
async def hint(asked: shapes.Progress, request: Request) -> Any:
    """The ladder of hints, from where the student's lines have got to."""
    return await _desk(request).answer(work.hint, asked.problem, tuple(asked.lines), asked.lang)


@router.post("/try", response_model=shapes.Trial)
async def try_line(asked: shapes.OwnLine, request: Request) -> Any:
    """Whether the student's own auxiliary line leads to a proof."""
    return await _desk(request).answer(work.try_line, asked.problem, asked.construction, asked.lang)


@router.post("/grade", response_model=shapes.Graded)
async def grade(asked: shapes.Attempt, request: Request) -> Any:
    """Checks a written proof line by line."""
    return await _desk(request).answer(work.grade, asked.problem, tuple(asked.lines), asked.lang)


@router.post("/export", response_class=Response, responses={200: {"content": {k: {} for k, _ in _FILES.values()}}})
async def export(asked: shapes.Download, request: Request) -> Response:
    """The figure or the proof as a file."""
    content = await _desk(request).answer(work.export, asked.problem, asked.goal, asked.lang, asked.format)
    kind, name = _FILES[asked.format]
    return Response(content, media_type=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


@router.post(
    "/upload",
    response_model=shapes.Uploaded,
    openapi_extra={"requestBody": {"required": True, "content": {"application/octet-stream": _BINARY}}},
)
async def upload(request: Request) -> Any:
    """The problems in a text, Word or GeoGebra file."""
    return await _desk(request).answer(work.upload, await request.body())


def _fault(_request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        said = f"{'.'.join(map(str, first['loc']))[:80]}: {first['msg']}"
    else:
        said = str(error)
    return JSONResponse({"detail": said.encode(errors="replace").decode()}, 503 if type(error) is Unavailable else 422)


def service(*, jobs: int, hosts: Collection[str] = (), rate: int = 600) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        desk = app.state.desk = _Desk(jobs)
        await desk.answer(work.upload, b"warm")  # the first job waits for the workers' parent to load
        yield
        desk.readers.stop()
        desk.provers.stop()

    # FastAPI's own pages of documentation load scripts from elsewhere.
    app = FastAPI(title="Porism", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.include_router(router)
    app.add_api_route("/", lambda: FileResponse(_HERE / "static" / "index.html"), include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_HERE / "static"))
    for kind in (RequestValidationError, Declined, Unavailable):
        app.add_exception_handler(kind, _fault)
    app.add_middleware(Guard, hosts=hosts, rate=rate)
    return app
