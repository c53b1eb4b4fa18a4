"""New virtual environments, which know nothing of the checkout."""

import os
import shutil
import subprocess
import sys


def run(*command, cwd=None):
    """The command's output. If it fails, so does the test, with everything it said."""
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments):
    return run(sys.executable, "-m", "uv", "--no-python-downloads", *arguments)


class Environment:
    def __init__(self, folder, *to_install, python=sys.executable):
        self.folder = folder
        uv("venv", "--python", python, folder)
        uv("pip", "install", "--python", self.program("python"), *to_install)

    def program(self, name):
        found = shutil.which(name, path=self.folder / ("Scripts" if os.name == "nt" else "bin"))
        assert found, f"{name} was not installed"
        return found

    def python(self, code, *arguments):
        return run(self.program("python"), "-I", "-c", code, *arguments, cwd=self.folder).strip()
