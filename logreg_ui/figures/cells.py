"""The cells that pointing at a row tells, within a bound on what is sent."""

import json
from collections.abc import Sequence

import pyarrow.compute as pc
from numpy import int64
from numpy.typing import NDArray

from logreg_ui.work.names import column_names, label_in_words
from logreg_ui.work.schema import Work

MOST_COLUMNS = 8
LONGEST_CELL = 30
MOST_BYTES = 80_000


def row_cells(work: Work, rows: NDArray[int64], shown: Sequence[int]) -> dict[str, list[str]]:
    """By heading. What the picture cannot show comes first: a name, say, then the held inputs."""
    on_show = [work.inputs[position] for position in shown]
    unused = [column for column in range(len(work.table.names)) if column not in work.columns]
    held = [column for column in work.inputs if column not in on_show]
    columns = [*unused[: max(MOST_COLUMNS // 2, MOST_COLUMNS - len(work.inputs))], *held, *on_show]

    names, room, told = column_names(work), MOST_BYTES, {}
    for column in columns[:MOST_COLUMNS]:
        cells = work.table.columns[column].take(rows)
        texts = pc.utf8_slice_codeunits(cells, 0, LONGEST_CELL).to_pylist()
        size = len(json.dumps(texts))
        if size > room:
            continue
        room -= size
        labels = {text: label_in_words(work, column, text) for text in set(texts)}
        told[names[column][:LONGEST_CELL]] = [labels[text] for text in texts]
    return told
