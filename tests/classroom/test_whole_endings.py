"""A rule is not broken across lines in the middle of an ending."""

from django.template import Context, Template


def test_endings_are_kept_whole_and_the_rest_stays_text():
    shown = Template("{{ rule|whole_endings }}").render(Context({"rule": "Give <b>x-ray -ed or -er."}))
    assert shown == (
        'Give &lt;b&gt;x-ray <span class="unbroken">-ed</span> or <span class="unbroken">-er.</span>'
    )
