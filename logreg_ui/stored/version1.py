"""Format 1, which left it to each release to guess how the table reads."""

from typing import Any

from logreg_core.reading.table import Table
from logreg_ui.stored.version1_reading import decisions

DICTIONARY = (
    b'{"inputs":[0,1],"outcome":2,"positive":null,"decimal":null,"example":null,"title":"",'
    b'"settings":{"rate":0.05,"epochs":20000,"start":"zero","seed":0,"standardize":false,'
    b'"gradient":"analytic","method":"plain","l2":0.0},"pins":[],"new_rows":"",'
    b'"view":{"epoch":0,"curve":null,"curve_input":0,"overlays":["misses"],"bracket":null,'
    b'"threshold":0.5,"probe":null,"topic":"loss","step":0,"demonstration":"outlier","outlier":0}}'
)
# The headings that were translated, wherever they stood in an example.
TRANSLATED = """study review passed temperature damage species bill_length_mm bill_depth_mm
    flipper_length_mm body_mass_g sex"""
# The derivation has gained these steps after its first.
LIKELIHOOD_STEPS = 2


def upgraded(state: dict[str, Any], table: Table) -> dict[str, Any]:
    """The state as format 2 would have stored it."""
    state = dict(state)
    positive, decimal = state.pop("positive"), state.pop("decimal")
    readings, classes = decisions(table, state["inputs"], state["outcome"], positive, decimal)
    known = TRANSLATED.split() if state["example"] else []
    view: dict[str, Any] = {"topic": "loss", "step": 0} | (state["view"] or {})
    view["step"] += LIKELIHOOD_STEPS if view["step"] else 0
    return state | {
        "readings": readings,
        "classes": classes,
        "translated": [i for i, name in enumerate(table.names) if name in known],
        "result": "descent",
        "built_in": False,
        "view": view,
    }
