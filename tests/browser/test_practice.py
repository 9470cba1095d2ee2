from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from classroom.practice.assignments import mark_done, mark_started
from classroom.practice.exit_check import start_exit_check
from classroom.practice.models import Assignment, Drill
from classroom.practice.speech import voices
from classroom.progress.models import Attempt
from decks.starter import load_starter_decks, starter_cards
from tests.browser.checks import CHROMEBOOK, PHONE, check_page
from tests.classroom.practice.helpers import KNIGHT, RECEIVE, activity_in, assign, current, drill_of, miss
from tests.factories import StudentFactory

# Chromium has no voices in a test, so this one writes down what it is asked to say.
RECORDING_VOICE = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true }];
    speechSynthesis.speak = (utterance) => utterance.text && said.push(utterance.text);
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def spell(page, typed):
    """By keyboard alone, so focus has to be in the right place."""
    expect(page.get_by_label("Your spelling")).to_be_focused()
    page.keyboard.type(typed)
    page.keyboard.press("Enter")
    expect(page.locator("#feedback")).to_be_visible()


def go_on(page, word):
    """After a miss, the word is written again first."""
    expect(page.locator("[data-focus]")).to_be_focused()
    if page.get_by_label("Write it again").count():
        page.keyboard.type(word)
    page.keyboard.press("Enter")
    expect(page.locator("#feedback")).to_have_count(0)


def test_an_exit_check_then_review_words(open_page, student):
    miss(student, RECEIVE, timezone.now() - timedelta(days=2))
    cards = starter_cards("homophones")[:40]
    drill = start_exit_check(student, activity_in(student.school_class), "homophones", cards, 6)
    page = open_page(student, drill.get_absolute_url())
    check_page(page, "practice-question")
    assert page.evaluate("document.documentElement.scrollHeight") <= CHROMEBOOK["height"]

    typed, pictured = [], set()
    while question := current(drill):
        twins = [word for word in question.card.spellings if word != question.word]
        if question.word == "receive":
            kind, answer = "miss", "recieve"
        elif "twin" not in pictured:
            kind, answer = "twin", twins[0]
        else:
            kind, answer = "right", question.word
        spell(page, answer)
        typed.append(answer)
        if kind not in pictured:
            pictured.add(kind)
            page.reload()
            check_page(page, f"practice-{kind}")
            assert page.evaluate("document.documentElement.scrollHeight") <= CHROMEBOOK["height"]
        go_on(page, question.word)
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page.get_by_text("5 spelled")).to_be_visible()
    check_page(page, "practice-ending")
    spelled = drill.activity.attempts.exclude(evidence="copied").order_by("pk")
    assert list(spelled.values_list("typed", flat=True)) == typed

    button(page, "Next: my review words").click()
    expect(page.get_by_label("Your spelling")).to_be_visible()
    review = Drill.objects.get(source="review")
    skipped = current(review).word
    button(page, "I don’t know").click()
    expect(page.get_by_text("That’s OK!")).to_be_visible()
    check_page(page, "practice-passed")
    go_on(page, skipped)
    while question := current(review):
        spell(page, question.word)
        go_on(page, question.word)
    expect(page.get_by_text("You spelled every word!")).to_be_visible()
    check_page(page, "practice-all-spelled")
    page.goto(reverse("practice:review"))
    check_page(page, "practice-no-review")


def test_tiles_large_text_and_a_double_tap_on_a_phone_with_no_voice(open_page, school_class):
    student = StudentFactory(school_class=school_class, tiles=True, large_text=True, wide_spacing=True)
    page = open_page(student, drill_of(student, KNIGHT).get_absolute_url(), PHONE, has_touch=True)
    button(page, "Listen").tap()
    expect(page.get_by_text("This device has no voice, so use the clues.")).to_be_visible()
    for letter in "night":
        button(page, letter).tap()
    check_page(page, "practice-tiles")
    button(page, "Check").dblclick()
    expect(page.get_by_text("when it is dark")).to_be_visible()
    check_page(page, "practice-twin-large")
    assert Attempt.objects.values_list("typed", "aid").get() == ("night", "tiles")


