"""The stored form of the work, for links, saved files and the browser tab's own copy.

    <version>.<state>.<table>

The last two are zlib streams in URL-safe base64. docs/sharing.md describes the format.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from logreg_core import InputError
from logreg_core.limits import LIMITS
from logreg_core.reading.table import Table
from logreg_ui.stored import version1
from logreg_ui.stored.packing import as_text, pack, table_from, table_streams, table_text, unpack
from logreg_ui.work.examples import is_built_in, source_table
from logreg_ui.work.schema import Work
from logreg_ui.work.view import View

VERSION = 2
LONGEST_LINK = 2_000
MOST_STATE_BYTES, ROOM_FOR_VIEW = 1_000_000, 20_000
# Room for the separators and escapes around a table of the largest size.
MOST_TABLE_BYTES = 2 * LIMITS["bytes"]
# What most states have in common, given to zlib beforehand to shorten links. Part of the format.
DICTIONARY = (
    b'{"readings":[{"kind":"number","decimal":null,"unit":"","missing":[],"reference":null,'
    b'"labels":[],"fractions":false},{"kind":"category","decimal":null,"unit":"","missing":[],'
    b'"reference":null,"labels":[],"fractions":false}],"inputs":[0],"outcome":1,'
    b'"classes":{"positive":["1"],"negative":["0"],"cutoff":null,"counts":"none",'
    b'"count_column":null},"example":null,"shape":null,"title":"","translated":[0,1],"degree":1,'
    b'"dropped":[],"holdout":{"kind":"none","share":0.25,"seed":0},"settings":{"rate":0.05,'
    b'"epochs":20000,"start":"zero","seed":0,"standardize":false,"gradient":"analytic",'
    b'"method":"plain","l2":0.0,"batch":null,"shuffle":true},"pins":[],"result":"descent",'
    b'"new_rows":"","built_in":true,"view":{"shown":[],"held":[],"curve":null,"curve_input":0,'
    b'"overlays":["misses"],"bracket":null,"topic":"hill","hill_weight":0,"ball":null,"step":0,'
    b'"batch":0,"demonstration":"outlier","outlier":0,"epoch":0,"loss_surface":false,'
    b'"threshold":0.5,"probe":null,"surface":false,"scored":"held_out","score_curve":"roc",'
    b'"miss_cost":null,"steps":[],"lesson":null}}'
)
DICTIONARIES = {"1": version1.DICTIONARY, "2": DICTIONARY}
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error)


def encode(work: Work, view: View | None = None) -> str:
    state, table = state_of(work, view)
    return f"{head(state)}.{as_text(table_streams(table, DICTIONARY))}"


def head(state: dict[str, Any]) -> str:
    """The stored form up to its table."""
    return f"{VERSION}.{pack(_as_json(state), DICTIONARY)}"


def check_size(work: Work) -> None:
    """Refuse work that could be stored, but not opened again."""
    if len(_as_json(state_of(work, None)[0])) > MOST_STATE_BYTES - ROOM_FOR_VIEW:
        raise InputError("state_too_large")


def fits(table: Table, characters: int) -> bool:
    """Whether its stored form is within so many. It is packed no further than that."""
    sizes = accumulate(map(len, table_streams(table, DICTIONARY)))
    return all(size <= characters * 3 / 4 for size in sizes)


def decode(token: str) -> tuple[Work, View]:
    version, *parts = token.strip().split(".", 3)
    if version.isascii() and version.isdigit() and len(version) < 5 and int(version) > VERSION:
        raise InputError("stored_newer")
    with refusing_damage():
        dictionary, (packed_state, packed_table) = DICTIONARIES[version], parts
        state = json.loads(unpack(packed_state, dictionary, MOST_STATE_BYTES))
        table = table_from(unpack(packed_table, dictionary, MOST_TABLE_BYTES))
        return from_state(version, state, table)


def state_of(work: Work, view: View | None) -> tuple[dict[str, Any], Table]:
    """Everything but the table as JSON, and the table: only its headings, if it is built in."""
    # Defaults are spelled out too, so that changing one never changes an old link.
    state = work.model_dump(mode="json", exclude={"table", "new_rows"})
    state["new_rows"] = table_text(work.new_rows.renamed([""] * len(work.table.names))).decode()
    state["built_in"] = is_built_in(work)
    state["view"] = view and view.model_dump(mode="json")
    return state, Table.from_rows(work.table.names, []) if state["built_in"] else work.table


def from_state(version: str, state: dict[str, Any], table: Table) -> tuple[Work, View]:
    state = version1.upgraded(state, table) if version == "1" else dict(state)
    view, built_in = View(**(state.pop("view") or {})), state.pop("built_in")
    new_rows = table_from(state.pop("new_rows").encode()).renamed(table.names)
    work = Work(table=table, new_rows=new_rows, **state)
    return _with_own_cells(work) if built_in else work, view


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except DAMAGE as error:
        raise InputError("stored_damaged") from error


def for_sharing(work: Work) -> Work:
    """Only the columns in use, unless the cells are the app's own and so nobody's secret."""
    return work if is_built_in(work) else work.only_columns_in_use()


def _as_json(state: dict[str, Any]) -> bytes:
    return json.dumps(state, separators=(",", ":")).encode()


def _with_own_cells(work: Work) -> Work:
    source = source_table(work)
    if source is None:
        raise InputError("stored_newer")
    return work.but(table=source.renamed(work.table.names))
