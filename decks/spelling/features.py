"""The spelling features, each with its rule and a five-minute lesson. Model-written.

A feature is what a teacher would give one lesson on. The keys are stable.
"""

from dataclasses import dataclass

from decks.translation import gettext
from decks.translation import gettext_noop as _


@dataclass(frozen=True)
class Feature:
    """Holds the English, and gives each line in the language in use when it is read."""

    # From 1, letter sounds, to 5, the endings that make new words.
    stage: int
    _label: str
    _examples: str
    _rule: str
    _steps: tuple[str, ...]

    @property
    def label(self) -> str:
        return gettext(self._label)

    @property
    def examples(self) -> str:
        return gettext(self._examples)

    @property
    def rule(self) -> str:
        """For the child."""
        return gettext(self._rule)

    @property
    def steps(self) -> tuple[str, ...]:
        """For the teacher of a small group."""
        return tuple(map(gettext, self._steps))


# In teaching order.
FEATURES: dict[str, Feature] = {
    "consonant": Feature(
        1,
        _("Consonants"),
        _("van, zip, jam"),
        _("Each consonant sound needs its own letter. Say the word slowly, and notice what your mouth does."),
        (
            _("Say fan and van with a hand on your throat. Which first sound buzzes?"),
            _("Say fan, van, sip, zip, ten and den. Students hold up the first letter of each."),
            _("Students tap out the sounds of van, zip and mud, and write one letter for each tap."),
            _("Dictate cat, kit and has. Note that /k/ is k before e or i, and that s can say /z/."),
        ),
    ),
    "short_vowel": Feature(
        1,
        _("Short vowels"),
        _("cat, bed, pig, hot, sun"),
        _(
            "A short vowel sound is usually just one letter: a in cat, e in bed, i in pig, o in hot, u in "
            "sun."
        ),
        (
            _(
                "Give each vowel a key word: apple, edge, itch, octopus, up. Stretch each first sound "
                "together."
            ),
            _("Say bad, bed, bid and bud. Students stretch the middle sound and point to its key word."),
            _("Sort the words by their vowel, and read each column aloud."),
            _("Dictate a chain that changes one vowel at a time: pan, pen, pin, pun."),
        ),
    ),
    "reversal": Feature(
        1,
        _("b, d, p and q"),
        _("b or d, p or q"),
        _("The letters b, d, p and q look alike. In the word bed, the b comes first and the d comes last."),
        (
            _("Write bed, and draw a bed over it: the two tall sticks are its ends."),
            _("Work on one letter only. Students trace it large while saying its sound, then find its key."),
            _("Say big, dig, bad and dab. Students point to b or d for each sound that they hear."),
            _("Dictate three words. Students check each b and d against bed."),
        ),
    ),
    "digraph": Feature(
        1,
        _("Digraphs"),
        _("sh, ch, th, wh, ng, ph"),
        _("Sometimes two letters make one sound, like sh in ship and th in with. Write both letters."),
        (
            _("Tap out ship: three sounds, but four letters. Put sh in one sound box."),
            _(
                "Say ship, chip, thin and fin. Students watch your mouth, and show the letters for the first "
                "sound."
            ),
            _("Sort the words by digraph, and underline the two letters in each."),
            _("Dictate three new words into sound boxes, with a digraph sharing one box."),
        ),
    ),
    "blend": Feature(
        1,
        _("Blends"),
        _("st, tr, str, nd, mp"),
        _(
            "In a blend, consonants sit side by side and you can hear each one. Write a letter for every "
            "sound."
        ),
        (
            _("Say wet and went, then sip and slip. What was added?"),
            _(
                "Students push a counter for each sound in stop, jump and strap. For n and m, they hold "
                "their noses to feel it."
            ),
            _("Build a chain with tiles: top, stop, step, stem."),
            _("Dictate three new words. Students count the sounds on their fingers before they write."),
        ),
    ),
    "short_vowel_marker": Feature(
        2,
        _("ck, tch, dge, ll"),
        _("ck, tch, dge, ff, ll, ss, zz"),
        _(
            "Straight after a short vowel, use the longer spelling: duck, catch, badge, bell. A few words, "
            "like much and bus, don't."
        ),
        (
            _("Write back, bank and beak. Ask what comes just before the /k/ in each."),
            _(
                "Do the same with catch, lunch and coach. Agree on the rule: the longer spelling follows a "
                "short vowel."
            ),
            _("Sort the words by their ending, and mark each short vowel."),
            _("Dictate stick, milk, fetch and bench. Students say why they chose each ending."),
        ),
    ),
    "final_e": Feature(
        2,
        _("Silent e"),
        _("a_e, i_e, o_e, u_e"),
        _(
            "A silent e can make the vowel before it long: hop turns into hope. Some words, like have and "
            "house, just end in e."
        ),
        (
            _("Write cap, kit and hop. Add an e to each, and have students read the new word."),
            _("Draw an arc from each e back to the vowel that it changes."),
            _("Sort the words by their vowel, and read each column aloud."),
            _("Dictate plan, plane, slid and slide. Students say short or long before they write."),
        ),
    ),
    "long_vowel": Feature(
        2,
        _("One-letter long vowels"),
        _("he, paper, find, cold"),
        _(
            "One vowel letter can be long all by itself: at the end of a syllable (he, pa-per), or in words "
            "like find and cold."
        ),
        (
            _("Write me, go and hi. Close each with a consonant (met, got, hit), and hear the vowel change."),
            _("Clap paper, tiger and robot. Cut each after its first vowel, and read the parts."),
            _("Sort the words by their long vowel. Set aside any like find and cold, and list their rhymes."),
            _("Dictate three new words, a syllable at a time."),
        ),
    ),
    "final_y": Feature(
        2,
        _("Final y"),
        _("happy, cry"),
        _("A long e or long i sound at the end of a word is often spelled y, as in happy and cry."),
        (
            _("Write cry, fly, happy and baby. Ask what the y says in each."),
            _("Clap the words. In one syllable y is usually long i, and in two it is usually long e."),
            _("Sort the words by the sound of their y."),
            _("Dictate dry, funny, sky and windy. Students underline the last letter."),
        ),
    ),
    "vowel_team": Feature(
        2,
        _("Vowel teams"),
        _("ai, ea, oa, igh"),
        _("Two or more letters can team up to spell one vowel sound, like ai in rain and igh in night."),
        (
            _("Choose one sound. Write a key word for each of its spellings, such as rain and day."),
            _("Sort the words by their team, and underline it in each."),
            _("Ask where each team comes in a word: ai and oa in the middle, ay and ow mostly at the end."),
            _("Dictate three new words. Students try two spellings, and choose the one that looks right."),
        ),
    ),
    "r_controlled": Feature(
        2,
        _("Vowels with r"),
        _("ar, or, er, ir, ur, air, ear"),
        _(
            "An r changes the vowel before it, as in car and fork. Er, ir and ur sound the same, so learn "
            "which one each word has."
        ),
        (
            _("Read cat and cart, then bid and bird. Ask what the r does to the vowel."),
            _("Write her, bird and turn: one sound, three spellings, and the vowel always before the r."),
            _("Sort the words by their spelling, and make up a sentence from one column."),
            _("Dictate three words. Students name the key word that each one goes with."),
        ),
    ),
    "other_vowel": Feature(
        2,
        _("oi, ou, aw, oo"),
        _("oi, oy, ou, ow, aw, au, oo"),
        _(
            "Some vowel sounds are neither short nor long. Oi, ou and au usually come inside a word, and oy, "
            "ow and aw at the end."
        ),
        (
            _("Write coin and boy, then loud and cow. Say them, and find the letters for the shared sound."),
            _("Sort the words by their spelling, and ask where in the word each one comes."),
            _("Point out that ow and aw also come before a last n or l: down, owl, lawn, crawl."),
            _("Dictate three new words. Students say where the sound comes before they write."),
        ),
    ),
    "unusual_vowel": Feature(
        2,
        _("Unexpected vowels"),
        _("love, want, gym"),
        _(
            "Sometimes a vowel letter has an unexpected sound: o in love, a in want, y in gym. Learn that "
            "part by heart."
        ),
        (
            _("Tap out love and want. Mark the one letter in each that is not what you would expect."),
            _("Collect words that share it: love, come, mother; want, wash, swan; gym, myth."),
            _("Say each word as it is spelled, and then as it really sounds."),
            _("Students look, cover and write three of the words, and check the marked letter."),
        ),
    ),
    "plural": Feature(
        2,
        _("-s and -es"),
        _("dogs, foxes, leaves"),
        _("Add -s, even when it sounds like /z/. After s, x, z, ch or sh, add -es."),
        (
            _("Say cats and dogs. The endings sound different, but both are spelled -s."),
            _("Clap fox and foxes, then wish and wishes. The extra beat is spelled -es."),
            _("Sort the words by their ending, and underline the last letters of each base word."),
            _("Dictate bells, lunches and buses. Students write the base word first."),
        ),
    ),
    "past_ed": Feature(
        2,
        _("Past tense -ed"),
        _("jumped, played, wanted"),
        _(
            "The ending that means it already happened is spelled -ed, whether it sounds like /t/, /d/ or "
            "/id/."
        ),
        (
            _("Say: today I jump, yesterday I jumped. Do the same with play and want."),
            _("Sort the words by the sound of their ending. Ask what is the same in every column."),
            _("Compare missed and mist. Only a word with a base word inside it takes -ed."),
            _("Dictate three new words. Students say the base word, write it, and add -ed."),
        ),
    ),
    "ing_ending": Feature(
        2,
        _("Ending -ing"),
        _("jumping, playing"),
        _("The ending in jumping and playing is always spelled -ing, however quickly we say it."),
        (
            _("Mime an action, and have students name it: jumping, reading, eating."),
            _("Write each as a word sum, such as jump + ing, and box the ending."),
            _("Say the words quickly and then carefully. The spelling stays the same."),
            _("Dictate three new words. Students write the base word, and add -ing."),
        ),
    ),
    "soft_c_g": Feature(
        3,
        _("Soft c and g"),
        _("city, face, giant, page"),
        _("Before e, i or y, the letter c sounds like /s/, and g often sounds like /j/."),
        (
            _("Read cat, cot, city and face. Underline the letter after each c, and ask what they notice."),
            _("Do the same with gate, giant and page. Mention get and give, which keep the hard sound."),
            _("Sort the words, and ring the e, i or y that makes each one soft."),
            _("Dictate three new words. Students check the letter after each c or g."),
        ),
    ),
    "silent_letter": Feature(
        3,
        _("Silent letters"),
        _("kn, wr, mb, gn"),
        _("Some words have a letter that you write but don't hear, like k in knife and b in thumb."),
        (
            _("Write knee, write and thumb. Students say each, and ring the letter that they can't hear."),
            _("Sort the words by their silent letter, and notice which letter it stands beside."),
            _("Say each word as it is spelled, or find a relative in which it is heard: sign, signal."),
            _("Students look, cover and write three of the words."),
        ),
    ),
    "apostrophe": Feature(
        3,
        _("Apostrophes"),
        _("didn't, we'll, Sam's"),
        _(
            "An apostrophe stands where letters were left out (did not, didn't), or shows who something "
            "belongs to (Sam's hat)."
        ),
        (
            _("Build did not from tiles. Take out the o, and put an apostrophe in its place."),
            _("Students do the same with we will and they are, and name the letters that went."),
            _("Compare two dogs with the dog's bowl. Only belonging needs an apostrophe."),
            _("Say three long forms. Students write the short ones."),
        ),
    ),
    "homophone": Feature(
        3,
        _("Homophones"),
        _("flour, flower"),
        _(
            "Some words sound the same but have different spellings. Think about the meaning to choose the "
            "right one."
        ),
        (
            _("Write a pair side by side. Students sketch what each one means."),
            _("Underline the letters that differ, and find a hook for one: you hear with your ear."),
            _("Say sentences that use the words. Students point to the spelling that fits."),
            _("Students write one sentence that uses both."),
        ),
    ),
    "suffix_double": Feature(
        3,
        _("Doubling before endings"),
        _("swimming, stopped, bigger"),
        _(
            "If a word ends in one short, stressed vowel and one consonant, double the consonant before "
            "-ing, -ed or -er."
        ),
        (
            _("Write hopping and hoping. Read both, and find the base word of each."),
            _("Check hop, jump and rain: one syllable, one vowel, one consonant after it? Only then double."),
            _("Sort the words into double and just add, and say why for each."),
            _("Dictate three new words. Students write the sum first: swim + m + ing."),
        ),
    ),
    "suffix_drop_e": Feature(
        3,
        _("Dropping the e"),
        _("making, hopeful"),
        _(
            "Drop a silent e before an ending that starts with a vowel (making). Keep it before a consonant "
            "(hopeful)."
        ),
        (
            _("Write hope on a card. Slide -ing over its e, then set -ful beside it."),
            _("Ask what each ending starts with. A vowel takes the place of the e."),
            _("Sort the words into drop the e and keep the e, and name each base word."),
            _("Dictate three new words. Students write the base word first, and cross out the e if it goes."),
        ),
    ),
    "suffix_y_to_i": Feature(
        3,
        _("Changing y to i"),
        _("babies, cried, happiness"),
        _(
            "If a word ends in a consonant and y, change the y to i before an ending. Keep the y before "
            "-ing, or after a vowel."
        ),
        (
            _("Write cry and play. Ask what comes before each y."),
            _("Add -ed to both, and then -ing. Ask when the y changed."),
            _("Sort the words into change y to i and keep the y, and name each base word."),
            _("Dictate babies, monkeys, carried and carrying. Students write the base word first."),
        ),
    ),
    "middle_double": Feature(
        4,
        _("Double letters"),
        _("rabbit, dinner, finish"),
        _(
            "A consonant in the middle of a word is often doubled after a short vowel (dinner), but not "
            "after a long one (diner). Some words, like finish, have just one."
        ),
        (
            _("Read dinner and diner, then supper and super. Is the first vowel short or long?"),
            _(
                "Cut each word into syllables. The extra consonant closes the first one, and keeps its vowel "
                "short."
            ),
            _("Sort the words into double and single. List lemon and finish as words to remember."),
            _("Dictate three new words. Students say the first syllable before they write."),
        ),
    ),
    "final_syllable": Feature(
        4,
        _("-le, -el, -er, -or"),
        _("-le, -el, -al, -er, -or, -ar"),
        _(
            "The ends of little, camel and pedal sound alike. So do the ends of ladder, doctor and dollar. "
            "Most words use -le or -er."
        ),
        (
            _("Say little, camel and pedal. Ask whether listening can tell you the ending."),
            _("Sort the words by their ending. Which column would be the best guess?"),
            _("Say the words with rarer endings as they are spelled: doc-TOR, ped-AL."),
            _("Dictate three words. Students underline the ending, and check it against the sort."),
        ),
    ),
    "unstressed_vowel": Feature(
        4,
        _("Unstressed vowels"),
        _("separate, lemon, animal"),
        _(
            "In a weak beat, any vowel can sound like uh. Say the word the way it is spelled to help you "
            "remember: lem-ON."
        ),
        (
            _("Clap lemon and animal. Find the strong beat, and ring the vowels in the weak ones."),
            _("Say each word in a spelling voice, with every vowel clear."),
            _("Look for a relative in which the vowel is strong: relative and relate, definite and define."),
            _("Dictate three words. Students whisper each in their spelling voice as they write."),
        ),
    ),
    "prefix": Feature(
        4,
        _("Prefixes"),
        _("un-, re-, dis-, mis-"),
        _("A prefix goes on the front of a word, and neither part changes: dis + agree, mis + spell."),
        (
            _("Set cards for un, dis and mis before happy, agree and spell. Ask how each meaning changes."),
            _("Count the s's in disagree and misspell. There are two only when each part brings one."),
            _("Sort the words by their prefix, and cover it to find each base word."),
            _("Dictate three new words. Students write the sum, and then the word."),
        ),
    ),
    "suffix": Feature(
        5,
        _("Suffixes"),
        _("-ful, -ly, -ous, -able, -ture, -ent"),
        _(
            "A suffix keeps its spelling from word to word: -ful has one l, and the end of picture is -ture. "
            "Write the first part, then the whole suffix."
        ),
        (
            _("Write three words with the same suffix. Students box the part that they share."),
            _("Compare how it sounds with how it is spelled, and say what it does to the meaning."),
            _(
                "Sort the words by their suffix. For -able and -ible, ask whether a whole word is left "
                "without it."
            ),
            _("Dictate three new words. Students name the suffix before they write."),
        ),
    ),
    "shun": Feature(
        5,
        _("-tion, -sion, -cian"),
        _("-tion, -sion, -ssion, -cian"),
        _(
            "The ending that sounds like shun is usually -tion. It is -sion when it sounds like zhun, -ssion "
            "in words like discussion, and -cian for a person's job."
        ),
        (
            _(
                "Write act, confuse, discuss and music, and beside them action, confusion, discussion and "
                "musician."
            ),
            _("Underline the end of each base word. Ask how it tells you which ending to use."),
            _("Sort the words by their ending, and name a base word where there is one."),
            _("Dictate three new words. Students say the base word first."),
        ),
    ),
}
