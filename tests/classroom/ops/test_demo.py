import random
from datetime import UTC, datetime, timedelta

import psutil
import pytest
from django.utils import timezone

from classroom.ops.demo.sample import make_sample_class
from classroom.ops.demo.spellers import WEAKNESSES, WORDS, Speller, card_for
from classroom.planner.growth import growth_of
from classroom.planner.status import status_of
from classroom.planner.today import today_in
from classroom.practice.todo import todo_for
from classroom.progress.features.groups import grouping
from classroom.progress.features.profiles import profiles
from classroom.progress.features.transfer import transfer_of
from classroom.progress.models import Activity, Attempt, FeatureLesson, Standing, Status
from classroom.progress.reports.selection import Selection
from classroom.rewards.collection import planets_found
from classroom.rewards.goal import station_of
from classroom.rewards.sky import sky_of
from decks.clues import clues_for
from decks.spelling import KINDS
from decks.starter import load_starter_decks
from tests.programs import free_port
from tests.visitor import Visitor


def test_the_demo_ignores_the_real_data_and_leaves_nothing(new_server, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    demo = new_server(
        DATABASE_URL=f"postgresql://127.0.0.1:{free_port()}/real",
        HEARHERE_URL="https://spelling.example.org",
        DJANGO_SETTINGS_MODULE="classroom.settings",
        **dict.fromkeys(("TMPDIR", "TEMP"), str(scratch)),
    ).start(command="demo")
    listening = [one.laddr.ip for one in demo.process.net_connections() if one.status == psutil.CONN_LISTEN]
    assert set(listening) == {"127.0.0.1"}

    teacher, student = Visitor(demo.url), Visitor(demo.url)
    assert "Try as a teacher" in teacher.get("/").text
    assert "Sample class" in teacher.post("/demo/teacher/").text
    assert "(simulated)" in teacher.get("/classes/1/report/").text
    assert "Try as a student" in student.get("/").text
    home = student.post("/demo/student/").text
    assert "Week 3: " in home
    assert "Maple" in teacher.get("/classes/1/plan/").text

    assert list(scratch.iterdir()) != []
    assert demo.stop() == 0
    assert (list(scratch.iterdir()), demo.data.exists(), demo.log) == ([], False, "")


@pytest.mark.parametrize("word", WORDS)
def test_every_sample_word_has_a_clue(word):
    assert clues_for(card_for(word).entry_for(word))


def test_no_two_children_share_a_chance_slip_and_each_starts_right():
    dice, made = random.Random(1), set()
    typed = [Speller(dice, 1, {}, made).spell("picnic") for _ in range(12)]
    slips = [one for one in typed if one != "picnic"]
    assert len(set(slips)) == len(slips) >= 8
    assert all(slip[0] == "p" != slip[1] for slip in slips)


def test_the_sample_class_is_believable(db, monkeypatch):
    now = datetime(2026, 3, 4, 15, tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: now)
    load_starter_decks()
    school_class = make_sample_class(now)
    students = list(school_class.roll())
    assert [student.last for student in students] == ["Sample"] * 28
    assert min(sky_of(student).found for student in students[:-1]) >= 1
    assert station_of(school_class).built
    assert planets_found(school_class.pk)
    assert set(Attempt.objects.values_list("kind", flat=True)) >= set(KINDS) - {"other_country"}
    assert set(Standing.objects.values_list("status", flat=True)) == set(Status)
    assert now - timedelta(weeks=7) < Attempt.objects.earliest("at").at < now - timedelta(weeks=4)
    assert Attempt.objects.latest("at").at < now

    past = Activity.objects.filter(group_name="").exclude(attempts=None).order_by("started_at")
    assert all("(simulated)" in activity.title for activity in past)
    assert min(activity.attempts.values("student").distinct().count() for activity in past) < 27
    unaided = [
        activity.attempts.filter(evidence="recalled") for activity in past.filter(title__contains="Lesson 4")
    ]
    first, last = (attempts.filter(correct=True).count() / attempts.count() for attempts in unaided)
    assert 0.5 < first < last < 0.95

    groups = grouping(profiles(Selection(school_class)), "us").groups
    # Slips on a week's list can add a need for its feature, as they would in a real class.
    planted = [group for group in groups if group.key in WEAKNESSES]
    assert len(planted) >= 3
    assert "vowel_team" in [group.key for group in planted]
    for group in planted:
        assert (1 if group.was_taught else 3) <= len(group.members) <= 6
        weak = {students[at] for at in WEAKNESSES[group.key]}
        assert len({member.student for member in group.members} - weak) <= 1
    assert transfer_of(FeatureLesson.objects.get()).together.summary == "Better"

    plan = school_class.term_plan
    today = today_in(plan)
    assert (today.week.number, [one.label for one in today.on]) == (3, ["Study"])
    assert today.behind
    assert today.next.label == "Put Zebra in a group"
    growth = growth_of(status_of(plan.weeks.get(number=2), students, now.date()))
    assert len(growth.lists) == 3
    assert min(one.gain.words for one in growth.lists) > 10
    assert [str(task.assignment) for task in todo_for(students[0]).tasks] == ["Week 3: study your words"]
