"""Curves: can the line bend, and should it?"""

from logreg_ui.page import open_page

page = open_page("curves")
page.heading()
