"""The work's table, with the rows that the model leaves out marked."""

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import plain
from logreg_ui.session.binding import workspace
from logreg_ui.widgets.grid import edit_table
from logreg_ui.work.names import column_names

HEIGHT = 356


def show(analysis: Analysis) -> None:
    me, names = workspace(), column_names(analysis.work)
    edit_table(
        "table",
        lambda: me.work.table,
        {column: names[column] for column in analysis.work.columns},
        lambda table: me.edit(table=table),
        alt=plain("data.alt"),
        height=HEIGHT,
        skipped=analysis.data.skipped,
    )
