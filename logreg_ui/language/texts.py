"""Every word on the screen comes from here: one catalogue a language, in `locales/`."""

import math
import tomllib
from contextvars import ContextVar
from pathlib import Path

from logreg_core import InputError

DEFAULT_LANGUAGE = "en"
Catalogue = dict[str, dict[str, str]]


def _catalogue(folder: Path) -> Catalogue:
    """A language has a file for each part of the app. Several may add to one section."""
    sections: Catalogue = {}
    for path in sorted(folder.glob("*.toml")):
        for name, texts in tomllib.loads(path.read_text(encoding="utf-8")).items():
            sections.setdefault(name, {}).update(texts)
    return sections


CATALOGUES = {
    folder.name: _catalogue(folder)
    for folder in sorted(Path(__file__).with_name("locales").glob("*/"))
}
LONGEST_QUOTE = 60

# Each visitor's script runs in a context of its own, so their languages cannot mix.
language: ContextVar[str] = ContextVar("language", default=DEFAULT_LANGUAGE)


class Trusted(str):
    """Text that the app wrote itself, and so may be read as Markdown."""


def language_for(locale: str | None) -> str:
    """The catalogue for a browser's locale, such as `ko-KR`."""
    code = (locale or "").lower().partition("-")[0]
    return code if code in CATALOGUES else DEFAULT_LANGUAGE


def words(section: str) -> dict[str, str]:
    return CATALOGUES[language.get()][section]


def plain(key: str, /, **values: object) -> str:
    """A text for places that show it as it is: charts, options and table headings."""
    section, name = key.split(".")
    return words(section)[name].format_map({k: _written(v) for k, v in values.items()})


def text(key: str, /, **values: object) -> Trusted:
    """A text for places that read Markdown. Any string not known to be ours is quoted."""
    return Trusted(plain(key, **{name: quoted(value) for name, value in values.items()}))


def explain(error: InputError) -> Trusted:
    return text(f"error.{error.cause}", **error.details)


def quoted(value: object) -> Trusted:
    """A value made inert for Markdown. Only a code span holds: backslashes leave URLs live."""
    written = _written(value)
    if isinstance(written, Trusted):
        return written
    line = " ".join(written.replace("`", "'").split())
    if len(line) > LONGEST_QUOTE:
        line = line[:LONGEST_QUOTE] + "…"
    return Trusted(f"`{line or ' '}`")


def number(value: float, digits: int = 4) -> Trusted:
    """A number to so many significant digits, with a true minus sign."""
    if not math.isfinite(value):
        return Trusted("–")
    whole = 10**digits <= abs(value) < 1e15
    written = f"{value:.0f}" if whole else f"{value + 0.0:.{digits}g}"
    mantissa, _, exponent = written.partition("e")
    return Trusted((f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−"))


def fixed(value: float, places: int = 3) -> Trusted:
    """A number to so many decimal places, unless that would hide it or run off the line."""
    if value != 0 and not 10**-places <= abs(value) < 1e7:
        return number(value, 3)
    return Trusted(f"{value + 0.0:.{places}f}".replace("-", "−"))


def typed_form(value: float) -> str:
    """A number as it would be typed, which reads back as exactly the same number."""
    written = repr(float(value)).removesuffix(".0")
    # A fourth decimal keeps 1.234 from looking like a thousand and more.
    unclear = abs(value) >= 1 and len(written.partition(".")[2]) == 3 and "e" not in written
    return f"{written}0" if unclear else written


def _written(value: object) -> str:
    if isinstance(value, int):
        return Trusted(f"{value:,}")
    if isinstance(value, float):
        return number(value)
    if isinstance(value, tuple | list):
        return ", ".join(map(str, value))
    return value if isinstance(value, str) else str(value)
