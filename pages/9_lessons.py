"""Lessons, and teachers' own questions: predict, try, then see why."""

from logreg_ui.page import open_page
from logreg_ui.session.binding import workspace
from logreg_ui.widgets.lessons import collecting, contents, player

open_page("lessons")
me = workspace()
ended = [each for each in me.course.syllabuses if each.id == me.course.ended]

if me.lesson and (syllabus := me.course.syllabus_of(me.lesson)):
    player.show(syllabus, me.lesson)
elif collecting.is_open():
    collecting.show()
elif ended:
    contents.ending(ended[0])
else:
    contents.show()
