"""The slope by the formula, beside the slope by nudging."""

import streamlit as st

from logreg_ui.analysis.analysis import Analysis, paused_epoch
from logreg_ui.analysis.slopes import Place
from logreg_ui.figures.differences import USUAL, disagreement_figure
from logreg_ui.language.numbers import number
from logreg_ui.language.texts import plain, text
from logreg_ui.session.binding import workspace
from logreg_ui.teaching.derivation import central_difference
from logreg_ui.widgets import still, waiting
from logreg_ui.widgets.fields import epoch_stepper
from logreg_ui.widgets.gradient import notes
from logreg_ui.widgets.tables import plain_table


def show(analysis: Analysis) -> None:
    [run] = waiting.train(analysis, analysis.work.settings)
    # At zero the loss bends alike on both sides, so even a huge step happens to be exact.
    first = 0 if run.parameters[0].any() else min(1, run.epochs)
    epoch = max(paused_epoch(workspace().view.epoch, run.epochs), first)
    with waiting.working():
        check = Place.at(analysis, epoch).check()
    pairs = list(zip(check.exact.tolist(), check.estimates[USUAL].tolist(), strict=True))
    left, right = st.columns([2, 3], gap="medium")
    with left:
        st.markdown(text("check.intro"))
        st.latex(central_difference(analysis.features.terms))
        table: dict[str, list[str]] = {
            " ": [f"∂L/∂{analysis.symbols[which]}" for which in check.parameters],
            plain("check.formula"): [number(exact, 10) for exact, _ in pairs],
            plain("check.differences"): [number(nudged, 10) for _, nudged in pairs],
            plain("check.gap"): [number(abs(exact - nudged), 2) for exact, nudged in pairs],
        }
        plain_table(table, plain("gradient.check"))
        epoch_stepper(epoch, run.epochs, first)
    with right:
        still.show(disagreement_figure(check), "check", plain("check.why"))
        st.markdown(text("check.why"))
    if analysis.work.settings.standardize or analysis.held_out:
        with left:
            notes.symbols(analysis)
