"""A region is a value with a template. Equal values look the same, so each is drawn once."""

from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple, TypeAlias

from django.utils.safestring import SafeString, mark_safe
from msgspec import Struct
from msgspec.structs import asdict

from classroom.play.rooms import Room
from classroom.templatetags import ui


class Region(Struct, frozen=True):
    template: str


class Listing(Region, frozen=True):
    """Its rows go where its template says `<!--rows-->`. Only those that change are drawn again."""

    rows: tuple[Region, ...]


Regions: TypeAlias = dict[str, Region]


class Drawn(NamedTuple):
    digest: str
    html: SafeString


def _render(region: Region) -> str:
    fields = asdict(region)
    if not isinstance(region, Listing):
        return ui.render(region.template, fields)
    rows = "".join(map(_row, fields.pop("rows")))
    return ui.piece(region.template, **fields).replace("<!--rows-->", rows)


_row = lru_cache(maxsize=8192)(_render)


@lru_cache(maxsize=1024)
def draw(region: Region) -> Drawn:
    html = _render(region) if region.template else ""
    return Drawn(blake2b(html.encode(), digest_size=6).hexdigest(), mark_safe(html))


NOTHING = Region("")


class Screen:
    """One person's open page. Making one is the access check: see `access.screen_for`."""

    # When one of these topics is announced, access is checked again.
    topics: tuple[str, ...] = ()
    session_id: int | None = None
    # The player who counts as present while this is open.
    player_id: int | None = None

    def regions(self, room: Room) -> Regions:
        raise NotImplementedError

    def after_move(self, room: Room, table_id: int) -> Regions:
        """The regions that a move at this table may have changed."""
        return self.regions(room)

    def after_attempt(self, room: Room) -> Regions:
        return {}
