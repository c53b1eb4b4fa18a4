"""The two choices behind every result: which model is shown, and which rows are held out."""

from typing import Any, get_args

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import text
from logreg_ui.session.binding import action, choose, stay_open, workspace
from logreg_ui.work.schema import Result

SHARES = (0.1, 0.2, 0.25, 0.3, 0.5)


def result_switch(analysis: Analysis) -> None:
    """Says which model the page shows, and changes it."""
    choose(
        text("result.label"),
        "result",
        {result: text(f"result.{result}") for result in get_args(Result)},
        analysis.work.result,
        lambda result: workspace().edit(result=result),
        label_visibility="collapsed",
    )


def holdout_button(analysis: Analysis) -> None:
    held = int(analysis.split.held.sum())
    label = text("holdout.some", rows=held) if held else text("holdout.button")
    stay_open("holdout")
    popover = st.popover(label, key="holdout", on_change="rerun")
    if popover.open:
        with popover.container(width=380):
            holdout_controls(analysis)


def holdout_controls(analysis: Analysis) -> None:
    holdout = analysis.work.holdout
    kinds = {kind: text(f"holdout.{kind}") for kind in ("none", "random", "last")}
    choose(text("holdout.kind"), "holdout-kind", kinds, holdout.kind, lambda k: hold_out(kind=k))
    if holdout.kind != "none":
        shares = {share: f"{share:.0%}" for share in sorted({*SHARES, holdout.share})}
        choose(
            text("holdout.share"),
            "holdout-share",
            shares,
            holdout.share,
            lambda s: hold_out(share=s),
        )
    if holdout.kind == "random":
        st.button(text("holdout.again"), on_click=action(hold_out, seed=(holdout.seed + 1) % 2**32))
    st.caption(text("holdout.why"))


def hold_out(**changes: Any) -> None:
    """For a callback. A split that cannot be made is refused with its reason."""
    me = workspace()
    work = me.work.but(holdout=me.work.holdout.but(**changes))
    if problem := Analysis(work).split.problem:
        raise problem.with_traceback(None)
    me.change(work)
