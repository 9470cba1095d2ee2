"""What a class keeps between sessions: its seating plan and its word lists."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.changes import announce
from classroom.play.forms import WordListsForm
from classroom.play.lessons import lobby, session_controls
from classroom.play.models import ClassPlan, Session
from classroom.play.views.shared import posted_number
from classroom.rosters.access import class_or_404
from games.rules.shared import Refused, WordLists

MOST_TABLES = 60
MOST_PAIRS = 60


@teacher_required
def seating(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    plan, session = ClassPlan.of(class_id), Session.open_in(class_id)
    roll = {student.pk: student for student in school_class.roll()}
    if request.method == "POST":
        places = {pk: posted_number(request, f"table-{pk}") for pk in roll if request.POST.get(f"table-{pk}")}
        plan.tables = [[pk, number] for pk, number in places.items() if 0 < number <= MOST_TABLES]
        if unplaced := [roll[pk].name for pk in places if pk not in dict(plan.tables)]:
            message = _("Table numbers go from 1 to %(most)d. These were left blank: %(names)s.")
            messages.error(request, message % {"most": MOST_TABLES, "names": ", ".join(unplaced)})
        pairs = [pair for pair in plan.apart if request.POST.get("together") != f"{pair[0]}-{pair[1]}"]
        new = sorted({posted_number(request, "one"), posted_number(request, "other")} & roll.keys())
        if len(new) == 2 and new not in pairs and len(pairs) < MOST_PAIRS:
            pairs.append(new)
        elif "keep_apart" in request.POST and new not in pairs:
            messages.error(
                request, _("Choose two different students. A class can have %d pairs.") % MOST_PAIRS
            )
        ClassPlan.store(class_id, tables=plan.tables, apart=pairs)
        announce("class", class_id)
        if unplaced or "done" not in request.POST:
            return redirect("play:seating", class_id)
        if session:
            # Once the game has started, the plan only seats latecomers.
            with suppress(Refused):
                lobby.choose_seating(session.pk, by_hand=bool(plan.tables))
        messages.success(request, _("The seating plan is saved."))
        return redirect("play:dashboard", session.pk) if session else redirect("play:sessions", class_id)
    tables = dict(plan.tables)
    context = {
        "school_class": school_class,
        "places": [(student, tables.get(pk, "")) for pk, student in roll.items()],
        "apart": [(roll[one], roll[other]) for one, other in plan.apart if one in roll and other in roll],
        "most_tables": MOST_TABLES,
    }
    return render(request, "play/teach/seating.html", context)


@teacher_required
def words(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    plan = ClassPlan.of(class_id)
    initial = {"allowed": "\n".join(plan.allowed_words), "blocked": "\n".join(plan.blocked_words)}
    form = WordListsForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        lists = WordLists(tuple(form.cleaned_data["allowed"]), tuple(form.cleaned_data["blocked"]))
        session_controls.set_word_lists(class_id, lists)
        messages.success(request, _("The word lists are saved. A game that is running uses them at once."))
        return redirect("play:words", class_id)
    context = {"school_class": school_class, "form": form, "session": Session.open_in(class_id)}
    return render(request, "play/teach/words.html", context)
