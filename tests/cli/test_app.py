import os

from porism import __version__


def test_the_version_is_printed(porism):
    assert porism("--version").stdout.startswith(f"porism {__version__}\nscout: ")


def test_an_unknown_command_is_wrong_usage(porism):
    assert porism("disprove").returncode == 2


def test_a_closed_pipe_is_not_an_error(porism):
    reader, writer = os.pipe()
    os.close(reader)
    done = porism("--version", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")
