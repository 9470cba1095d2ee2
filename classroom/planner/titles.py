"""What students see planned work called. It is the same for every group, so it tells nobody's level."""

from django.utils.translation import gettext as _

from classroom.planner.models import Week
from classroom.planner.schedule import Step


def list_title(week: Week) -> str:
    return _("Week %(number)d words") % {"number": week.number}


def work_title(week: Week, step: Step) -> str:
    titles = {
        Step.FIRST_TEST: _("Week %(number)d: first test"),
        Step.STUDY: _("Week %(number)d: study your words"),
        Step.GAME: _("Week %(number)d: Lift-off"),
        Step.FINAL_TEST: _("Week %(number)d: final test"),
        Step.CHECK: _("Week %(number)d words: do you still know them?"),
    }
    return titles[step] % {"number": week.number}
