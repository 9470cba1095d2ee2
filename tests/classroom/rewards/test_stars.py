from classroom.rewards.stars import MOST_REPEATABLE_A_DAY, earn_star


def test_a_piece_of_work_earns_once(student):
    for work in ("table:1", "table:1", "table:2"):
        earn_star(student.pk, work)
    assert student.stars.count() == 2


def test_only_a_few_sorts_of_repeatable_work_earn_in_a_day_and_set_work_always_does(student):
    for number in range(10):
        earn_star(student.pk, f"table:{number}", f"game:{number // 2}")
    assert student.stars.count() == MOST_REPEATABLE_A_DAY
    earn_star(student.pk, "test:1")
    assert student.stars.count() == MOST_REPEATABLE_A_DAY + 1
