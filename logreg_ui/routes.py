"""The pages, in reading order. Paths are relative to `app.py`."""

PAGES = {
    "home": "app.py",
    "sigmoid": "pages/1_sigmoid.py",
    "data": "pages/2_data.py",
    "gradient": "pages/3_gradient.py",
    "descent": "pages/4_descent.py",
    "boundary": "pages/5_boundary.py",
    "curves": "pages/6_curves.py",
    "evaluate": "pages/7_evaluate.py",
    "report": "pages/8_report.py",
    "lessons": "pages/9_lessons.py",
}
