"""Finds Python 3.12, which Community Cloud runs. As a script, it fails if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def find():
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    candidates = [os.environ.get("PYTHON312"), sys.executable, shutil.which("python3.12")]
    candidates += sorted(pyenv.glob("versions/3.12*/bin/python"))
    return next((str(path) for path in candidates if path and _is_312(path)), None)


def _is_312(path):
    # It has to be run: pyenv puts a python3.12 on the PATH that may only print an error.
    answer = subprocess.run([path, "--version"], capture_output=True, text=True)
    return answer.stdout.startswith("Python 3.12.")


if __name__ == "__main__":
    sys.exit(0 if find() else "Python 3.12 was not found.")
