"""The `logreg-explorer` command: `streamlit run` on the installed app, from any folder."""

import os
import sys
from pathlib import Path

from streamlit.web import cli

# As environment variables, so that the user's own variables and flags both win.
DEFAULTS = {
    "STREAMLIT_SERVER_ADDRESS": "127.0.0.1",
    "STREAMLIT_SERVER_FILE_WATCHER_TYPE": "none",
    "STREAMLIT_SERVER_SHOW_EMAIL_PROMPT": "false",
}


def main_script() -> Path:
    """A wheel carries the app inside this package; in a checkout it stands beside it."""
    package = Path(__file__).parent
    packaged = package / "app" / "app.py"
    return packaged if packaged.exists() else package.parent / "app.py"


def main() -> None:
    for name, value in DEFAULTS.items():
        os.environ.setdefault(name, value)
    cli.main(["run", str(main_script()), *sys.argv[1:]], prog_name="streamlit")
