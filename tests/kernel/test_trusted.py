import subprocess
import sys


def test_the_kernel_does_not_load_what_only_writes_proofs():
    code = "import sys, porism.kernel; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "porism.proof.knowledge" in loaded
    assert "porism.proof.writing" not in loaded
