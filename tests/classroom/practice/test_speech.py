import html
import io
import re
import sys
import threading
import wave
from array import array
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.template import Context, Template
from django.template.loader import render_to_string
from django.urls import reverse

from classroom.cli import main
from classroom.practice.speech import clips, voices
from decks.starter import starter_cards
from tests.classroom.practice.helpers import RECEIVE, current, drill_of
from tests.clients import client_for
from tests.factories import StudentFactory
from tests.programs import required

SOUND = bytes(range(100))


@pytest.fixture(autouse=True)
def idle_speaker(voices_folder):
    yield
    clips._speaker.submit(int).result()


@pytest.fixture
def damaged_voice(voices_folder, monkeypatch):
    monkeypatch.setattr(voices, "extra_installed", lambda: True)
    voices_folder.mkdir()
    for name in ("en_US-sample-low.onnx", "en_US-sample-low.onnx.json"):
        (voices_folder / name).write_text("{}")


@pytest.fixture
def spoken(damaged_voice, monkeypatch):
    """The texts given to a voice that always makes the same sound."""
    texts = []
    monkeypatch.setattr(
        voices, "speak", lambda model, text, file: texts.append(text) or file.write_bytes(SOUND)
    )
    return texts


def address(text, accent="us"):
    template = Template("{% load speech %}{% audio_address text accent %}")
    return template.render(Context({"text": text, "accent": accent}))


def question_page(device, drill):
    page = html.unescape(device.get(drill.get_absolute_url()).text)
    return page, re.search('data-audio="([^"]+)"', page)[1]


def test_without_a_voice_there_is_no_audio_and_the_teacher_is_told(student, device):
    question = current(drill_of(student, RECEIVE))
    assert address("Hello") == ""
    assert device.get(reverse("practice:question_sound", args=[question.pk])).status_code == 404
    assert "page’s source" in render_to_string(
        "practice/speech_notice.html", {"school_class": student.school_class}
    )


def test_a_voice_serves_only_its_own_accent_and_only_with_the_extra(spoken, school_class, monkeypatch):
    assert render_to_string("practice/speech_notice.html", {"school_class": school_class}).strip() == ""
    assert (bool(address("Hello")), address("Hello", "uk"), address("a" * 801)) == (True, "", "")
    monkeypatch.setattr(voices, "extra_installed", lambda: False)
    assert address("Hello") == ""


def test_with_a_voice_even_a_word_with_no_twin_stays_on_the_server(spoken, student, device):
    page, first = question_page(device, drill_of(student, RECEIVE))
    _page, second = question_page(device, drill_of(student, RECEIVE))
    assert "receive" not in page
    assert first != second
    assert device.get(first).content == device.get(second).content == SOUND
    assert spoken == ["Spell the word receive. Did you receive my letter? The word is receive."]
    assert client_for(StudentFactory(school_class=student.school_class)).get(first).status_code == 404
    assert client_for(None).get(first).status_code == 302


def test_published_text_needs_a_sign_in_and_its_address_tells_nothing(spoken, device, teacher, settings):
    url = address("Snow ___")
    assert re.fullmatch(r"/speech/[0-9a-f]{32}\.wav", url)
    assert client_for(None).get(url).status_code == 404
    assert device.get(url).content == client_for(teacher).get(url).content == SOUND
    assert spoken == ["Snow blank"]
    assert [device.get(f"/speech/{key}.wav").status_code for key in ("0" * 32, "nonsense")] == [404, 404]
    settings.SECRET_KEY = "another school's key"
    assert address("Snow ___") != url


