"""A deck's page, and what can be done with the deck as a whole."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.library.access import accent_for, editable_deck_or_404, own_deck_or_404, readable_deck_or_404
from classroom.library.card_forms import card_form
from classroom.library.forms import MAX_TITLE, DetailsForm
from classroom.library.models import Share
from classroom.library.series_place import place_of
from classroom.library.shown import Shown
from classroom.library.views.context import search_text, summary
from decks.doubts import doubts, needing_a_sentence
from decks.editing import fill_clues
from decks.export import to_csv
from decks.models import Deck
from decks.search import search
from decks.series import full_title

CARDS_ON_PAGE = 48


@teacher_required
def deck_page(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = readable_deck_or_404(teacher, deck_id)
    cards = deck.cards_by_id()
    context = summary(teacher, deck, list(cards.values()))
    query, only_doubts = search_text(request), context["editable"] and "doubts" in request.GET
    found, accent = list(search(cards, query).items()), context["accent"]
    if only_doubts:
        found = [(pk, card) for pk, card in found if doubts(card) or needing_a_sentence(card, accent)]
    page = Paginator(found, CARDS_ON_PAGE).get_page(request.GET.get("page"))
    show = Shown.checked if context["editable"] else Shown.filled
    context |= {
        "mine": deck.owner_id == teacher.pk,
        "full_title": full_title(deck),
        "place": place_of(deck),
        "query": query,
        "only_doubts": only_doubts,
        "page": page,
        "cards": [show(card, pk, accent) for pk, card in page],
        "form": card_form(deck.card_kind, None),
    }
    return render(request, "library/deck.html", context)


@teacher_required
def rename(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = own_deck_or_404(teacher, deck_id)
    typed = request.POST if request.method == "POST" else None
    form = DetailsForm(
        typed, initial={"title": deck.title, "description": deck.description, "rule": deck.rule}
    )
    if form.is_valid():
        Deck.objects.filter(pk=deck.pk).update(**form.cleaned_data)
        return redirect("library:deck", deck.pk)
    return render(request, "library/rename.html", {"deck": deck, "form": form})


@teacher_required
@require_POST
def copy(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    original = readable_deck_or_404(teacher, deck_id)
    pattern = _("%s (my copy)")
    title = pattern % original.title[: MAX_TITLE - len(pattern % "")]
    with transaction.atomic():
        deck = Deck.objects.create(
            owner=teacher,
            kind=original.kind,
            title=title,
            description=original.description,
            feature=original.feature,
            rule=original.rule,
        )
        deck.add(original.cards())
    messages.success(request, _("This copy is yours to change."))
    return redirect("library:deck", deck.pk)


@teacher_required
@require_POST
def share(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = own_deck_or_404(teacher, deck_id)
    if "stop" in request.POST:
        Share.objects.filter(deck=deck).delete()
        messages.success(request, _("Only you can see this deck now. Copies that others made are theirs."))
    else:
        Share.objects.get_or_create(deck=deck)
        messages.success(
            request, _("Your school's teachers can now use and copy this deck. Only you can change it.")
        )
    return redirect("library:deck", deck.pk)


@teacher_required
@require_POST
def archive(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = own_deck_or_404(teacher, deck_id)
    Deck.objects.filter(pk=deck.pk).update(archived="restore" not in request.POST)
    return redirect("library:deck", deck.pk)


@teacher_required
@require_POST
def delete(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = own_deck_or_404(teacher, deck_id)
    deck.delete()
    messages.success(request, _("“%(deck)s” has been deleted.") % {"deck": deck.title})
    return redirect("library:decks")


@teacher_required
@require_POST
def fill(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    count = fill_clues(editable_deck_or_404(teacher, deck_id), accent_for(teacher))
    said = ngettext(
        "%d card now holds its model-written clues. Read it over.",
        "%d cards now hold their model-written clues. Read them over.",
        count,
    )
    messages.success(request, said % count)
    return redirect("library:deck", deck_id)


@teacher_required
def export(request: HttpRequest, teacher: User, deck_id: int) -> HttpResponse:
    deck = readable_deck_or_404(teacher, deck_id)
    response = HttpResponse(to_csv(deck.card_kind, deck.cards()), content_type="text/csv; charset=utf-8")
    name = slugify(full_title(deck), allow_unicode=True) or "deck"
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.csv") or ""
    return response
