"""The files that are sent to the browser."""

import posixpath
import re
from functools import cache
from pathlib import Path

WEB = Path(__file__).with_name("web")

# The only forms that the modules use. A test runs every one of them from the bundle.
_IMPORT = re.compile(r'^import (\{[\w, ]+\}) from "(\.[./\w-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (default )?(?=(?:function|class|const) (\w+|\[.+?\]))", re.MULTILINE)
_LOADER = """const loaded = {};
export const load = (name) => (loaded[name] ??= modules[name]());
"""


@cache
def web_file(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def web_names(*patterns: str) -> list[str]:
    return sorted(path.relative_to(WEB).as_posix() for each in patterns for path in WEB.glob(each))


@cache
def bundle(*entries: str) -> str:
    """These modules and all that they import, as one whose `load(name)` gives each.

    Fetched one by one, they would take a fifth of the time to the first picture.
    """
    names = list(entries)
    for name in names:
        imported = (_resolved(name, path) for _, path in _IMPORT.findall(web_file(name)))
        names += [each for each in dict.fromkeys(imported) if each not in names]
    return f"const modules = {{\n{''.join(map(_as_function, names))}}};\n{_LOADER}"


def _as_function(name: str) -> str:
    source = web_file(name)
    exports = ", ".join(
        f"default: {declared}" if is_default else declared.strip("[]")
        for is_default, declared in _EXPORT.findall(source)
    )
    source = _IMPORT.sub(lambda m: f'const {m[1]} = load("{_resolved(name, m[2])}");', source)
    return f'"{name}"() {{\n{_EXPORT.sub("", source)}return {{ {exports} }};\n}},\n'


def _resolved(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
