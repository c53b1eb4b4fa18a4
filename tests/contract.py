"""Writes the browser's types, `web/types/`, from the dataclasses that Python sends to it.

Run `python -m tests.contract` after changing a figure, or name the modules of `figures` to do.
"""

import dataclasses
import importlib
import pkgutil
import sys
import types
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal, Union, get_args, get_origin, get_type_hints

from logreg_ui import figures
from logreg_ui.assets import WEB
from logreg_ui.figures.chart import Figure
from logreg_ui.figures.marks import Mark, Shape, Style
from logreg_ui.figures.palette import Color

FOLDER = WEB / "types"
ALIASES = {"Color": Color, "Shape": Shape, "Mark": Mark}
SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


def typescript(hint, found):
    """A type as TypeScript writes it. The dataclasses in it are added to `found`."""
    named = [name for name, alias in ALIASES.items() if alias == hint]
    return named[0] if named else spelled_out(hint, found)


def spelled_out(hint, found):
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return arguments[1]
    if origin is Literal:
        return " | ".join(f'"{option}"' for option in arguments)
    parts = [typescript(argument, found) for argument in arguments if argument is not ...]
    if origin in (Union, types.UnionType):
        return " | ".join(dict.fromkeys(parts))
    if origin in (Sequence, list) or ... in arguments:
        return f"Array<{parts[0]}>"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    if origin in (Mapping, dict):
        return f"Record<{parts[0]}, {parts[1]}>"
    if dataclasses.is_dataclass(hint) or hasattr(hint, "_fields"):
        found.append(hint)
        return hint.__name__
    assert hint in SIMPLE, f"{hint} cannot be sent; arrays take the aliases in figures/arrays.py"
    return SIMPLE[hint]


def interface(cls, found):
    bases = [typescript(base, found) for base in cls.__bases__ if base not in (object, tuple)]
    lines = [f"interface {cls.__name__}{' extends ' if bases else ''}{', '.join(bases)} {{"]
    if Style in cls.__bases__:
        lines.append(f'  kind: "{cls.__name__.lower()}";')
    hints = get_type_hints(cls, include_extras=True)
    for name in cls.__annotations__:
        if get_origin(hints[name]) is not ClassVar:
            written = typescript(hints[name], found)
            optional = f"?: {written.removesuffix(' | null')}"
            lines.append(
                f"  {name}{optional if getattr(cls, name, ...) is None else f': {written}'};"
            )
    return [*lines, "}"]


def declarations(modules=()):
    """The text of each file, by name: one for each Python module whose classes are sent."""
    for name in modules or [module.name for module in pkgutil.iter_modules(figures.__path__)]:
        importlib.import_module(f"{figures.__name__}.{name}")
    found, files = [Figure], defaultdict(dict)
    for name, alias in ALIASES.items():
        files["marks"][name] = [f"type {name} = {spelled_out(alias, found)};"]
    seen = {}
    for cls in found:
        if cls.__name__ not in seen:
            found += cls.__subclasses__() if issubclass(cls, Figure) else []
            files[cls.__module__.rpartition(".")[2]][cls.__name__] = interface(cls, found)
        assert seen.setdefault(cls.__name__, cls) is cls, f"two classes are named {cls.__name__}"
    return {
        f"{module}.d.ts": f"// Written from {module}.py by `python -m tests.contract`.\n"
        + "declare namespace Wire {\n"
        + "".join(f"  {line}\n" for _, lines in sorted(blocks.items()) for line in lines)
        + "}\n"
        for module, blocks in files.items()
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file_name, source in declarations(sys.argv[1:]).items():
        (FOLDER / file_name).write_text(source, encoding="utf-8")
