"""Every word on the screen comes from here: one catalogue a language, in `locales/`."""

import re
import tomllib
from contextvars import ContextVar
from pathlib import Path

from logreg_core import InputError
from logreg_ui.language.numbers import number
from logreg_ui.language.trusted import Trusted as Trusted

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
# A term of the glossary, as [[odds]] or [[odds|the words to show]].
TERM = re.compile(r"\[\[(\w+)(?:\|([^\]]+))?\]\]")

# Each visitor's script runs in a context of its own, so their languages cannot mix.
language: ContextVar[str] = ContextVar("language", default=DEFAULT_LANGUAGE)


def language_for(locale: str | None) -> str:
    """The catalogue for a browser's locale, such as `ko-KR`."""
    code = (locale or "").lower().partition("-")[0]
    return code if code in CATALOGUES else DEFAULT_LANGUAGE


def words(section: str) -> dict[str, str]:
    """A whole section, with its placeholders still to be filled."""
    texts = CATALOGUES[language.get()][section]
    return {name: TERM.sub(_term_alone, text) for name, text in texts.items()}


def plain(key: str, /, **values: object) -> str:
    """A text for places that show it as it is: charts, options and table headings."""
    template = TERM.sub(_term_alone, _template(key))
    return template.format_map({name: _written(value) for name, value in values.items()})


def text(key: str, /, **values: object) -> Trusted:
    """A text for places that read Markdown. Any string not known to be ours is quoted."""
    template = TERM.sub(_term_with_definition, _template(key))
    return Trusted(template.format_map({name: quoted(value) for name, value in values.items()}))


def explain(error: InputError) -> Trusted:
    return text(f"error.{error.cause}", **error.details)


def quoted(value: object, most: int = LONGEST_QUOTE) -> Trusted:
    """A value made inert for Markdown. Only a code span holds: backslashes leave URLs live."""
    written = _written(value)
    if isinstance(written, Trusted):
        return written
    line = " ".join(written.replace("`", "'").split())
    if len(line) > most:
        line = line[:most] + "…"
    return Trusted(f"`{line or ' '}`")


def _written(value: object) -> str:
    if isinstance(value, int):
        return Trusted(f"{value:,}")
    if isinstance(value, float):
        return number(value)
    if isinstance(value, tuple | list):
        return ", ".join(map(str, value))
    return value if isinstance(value, str) else str(value)


def _template(key: str) -> str:
    section, name = key.split(".")
    return CATALOGUES[language.get()][section][name]


def _term_alone(term: re.Match[str]) -> str:
    return term[2] or term[1]


def _term_with_definition(term: re.Match[str]) -> str:
    definition = _template(f"glossary.{term[1]}").replace('"', "&quot;")
    return f'[{_term_alone(term)}](#term "{definition}")'
