from classroom.rewards.collection import add_find, finds
from tests.factories import ClassFactory


def test_a_class_keeps_each_find_once_in_the_order_found(school_class):
    for key in ("moss", "ice", "moss"):
        add_find(school_class.pk, key)
    assert finds(school_class.pk) == ["moss", "ice"]
    assert finds(ClassFactory().pk) == []
