"""Phrases that only one country says. Starter cues list both countries', and a draft is for one class."""

from decks.cards import Accent, Cue

# Model-written, from the starter cues. Spaces are left out, since a cue may make one word or two.
_BRITISH = """
    swimmingcostume shoppingtrolley fireengine carpark catflap applecrumble teatowel beachhut suncream
    postman postbox postcode ladybird petrolstation motorway pushchair mobilephone paddlingpool rockpool
    primaryschool orangesquash breadbin dinnerlady kitchenroll cupfinal jellybaby broadbean jacketpotato
    sweetshop wellingtonboots yorkshirepudding christmaspudding mincepie pencilpot footballpitch
    footballboots footballmatch fairycake fairylights rollerdisco sportshall sportsday headteacher netball
    netballcourt bouncycastle hairslide fishfingers windscreen woodlouse tigerprawn mousemat horseriding
    halfterm powercut trafficwarden pocketmoney sausagedog racingcar racingdriver skippingrope feltpen
    goalscorer breakfastclub summerholiday springonion mudkitchen mudguard backgarden frontgarden
    wallsocket paintpot waistcoat
"""
_AMERICAN = """
    shoppingcart firetruck paperairplane mailman mailbox ladybug gasstation cellphone kiddiepool restroom
    elementaryschool slumberparty reportcard orangesoda lunchlady cornchip corndog potatochip cornstarch
    candycorn candyjar grilledcheese mathteacher mathtest substituteteacher jumprope bathingsuit tattletale
    fishsticks windshield summervacation springbreak lightningbug eggplant crosswalk sidewalk zipcode
    quarterback soccerfield strawberryjelly jellysandwich jellyroll cookiesheet icepop checkmark
    frontyard rainboots animalcrackers
"""
_FOREIGN = {"us": frozenset(_BRITISH.split()), "uk": frozenset(_AMERICAN.split())}


def is_foreign(cue: Cue, answer: str, accent: Accent) -> bool:
    phrase = cue.word + answer if cue.blank == "after" else answer + cue.word
    return phrase.lower() in _FOREIGN[accent]
