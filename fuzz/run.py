"""Fuzzes one reader with atheris: python fuzz/run.py TARGET [--seconds 300] [--out FOLDER]

A target is a file in targets/ with `WORDS` for the mutator, `seeds()`, and `read(data)`,
which raises if the reader crashes or misbehaves. The run goes on after a finding, and saves one input of each kind.
"""

import argparse
import hashlib
import os
import runpy
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

TARGETS = Path(__file__).parent / "targets"
SLOW_SECONDS = 10  # of CPU for one input; instrumented code is several times slower than plain


class Slow(BaseException):
    """Not an Exception, so that no handler in a reader takes it for its own."""


def _too_slow(*_: object) -> None:
    raise Slow


def _kind(error: BaseException) -> str:
    """The error's type and the last line of ours that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    last = [frame for frame in frames if frame.filename != __file__][-1]
    last = next((frame for frame in reversed(frames) if f"{os.sep}porism{os.sep}" in frame.filename), last)
    return f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=sorted(path.stem for path in TARGETS.glob("*.py")))
    parser.add_argument("--seconds", type=float, default=300, help="CPU time to spend")
    parser.add_argument("--out", type=Path, help="a folder for the corpus and the findings, kept between runs")
    options = parser.parse_args()
    import atheris

    file = str(TARGETS / f"{options.target}.py")
    with atheris.instrument_imports(include=["porism"], enable_loader_override=False):
        target = runpy.run_path(file)

    out = (options.out or Path(tempfile.mkdtemp(prefix="porism-fuzz-"))) / options.target
    corpus, findings, words = out / "corpus", out / "findings", out / "words"
    for folder in (corpus, findings):
        folder.mkdir(parents=True, exist_ok=True)
    for seed in target["seeds"]():
        (corpus / hashlib.sha256(seed).hexdigest()[:20]).write_bytes(seed)
    words.write_text("".join('"{}"\n'.format("".join(f"\\x{b:02x}" for b in w.encode())) for w in target["WORDS"]))

    found: set[str] = set()
    start, runs = time.process_time(), 0
    signal.signal(signal.SIGPROF, _too_slow)

    def one(data: bytes) -> None:
        nonlocal runs
        runs += 1
        try:
            signal.setitimer(signal.ITIMER_PROF, SLOW_SECONDS)
            target["read"](data)
        except (Exception, Slow) as error:
            signal.setitimer(signal.ITIMER_PROF, 0)
            if (kind := _kind(error)) not in found:
                found.add(kind)
                (findings / kind).write_bytes(data)
                print(f"FINDING {findings / kind}: {error}"[:400], flush=True)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if (spent := time.process_time() - start) >= options.seconds:
            print(f"{options.target}: {runs} inputs in {spent:.0f} s of CPU, {len(found)} findings", flush=True)
            os._exit(bool(found))  # libFuzzer never returns, and takes SystemExit for a crash

    flags = [f"-dict={words}", f"-artifact_prefix={findings}/", "-max_len=20000", "-rss_limit_mb=4096", "-verbosity=0"]
    atheris.Setup([sys.argv[0], str(corpus), *flags], one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
