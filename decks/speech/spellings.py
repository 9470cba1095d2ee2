"""The ways in which English spells each sound. Model-written.

A spelling may have look-arounds and anchors, which say where it can stand. `~` marks one that is used only
when no usual one fits.
"""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

_C = "[b-df-hj-np-tv-z]"

_SPELLINGS = {
    "OH": "o a au ou",
    "AA": "o a ah aa au aw awe(?!d) augh ough ea(?=r) ow(?=l) oh ~oa ~ou ~eau",
    "AE": "a au ~ai ~ah ~aa ~eah",
    "AH": "a e i o u y ou oo oe(?=s) ah$ uh ~ai ~ia ~io ~eo ~ie ~ei ~oi ~ea ~au ~ua ~ui ~ae ~eu ~iou"
    " ~eou ~ough ~ay ~oa ~eau ~ee",
    "AO": "o a au aw augh ough oa ou oo(?=r) awe(?!d) ~ah ~eo ~uo",
    "AW": "ou ow ough au ~ao",
    "AY": "i y igh ie ye(?!d) eigh eye uy ei ai ~ay ~aye ~ey ~ia ~ae ~oy",
    "EH": "e ea a ai ei ay ey(?=[r']) ie ~eo ~ae ~aye ~eh ~oe ~ah",
    "ER": "er ir ur or ar yr ear our eur err urr irr orr arr ere$ ere(?=n') ure(?=$|[slmf]) re ~r ~ier ~ior"
    " ~iar ~oar ~yrrh ~ire ~aur ~oir ~rr ~ro(?=n) ~olo ~ore ~urre ~'re ~oor ~are",
    "EY": "a ai ay ei ey eigh aigh ea e ae ~ee ~et(?=$|s$|ed$|ing$) ~au ~er$ ~eh ~ez",
    "IH": "i y e a ui ea(?=[rl]) ee ie ei ~ai ~ia ~ey ~ae ~ou",
    "IY": "e ee ea ie ei ey y i eo(?=p) ay ae oe ~eigh ~oy ~ix$",
    "OW": "o oa ow oe ou ough oh eau ew owe(?!d) ~oo ~au ~ot(?=s?$) ~eo ~aoh",
    "OY": "oi oy ~uoy ~aw",
    "UH": "oo u oul(?=d) ou o ~eu",
    "UW": "oo u ew ue ui ou o oe ough eu ~ieu ~ooh ~eau ~ioux ~oeu ~w",
    "B": "b bb", "CH": "ch tch t(?=[ue]) ti(?=[aoe]) ~c ~cc ~te(?=o) ~t ~cz ~ci ~si ~tsch",
    "D": "d dd (?<![eiu])ed(?=$|ly$|ness$) ~t ~tt", "DH": "th",
    "F": "f ff ph gh ~pph ~v", "G": "g gg gh gu(?=[aeiy]) gue(?=s?$|ly)", "HH": "h wh ~j",
    "JH": "j g dge(?!d) dg dj d(?=u) ge(?=[oa]) gi(?=[oa]) gg ~di ~ch ~d ~de",
    "K": "c k ck ch cc q que(?=s?$) ~qu ~cq ~kk ~kh ~cqu ~cch ~x ~g",
    "L": "l ll", "M": "m mm mb mn ~gm",
    "N": "n nn (?<!c)kn (?<!n)gn ^pn ~mn", "NG": "ng n(?=[kcgqx]) ~ngue ~n",
    "P": "p pp ~ph ~b", "R": "r rr wr rh ~rrh ~l",
    "S": "s ss c sc(?=[eiyl]) ^ps ~z ~sch ~cc ~zz",
    "SH": "sh ch ti(?=[aeou]) ci(?=[aeou]) si(?=[aeo]) ssi(?=[aeo]) sci(?=[aeo]) ce(?=[ao]) shi(?=o) sch"
    " ~s ~ss ~c ~t ~sc ~se ~che(?=s?$) ~chs",
    "T": "t tt ed(?=$|ly$|ness$) ~th ~d ~z", "TH": "th ~h", "V": "v vv ~f ~ph ~w",
    "W": "w wh u ~o ~ou ~ju", "Y": "y i ~j ~ll ~e", "Z": "z zz s ss ^x ~cz ~ts ~c",
    "ZH": "s si(?=[aoe]) g z j ~ti ~zi ~ge(?=o) ~sh",
    # Letters that spell more than one sound, and cannot be divided between them.
    "K S": "x xc(?=[eiy]) ~xx", "G Z": "x", "K SH": "x xi(?=o)", "G ZH": "x", "K Z": "~x",
    "Y UW": "u ew ue eu eau iew ~ewe ~ieu ~ut$ ~ueue ~ugh ~ui", "Y AH": "u", "Y UH": "u eu",
    "Y ER": "ur ure(?!d)", "UW W": "~u", "AH W": "~u", "Y AH W": "~u", "Y UW W": "~u",
    "W AH": "o(?=n)", "W AA": "~oi ~ois", "W AY": "~oi", "N Y": "~n ~gn", "T S": "zz ~z",
    "AH L": f"(?<={_C})le (?<={_C})l(?=[iy]|e[rd]) ~l ~ll", "AH M": "~m", "AH N": "~n",
    "IH Z": "~s", "AH Z": "~s",
    "M P": "~m", "N T": "~n", "NG K": "~ng", "AY ER": "~ir",
    # Silent letters.
    "": f"(?<={_C})e ' (?<=[aou])l(?=[kmfvd]) (?<=[sf])t(?=en|l|m) b(?=t) h (?<=[st])w (?<=i)s(?=l) ~gh"
    " ~a ~e ~i ~o ~u ~t ~d ~p ~s ~c ~g ~w ~th ~ch ~l ~k ~n ~r ~b ~y ~ue ~ou",
}  # fmt: skip
_PLACE = re.compile(r"\(\?[^)]*\)|[$^~]")


class Spelling(NamedTuple):
    letters: str
    # Without stress.
    sounds: tuple[str, ...]
    is_usual: bool
    # Matches where the spelling may stand. None if it may stand anywhere.
    place: re.Pattern[str] | None


@cache
def spellings() -> dict[str, list[Spelling]]:
    """By their letters."""
    found = defaultdict(list)
    for sounds, entries in _SPELLINGS.items():
        for entry in entries.split():
            pattern, letters = entry.removeprefix("~"), _PLACE.sub("", entry)
            place = None if pattern == letters else re.compile(pattern)
            found[letters].append(Spelling(letters, tuple(sounds.split()), pattern == entry, place))
    return dict(found)


@cache
def usual_spellings(sounds: tuple[str, ...]) -> frozenset[str]:
    every = (spelling for group in spellings().values() for spelling in group)
    return frozenset(one.letters for one in every if one.sounds == sounds and one.is_usual)
