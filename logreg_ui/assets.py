"""The files that are sent to the browser."""

from functools import cache
from pathlib import Path

WEB = Path(__file__).with_name("web")


@cache
def web_file(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
