"""Compiles the scout while a wheel is built, if there is a C++ compiler. Without one, Porism is pure Python."""

import os
import shlex
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SCOUT = Path("porism/intuition/scout")
LIBRARY = "libscout.so"
FLAGS = ["-std=c++17", "-O2", "-shared", "-fPIC", "-fvisibility=hidden"]
# MinGW's run-time libraries are not on a user's machine. On macOS, ARCHFLAGS names the processor that the wheel is for.
FLAGS += ["-static"] if sys.platform == "win32" else shlex.split(os.environ.get("ARCHFLAGS", ""))


class ScoutHook(BuildHookInterface):
    def initialize(self, version, build_data):
        folder = Path(self.root, "src", SCOUT)
        # An editable install reads the checkout. The library is built beside its place, to be moved there at once.
        self.scratch = tempfile.TemporaryDirectory(dir=folder if version == "editable" else None)
        built = Path(self.scratch.name, LIBRARY)
        compiler = shlex.split(os.environ.get("CXX") or "c++")
        try:
            subprocess.run([*compiler, *FLAGS, folder / "native/scout.cpp", "-o", built], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            print(f"The scout was not compiled, so olympiad searches will be slow: {error}", file=sys.stderr)
            return
        if version == "editable":
            built.replace(folder / LIBRARY)
        else:
            build_data["force_include"][str(built)] = (SCOUT / LIBRARY).as_posix()
            build_data["pure_python"] = False
            build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