@pytest.mark.parametrize(
    ("asked", "status", "sent", "content"),
    [
        ("bytes=0-1", 206, "bytes 0-1/100", SOUND[:2]),
        ("bytes=90-", 206, "bytes 90-99/100", SOUND[90:]),
        ("bytes=-5", 206, "bytes 95-99/100", SOUND[95:]),
        ("bytes=0-999", 206, "bytes 0-99/100", SOUND),
        ("bytes=100-", 416, "bytes */100", b""),
        ("bytes=5-2", 200, None, SOUND),
        ("bytes=0-1,4-5", 200, None, SOUND),
        ("bytes=-", 200, None, SOUND),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_ranges(spoken, device, asked, status, sent, content):
    response = device.get(address("Hello"), headers={"Range": asked})
    assert (response.status_code, response.get("Content-Range"), response.content) == (status, sent, content)
    assert response["Content-Length"] == str(len(content))


def test_only_one_request_waits_for_a_slow_voice(damaged_voice, monkeypatch):
    go = threading.Event()
    monkeypatch.setattr(voices, "speak", lambda model, text, file: go.wait(60) and file.write_bytes(SOUND))
    monkeypatch.setattr(clips, "LONGEST_WAIT_SECONDS", 60)
    answered = threading.Semaphore(0)

    def request(text):
        sound = clips.sound_of(clips.clip_for(text, "us"))
        answered.release()
        return sound

    with ThreadPoolExecutor(4) as pool:
        requests = [pool.submit(request, text) for text in "abcd"]
        came_back_at_once = all(answered.acquire(timeout=10) for _request in range(3))
        go.set()
    assert came_back_at_once
    assert [request.result() for request in requests].count(SOUND) == 1


def test_a_damaged_voice_fails_cleanly(damaged_voice, student, device, capsys):
    _page, url = question_page(device, drill_of(student, RECEIVE))
    assert device.get(url).status_code == 503
    assert main(["voices", "--accent", "us"]) == 2
    assert "cannot be read" in capsys.readouterr().err


def test_the_cache_stays_within_its_limit(spoken, monkeypatch, tmp_path):
    monkeypatch.setattr(clips, "MOST_CACHED_BYTES", 250)
    for text in "abcde":
        clips.prepare(clips.clip_for(text, "us"))
    clips._speaker.submit(int).result()
    assert (len(spoken), len(list((tmp_path / "speech").iterdir()))) == (5, 2)


def test_the_command_can_prepare_the_starter_words(spoken, student, device, monkeypatch):
    monkeypatch.setattr(voices, "check", lambda model: None)
    monkeypatch.setattr(clips, "_trim", lambda folder: None)
    assert main(["voices", "--accent", "us", "--prepare"]) == 0
    prepared = len(spoken)
    _page, url = question_page(device, drill_of(student, starter_cards("homophones")[0]))
    assert (device.get(url).content, len(spoken)) == (SOUND, prepared)


def test_the_command_says_what_is_missing(monkeypatch, capsys):
    monkeypatch.setattr(voices, "extra_installed", lambda: False)
    assert main(["voices"]) == 2
    assert "speech extra" in capsys.readouterr().err


@pytest.mark.speech
def test_the_command_names_a_folder_that_it_cannot_use(voices_folder, capsys):
    required(voices.extra_installed(), "The speech extra")
    voices_folder.write_text("a file is in the way")
    assert main(["voices"]) == 2
    assert str(voices_folder) in capsys.readouterr().err


@pytest.mark.speech
@pytest.mark.parametrize("accent", ["us", "uk"])
def test_a_real_voice_speaks_the_word(accent, student, device, monkeypatch, pytestconfig):
    required(voices.extra_installed(), "The speech extra")
    monkeypatch.setenv("HEARHERE_VOICES", str(pytestconfig.cache.mkdir("voices")))
    required(main(["voices", "--accent", accent]) == 0, f"The {accent.upper()} voice")
    # Serving must need no model hub.
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    monkeypatch.setattr(clips, "LONGEST_WAIT_SECONDS", 120)
    student.school_class.accent = accent
    student.school_class.save()

    page, url = question_page(device, drill_of(student, RECEIVE))
    response = device.get(url)
    with wave.open(io.BytesIO(response.content)) as sound:
        seconds = sound.getnframes() / sound.getframerate()
        samples = array("h", sound.readframes(sound.getnframes()))
    assert 2.5 < seconds < 12
    assert sum(abs(sample) > 1000 for sample in samples) > len(samples) / 5
    assert b"receive" not in response.content + page.encode() + str(response.headers).encode()
