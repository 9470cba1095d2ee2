"""Gives stored work its class, its deck, and the students who were given it."""

from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Q, Subquery

BATCH = 500
MAIN_DECK = {"pair": "cues", "alien": "homophones"}


def stamp_decks(apps: Any, _editor: Any) -> None:
    logged_decks = apps.get_model("progress", "LoggedDeck").objects
    # A deck that has gone is known by its title alone, within its class.
    gone: dict[tuple[int, str], Any] = {}
    for activity in apps.get_model("progress", "Activity").objects.exclude(deck_title="").order_by("pk"):
        if deck := deck_of(apps, activity):
            activity.deck = logged_decks.get_or_create(deck=deck, defaults={"last_title": deck.title})[0]
        else:
            name = activity.school_class_id, activity.deck_title
            activity.deck = gone[name] = gone.get(name) or logged_decks.create(last_title=activity.deck_title)
        activity.save(update_fields=["deck"])


def deck_of(apps: Any, activity: Any) -> Any:
    """A session names its deck. An assignment has the deck's title then, and a copy of its cards."""
    decks = apps.get_model("decks", "Deck").objects.order_by("pk")
    for session in activity.sessions.all():
        if pk := session.option_data.get("decks", {}).get(MAIN_DECK.get(session.game)):
            return decks.filter(pk=pk).first()
    if activity.school_class is None:
        return None
    teachers = activity.school_class.teachers.all()
    shared = Q(share__isnull=False, owner__school=activity.school_class.school_id)
    usable = decks.filter(Q(owner__in=teachers) | Q(owner=None) | shared)
    assignment = apps.get_model("practice", "Assignment").objects.filter(activity=activity).first()
    if assignment is None:
        return only(list(usable.filter(title=activity.deck_title)))

    def has_its_cards(deck: Any) -> Any:
        cards = assignment.card_data
        return deck.rows.count() == len(cards) and list(deck.rows.values_list("data", flat=True)) == cards

    usable = usable.filter(kind=assignment.deck_kind)
    namesakes = list(usable.filter(title=activity.deck_title))
    return only(namesakes) or only(
        [deck for deck in namesakes or usable.exclude(owner=None) if has_its_cards(deck)]
    )


def only(decks: list[Any]) -> Any:
    return decks[0] if len(decks) == 1 else None


def stamp_attempts(apps: Any, _editor: Any) -> None:
    attempts = apps.get_model("progress", "Attempt").objects
    activity = apps.get_model("progress", "Activity").objects.filter(pk=OuterRef("activity"))
    attempts.exclude(activity=None).update(
        deck=Subquery(activity.values("deck")), school_class=Subquery(activity.values("school_class"))
    )
    for student in apps.get_model("rosters", "Student").objects.all():
        stamp_review(attempts, student)


def stamp_review(attempts: Any, student: Any) -> None:
    """Review has no activity. It takes the class of the work before it, and the deck of its word."""
    class_id, deck_of_word = student.school_class_id, {}
    ids_by_stamp = defaultdict(list)
    own = attempts.filter(student=student).order_by("at")
    for one in own.values_list("pk", "key", "activity_id", "school_class_id", "deck_id", named=True):
        if one.activity_id:
            class_id, deck_of_word[one.key] = one.school_class_id, one.deck_id
        else:
            ids_by_stamp[class_id, deck_of_word.get(one.key)].append(one.pk)
    for (class_id, deck_id), ids in ids_by_stamp.items():
        for start in range(0, len(ids), BATCH):
            attempts.filter(pk__in=ids[start : start + BATCH]).update(school_class=class_id, deck=deck_id)


def note_who_was_given_what(apps: Any, _editor: Any) -> None:
    for assignment in apps.get_model("practice", "Assignment").objects.filter(whole_class=False):
        assignment.activity.whole_class = False
        assignment.activity.save(update_fields=["whole_class"])
        assignment.activity.given_to.set(assignment.work.values_list("student", flat=True))


def ask_every_word(apps: Any, _editor: Any) -> None:
    """The whole of a short homophone deck was stored as its number of sets."""
    practice = apps.get_model("practice", "Assignment").objects.filter(game="", deck_kind="homophones")
    for assignment in practice.filter(word_count__lte=20):
        if assignment.word_count == len(assignment.card_data):
            assignment.word_count = min(60, sum(len(card["words"]) for card in assignment.card_data))
            assignment.save(update_fields=["word_count"])


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0002_tests_and_batches"),
        ("play", "0001_initial"),
        ("library", "0001_initial"),
    ]
    operations = [
        migrations.RunPython(step)
        for step in (stamp_decks, stamp_attempts, note_who_was_given_what, ask_every_word)
    ]
