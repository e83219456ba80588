"""The `porism` command. Each subcommand has a module, which imports the prover only when it runs."""

import gc
import os


def main() -> None:
    # The matrices are tiny, and starting a pool of threads for them takes longer than a proof.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    gc.set_threshold(50_000, 20, 20)  # the search makes many small objects and few cycles
    from porism.cli.app import run

    run()
