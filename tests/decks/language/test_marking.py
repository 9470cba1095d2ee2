"""What counts as right: punctuation, accents, capitals, and the other country's spelling."""

import pytest

from decks.spelling import REMINDERS, differences, judge, same_spelling


def pairs(text):
    return [tuple(pair.replace("_", " ").split("/")) for pair in text.split()]


@pytest.mark.parametrize(
    ("target", "typed"),
    pairs("""volcano/volcano. volcano/“volcano!” volcano/'volcano' volcano/volcano' volcano/(volcano),
    volcano/'volcano.' volcano/volcano_. Mr./Mr Mr/Mr. a.m./a.m a.m./am U.S.A./USA dogs'/dogs’. dogs'/"dogs'"
    dogs'/'dogs'' dogs/'dogs' 'tis/’tis! well-known/well-known? café/cafe cafe/café résumé/resumé naïve/naive
    piñata/pinata déjà_vu/deja_vu jalapeño/jalapeno ?/?"""),
)
def test_right(target, typed):
    assert judge(target, typed).correct
    assert same_spelling(target, typed)
    assert differences(target, typed) == ((target, False),)


@pytest.mark.parametrize(
    ("target", "typed"),
    pairs("""dogs'/dogs dogs/dogs' dogs'/dog's 'tis/tis well-known/wellknown well-known/well_known
    volcano/vol.cano am/a.m. café/cafè año/ano thé/the école/ecole 50%/50 volcano/... ?/!"""),
)
def test_wrong(target, typed):
    assert not judge(target, typed).correct
    assert not same_spelling(target, typed)
    assert any(differs for _, differs in differences(target, typed))


def test_punctuation_round_a_miss_is_ignored_too():
    assert judge("knight", "night.").kind == "twin"
    assert judge("dogs'", "dogs.").kind == "apostrophe"
    assert differences("Mrs.", "Mis") == (("M", False), ("r", True), ("s.", False))


@pytest.mark.parametrize(
    ("reminder", "examples"),
    [
        ("capital", "Monday/monday I/i I'm/i'm March/march Mr./mr United_States/united_states Zorp/zorp"),
        ("accent", "café/cafe résumé/resumé"),
        ("", "Monday/Monday monday/Monday Apple/apple NIGHT/night café/café cafe/café Don't/don't"),
    ],
)
def test_reminders(reminder, examples):
    for target, typed in pairs(examples):
        verdict = judge(target, typed)
        assert (verdict.correct, verdict.reminder) == (True, reminder), target
    assert (reminder in REMINDERS) == bool(reminder)


@pytest.mark.parametrize(
    ("british", "american"),
    pairs("""colour/color grey/gray mum/mom centre/center travelled/traveled realise/realize practise/practice
    favourite/favorite defence/defense pyjamas/pajamas jewellery/jewelry learnt/learned tyre/tire
    neighbour's/neighbor's grey-haired/gray-haired aeroplane/airplane catalogue/catalog cheque/check"""),
)
def test_the_other_country_in_both_directions(british, american):
    for verdict in (
        judge(british, american, accent="uk"),
        judge(british, american),
        judge(american, british),
    ):
        assert (verdict.correct, verdict.kind, verdict.pattern) == (False, "other_country", "")


def test_look_alikes_are_not_the_other_country():
    for target, typed in pairs("four/for surprise/surprize story/storey filled/filed colour/coler hour/hor"):
        assert judge(target, typed).kind != "other_country", target


def test_two_british_words_are_twins_in_britain():
    assert judge("practice", "practise", accent="uk").kind == "twin"
    assert judge("practise", "practice", ["practice"], "uk").kind == "twin"