def test_the_page_keyboard_and_the_fall_back_to_the_browsers_voice(
    open_page, school_class, tmp_path, monkeypatch
):
    for name in ("en_US-damaged-low.onnx", "en_US-damaged-low.onnx.json"):
        (tmp_path / name).write_text("{}")
    monkeypatch.setenv("HEARHERE_VOICES", str(tmp_path))
    monkeypatch.setattr(voices, "extra_installed", lambda: True)
    student = StudentFactory(school_class=school_class, keyboard=True)
    page = open_page(student, drill_of(student, KNIGHT).get_absolute_url())
    page.evaluate(f"() => {{ {RECORDING_VOICE} }}")
    with page.expect_response("**/*.wav") as sound:
        button(page, "Listen").click()
    assert sound.value.status == 503
    page.wait_for_function("() => said.length")
    assert page.evaluate("said") == ["Spell the word night. The night rode a gray horse. night."]

    box = page.get_by_label("Your spelling")
    for name, value in {"autocorrect": "off", "spellcheck": "false", "inputmode": "none"}.items():
        expect(box).to_have_attribute(name, value)
    for letter in "knihgt":
        button(page, letter).click()
    check_page(page, "practice-keyboard")
    assert page.evaluate("document.documentElement.scrollHeight") <= CHROMEBOOK["height"]
    button(page, "Check").click()
    expect(page.locator(".typed")).to_have_text("knihgt")


def test_the_home_page_lists_what_is_to_do(open_page, student, school_class):
    day = timedelta(days=1)
    assign(school_class, due_at=timezone.now() - day)
    assign(school_class, game="alien", due_at=timezone.now() + day)
    mark_done(assign(school_class), student)
    miss(student, RECEIVE, timezone.now() - day)
    page = open_page(student, reverse("home:student"), PHONE)
    todo = page.get_by_role("region", name="To do")
    expect(todo.get_by_role("listitem")).to_contain_text(["Late", "Due", "1 word to go over", "Done"])
    check_page(page, "practice-todo")
    button(todo, "Start").click()
    expect(page.get_by_label("Your spelling")).to_be_focused()


def test_a_teacher_assigns_follows_closes_and_deletes(open_page, teacher, school_class):
    load_starter_decks()
    students = StudentFactory.create_batch(9, school_class=school_class)
    page = open_page(teacher, reverse("practice:assignments", args=[school_class.pk]))
    check_page(page, "assignments-empty")
    page.get_by_role("link", name="New assignment").click()
    page.get_by_label("Perfect Pair").check()
    expect(page.locator("optgroup")).to_have_attribute("label", "Cues")
    page.get_by_label("Spelling practice").check()
    page.get_by_label("Students I choose").check()
    button(page, "Assign").click()
    expect(page.get_by_text("Choose at least one student.")).to_be_visible()
    check_page(page, "assignment-new")
    for student in students[:5]:
        page.get_by_label(student.full_name).check()
    button(page, "Assign").click()
    expect(page.get_by_text("5 students")).to_be_visible()

    assignment = Assignment.objects.get()
    mark_started(assignment, students[0])
    mark_done(assignment, students[1])
    page.get_by_text("Change the dates").click()
    page.get_by_label("Due").fill(f"{timezone.now() - timedelta(days=1):%Y-%m-%dT%H:%M}")
    button(page, "Save the dates").click()
    expect(page.get_by_role("region", name="1 Done")).to_contain_text("Late")
    check_page(page, "assignment")
    assign(school_class, game="alien", opens_at=timezone.now() + timedelta(days=2))
    page.get_by_role("link", name="Assignments").click()
    check_page(page, "assignments")

    drill = drill_of(students[0], KNIGHT)
    Drill.objects.update(assignment=assignment)
    page.goto(assignment.get_absolute_url())
    button(page, "Close it").click()
    expect(button(page, "Open it again")).to_be_visible()
    closed = open_page(students[0], drill.get_absolute_url())
    expect(closed.get_by_role("heading", level=1)).to_have_text("This practice is closed.")
    check_page(closed, "practice-closed")
    button(page, "Delete").click()
    button(page, "Yes, do it").click()
    expect(page.get_by_text("Deleted.")).to_be_visible()
