"""What is one click away: single terms, cross-validation, and the ring lifted."""

from collections.abc import Callable

import streamlit as st

from logreg_core import InputError
from logreg_core.curves import powers
from logreg_ui.analysis.analysis import Analysis
from logreg_ui.analysis.cross_validation import cross_validate
from logreg_ui.analysis.curve_edits import with_dropped
from logreg_ui.analysis.lift import can_lift, lift
from logreg_ui.figures.lift import lift_figure
from logreg_ui.figures.validation import validation_figure
from logreg_ui.language.texts import Trusted, explain, plain, text
from logreg_ui.session.binding import action, bound, workspace
from logreg_ui.widgets import still, waiting
from logreg_ui.widgets.curves.picture import bend


def show(analysis: Analysis) -> None:
    if (analysis.work.degree > 1 or analysis.work.dropped) and analysis.numeric:
        _popover(text("curves.terms"), "terms", _terms, analysis)
    _popover(text("curves.validate"), "validation", _validation, analysis)
    if can_lift(analysis):
        _popover(text("curves.lift"), "lift", _lift, analysis)


def _popover(
    label: Trusted, key: str, contents: Callable[[Analysis], None], analysis: Analysis
) -> None:
    popover = st.popover(label, key=key, on_change="rerun")
    if popover.open:
        with popover.container(width=480):
            try:
                contents(analysis)
            except InputError as error:
                st.info(explain(error))


def _terms(analysis: Analysis) -> None:
    work, numeric = analysis.work, analysis.numeric
    every = powers(len(numeric), work.degree)
    whole = Analysis(work.but(dropped=()))
    symbols = {
        tuple(term[column] for column in numeric): symbol
        for term, symbol in zip(whole.features.terms, whole.term_symbols, strict=True)
    }
    on = [place for place, term in enumerate(every) if term not in work.dropped]

    def switch(places: list[int]) -> None:
        if not places:
            raise InputError("no_terms")
        off = tuple(term for place, term in enumerate(every) if place not in places)
        workspace().revise(lambda work: with_dropped(work, off))

    st.pills(
        text("curves.terms_on"),
        range(len(every)),
        selection_mode="multi",
        default=on,
        format_func=lambda place: symbols[every[place]],
        wrap=True,
        **bound(f"terms-{len(numeric)}-{work.degree}", on, switch, sorted),
    )
    pairs = [(analysis.dataset_symbols[i], analysis.dataset_names[i]) for i in numeric]
    if legend := [text("curves.legend", symbol=Trusted(x), name=n) for x, n in pairs if x != n]:
        st.caption(" · ".join(legend))
    if work.dropped:
        st.button(text("curves.all_terms"), on_click=action(switch, list(range(len(every)))))


def _validation(analysis: Analysis) -> None:
    work = analysis.work
    with waiting.working():
        validation = cross_validate(analysis)
    st.markdown(text("curves.validation", folds=len(validation.losses)))
    still.show(validation_figure(validation), "validation-chart", plain("curves.validation_alt"))
    st.button(
        text("curves.use_penalty", l2=validation.best),
        type="primary",
        disabled=validation.best == work.settings.l2,
        on_click=action(bend, work.degree, validation.best),
    )


def _lift(analysis: Analysis) -> None:
    lifted = lift(analysis)
    st.markdown(text("curves.lifted", right=lifted.right, rows=len(lifted.y)))
    still.show(lift_figure(analysis, lifted), "lift-chart", plain("curves.lift_alt"))
