"""What the symbols on the Gradient page stand for."""

import streamlit as st

from logreg_ui.analysis.analysis import Analysis
from logreg_ui.language.texts import quoted, text

MOST_NAMED = 12


def symbols(analysis: Analysis) -> None:
    pairs = list(zip(analysis.dataset_symbols, analysis.dataset_names, strict=True))
    named = [f"{symbol}: {quoted(name)}" for symbol, name in pairs[:MOST_NAMED]]
    notes = [", ".join(named + ["…"] * (len(pairs) > MOST_NAMED))]
    if analysis.work.settings.standardize:
        notes.append(text("step.standardized"))
    if analysis.held_out:
        notes.append(text("step.training_only"))
    st.caption(" · ".join(notes))
