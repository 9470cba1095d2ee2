"""Reading the HTML that a screen was sent. Patterns cost the driver far less than a parser would."""

import html
import json
import math
import re
from typing import NamedTuple

from decks.cards import Cue
from decks.safety import is_rude_answer

# The phases of both games, each in the order of its own round.
PHASES = ("draw", "answer", "approve", "link", "guess", "reveal", "challenge", "talk")
NOT_BEGUN, OVER = (0, 0), (math.inf, 0)
MISSPELT = {"answer": 0.1, "spell": 0.25}
# How often a student taps the first button, which is the one that plays and does not pass.
FIRST_BUTTON = 0.7
MOVE = 'hx-post="move/"'


def order(step):
    number, _dash, phase = step.partition("-")
    return int(number), PHASES.index(phase)


class Stage(NamedTuple):
    """The part of a student's screen that they play on. Its `key` never comes back once it has changed."""

    html: str = ""
    key: str = ""
    table: str = ""
    step: str = ""
    screen: str = ""
    detail: str = ""
    order: tuple = NOT_BEGUN
    has_move: bool = False

    @classmethod
    def read(cls, markup):
        key = html.unescape(found[1]) if (found := re.search(r'data-key="([^"]*)"', markup)) else ""
        if not key[:1].isdigit():
            return cls(markup, key, order=OVER if key == "ending" else NOT_BEGUN)
        table, step, screen, detail = key.split(" ", 3)
        # What is folded away only changes a word that is in already.
        markup = markup.partition("<details")[0]
        # Ready changes only a button, so the page's own key stays.
        has_move = MOVE in markup
        return cls(markup, f"{key} {has_move}", table, step, screen, detail.strip(), order(step), has_move)


def tile_order(tile):
    if found := re.search(r'"step": "([^"]+)"', tile):
        return order(found[1])
    return OVER if tile else NOT_BEGUN


def tile_awaits(tile, seat):
    return re.findall(r'<li class="(\w*)">', tile)[seat] in ("waiting", "stuck")


def strip_awaits(strip, seat):
    return f"seat-{seat} awaited" in strip


def own_seat(bar):
    return int(re.search(r"\bme-(\d)", bar)[1])


def rounds(bar):
    return int(re.search(r"Round \d+ of (\d+)", bar)[1])


def lists_attempt(results, name, typed):
    return f'{html.escape(name)}: <b translate="no">{html.escape(typed)}</b>' in results


def join_address(markup):
    return found[1] if (found := re.search(r'hx-post="([^"]+/join/)"', markup)) else None


def seconds_until_it_presses_itself(markup):
    return int(re.search(r"load delay:(\d+)ms", markup)[1]) / 1000


def chosen_options(page):
    """What a form's menus would send if nobody touched them."""
    chosen = {}
    for name, options in re.findall(r'<select name="(\w+)"(.*?)</select>', page, re.DOTALL):
        found = re.search(r'value="([^"]*)" selected', options) or re.search(r'value="([^"]*)"', options)
        chosen[name] = found[1]
    return chosen


def choose_move(stage, words, dice):
    """The fields of a move that this stage offers. `words` is what a student knows of the language."""
    if "<form" in stage.html:
        return _fill_in(stage, words, dice)
    shared = re.search(r"<div [^>]*hx-vals='(\{\"kind[^']+)'", stage.html)
    buttons = re.findall(rf'{MOVE} name="(\w+)" value="(\w+)"', stage.html)
    name, value = buttons[0] if dice.random() < FIRST_BUTTON else dice.choice(buttons)
    return {**(json.loads(shared[1]) if shared else {}), name: value}


def _fill_in(stage, words, dice):
    choices = {}
    for name, value in re.findall(r'<input type="(?:hidden|radio)" name="(\w+)" value="(\w*)"', stage.html):
        choices.setdefault(name, []).append(value)
    fields = {name: dice.choice(values) for name, values in choices.items()}
    if 'type="text"' in stage.html:
        cue = _cue(stage) if stage.screen == "answer" else None
        word = dice.choice(words["answers"][f"{cue.word} {cue.blank}"] if cue else _twins(stage, words))
        slip = word + word[-1]
        misspelt = len(word) > 3 and dice.random() < MISSPELT[fields["kind"]]
        # A slip can be rude by chance, and would be refused.
        fields["word"] = slip if misspelt and not (cue and is_rude_answer(cue, slip)) else word
    return fields


def _twins(stage, words):
    return words["twins"][html.unescape(re.search(r"sounds like (.+?)\.\s*</h1>", stage.html)[1])]


def _cue(stage):
    found = re.search(r'<p class="cue"[^>]*>([^<]*)<span.*?</span>([^<]*)</p>', stage.html, re.S)
    before, after = (side.strip() for side in found.groups())
    return Cue(html.unescape(before or after), "after" if before else "before")
