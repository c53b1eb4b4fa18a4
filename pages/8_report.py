"""Report: the exact fit as a statistics course asks for it."""

from logreg_ui.page import open_page

open_page("report").heading()
