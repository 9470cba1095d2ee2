"""Lift-off: a crew spells together to fly its rocket. L1 to L7 are in docs/games.md."""

from games.rules.liftoff import crew, moves, progress, sky, views
from games.rules.liftoff.state import HOUSE_RULES, MAX_SEATS, State
from games.rules.shared import Game
from games.rules.shared import gettext_noop as _

GAME = Game(
    key="liftoff",
    title=_("Lift-off"),
    blurb=_("Spell your own words to fly a rocket together."),
    art="rocket",
    leader_title="",
    deck_kinds=("words",),
    min_seats=1,
    max_seats=MAX_SEATS,
    usual_seats=4,
    usual_minutes=15,
    house_rules=HOUSE_RULES,
    rulings=(),
    idle_moves=("dont_know", "unheard", "cover", "land", "sort", "vote"),
    state_type=State,
    shortages=crew.shortages,
    start=crew.start,
    apply=moves.apply,
    step=progress.step,
    summary=progress.summary,
    view=views.view,
    knowledge=lambda state: None,
    slides=lambda state: (),
    strip=sky.rocket,
    ending=views.home,
    tile=sky.tile,
    projector=sky.star_map,
    own_words=True,
    has_computer_players=False,
    dealt=("chart", "new_planets", "words", "queues", "blocked"),
)
