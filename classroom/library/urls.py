from django.urls import path

from classroom.library.views import cards, deck, drafting, importing, printing, shelf, trying, weekly_lists

app_name = "library"
urlpatterns = [
    path("decks/", shelf.decks, name="decks"),
    path("decks/weekly/", weekly_lists.weekly_lists, name="weekly_lists"),
    path("decks/new/", importing.import_cards, name="new_deck"),
    path("decks/<int:deck_id>/", deck.deck_page, name="deck"),
    path("decks/<int:deck_id>/rename/", deck.rename, name="rename"),
    path("decks/<int:deck_id>/copy/", deck.copy, name="copy"),
    path("decks/<int:deck_id>/share/", deck.share, name="share"),
    path("decks/<int:deck_id>/archive/", deck.archive, name="archive"),
    path("decks/<int:deck_id>/delete/", deck.delete, name="delete"),
    path("decks/<int:deck_id>/fill/", deck.fill, name="fill"),
    path("decks/<int:deck_id>/draft/", drafting.draft, name="draft"),
    path("decks/<int:deck_id>/export/", deck.export, name="export"),
    path("decks/<int:deck_id>/import/", importing.import_cards, name="import"),
    path("decks/<int:deck_id>/preview/", trying.preview, name="preview"),
    path("decks/<int:deck_id>/print/", printing.print_set, name="print"),
    path("decks/<int:deck_id>/cards/add/", cards.add, name="add_card"),
    path("decks/<int:deck_id>/cards/undo/", cards.undo, name="undo"),
    path("decks/<int:deck_id>/cards/offers/", cards.offers, name="offers"),
    path("decks/<int:deck_id>/cards/<int:card_id>/", cards.show, name="card"),
    path("decks/<int:deck_id>/cards/<int:card_id>/edit/", cards.edit, name="edit_card"),
    path("decks/<int:deck_id>/cards/<int:card_id>/correct/", cards.correct, name="correct_card"),
    path("decks/<int:deck_id>/cards/<int:card_id>/remove/", cards.remove, name="remove_card"),
    path("decks/<int:deck_id>/cards/<int:card_id>/offers/", cards.offers, name="card_offers"),
]
