"""A deck as a student meets it, one card at a time. Nothing is recorded."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.library.access import accent_for, readable_deck_or_404
from classroom.library.shown import Shown
from decks.cards import Accent, Card, Word
from decks.identity import words_to_spell
from decks.spelling import KINDS, REMINDERS, differences, explain, judge
from decks.text import hide

MAX_TYPED = 60


@teacher_required
def preview(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = readable_deck_or_404(teacher, deck_id)
    steps = [(card, at) for card in deck.cards() for at in range(len(words_to_spell(card)) or 1)]
    page = Paginator(steps, 1).get_page(request.GET.get("page"))
    accent = accent_for(teacher)
    context: dict[str, Any] = {"deck": deck, "page": page, "accent": accent}
    for card, at in page:
        shown = context["shown"] = Shown.filled(card, accent=accent)
        if words := words_to_spell(shown.card):
            context |= _challenge(shown.card, words[at], request.GET.get("typed", "")[:MAX_TYPED], accent)
    return render(request, "library/preview.html", context)


def _challenge(card: Card, target: Word, typed: str, accent: Accent) -> dict[str, Any]:
    twins = [entry.word for entry in words_to_spell(card) if entry.word != target.word]
    challenge = {
        "target": target,
        "twin": twins[0] if twins else "",
        "meaning": hide(target.meaning, target.word),
        "sentence": hide(target.sentence, target.word),
    }
    if not typed.strip():
        return challenge
    verdict = judge(target.word, typed, twins, accent)
    if rule := explain(target.word, typed, twins, accent):
        return challenge | {"verdict": verdict, "advice": rule.rule, "runs": rule.parts}
    advice = REMINDERS[verdict.reminder] if verdict.reminder else KINDS[verdict.kind].for_child
    return challenge | {"verdict": verdict, "advice": advice, "runs": differences(target.word, typed, accent)}
