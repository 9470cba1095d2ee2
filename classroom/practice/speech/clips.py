"""The cache of spoken text. One background thread fills it, so that requests never do the speaking."""

import json
import logging
import re
import threading
import uuid
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.utils.crypto import salted_hmac

from classroom.practice.speech import voices

LONGEST_TEXT = 800
LONGEST_WAIT_SECONDS = 4.0
MOST_QUEUED = 64
MOST_CACHED_BYTES = 500 * 1024 * 1024

logger = logging.getLogger(__name__)
_speaker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="speech")
_queued: dict[Path, Future[None]] = {}
_queue_lock = threading.Lock()
# Held by the one request that may wait for a clip.
_waiting = threading.Lock()


@dataclass(frozen=True)
class Clip:
    model: Path
    text: str

    @property
    def key(self) -> str:
        """Without the site's key, nobody can try words against it."""
        return salted_hmac("speech", f"{self.model.name}\n{self.text}", algorithm="sha256").hexdigest()[:32]

    @property
    def file(self) -> Path:
        return _folder() / f"{self.key}.wav"


def clip_for(text: str, accent: str) -> Clip | None:
    model = voices.voice_for(accent)
    text = " ".join(re.sub("_+", " blank ", text).split())
    return Clip(model, text) if model and 0 < len(text) <= LONGEST_TEXT else None


def publish(text: str, accent: str) -> str:
    """The key under which any signed-in person may hear this text. Empty if it can't be spoken."""
    if not (clip := clip_for(text, accent)):
        return ""
    script = _folder() / f"{clip.key}.json"
    try:
        if not script.exists():
            part = _scratch_file()
            part.write_text(json.dumps([clip.text, accent]), encoding="utf-8")
            part.replace(script)
    except OSError:
        return ""
    return clip.key


def published(key: str) -> Clip | None:
    try:
        text, accent = json.loads((_folder() / f"{uuid.UUID(key).hex}.json").read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return None
    return clip_for(text, accent)


def prepare(clip: Clip) -> Future[None] | None:
    """Start making the clip, unless it is made already or too many are waiting."""
    file = clip.file
    with _queue_lock:
        if file not in _queued and len(_queued) < MOST_QUEUED and not file.exists():
            _queued[file] = _speaker.submit(_make, clip, file)
        return _queued.get(file)


def sound_of(clip: Clip) -> bytes | None:
    """The WAV file, or None if it is not to be had in time."""
    making = prepare(clip)
    if making and _waiting.acquire(blocking=False):
        try:
            wait([making], LONGEST_WAIT_SECONDS)
        finally:
            _waiting.release()
    try:
        return clip.file.read_bytes()
    except OSError:
        return None


def _make(clip: Clip, file: Path) -> None:
    try:
        part = _scratch_file()
        try:
            voices.speak(clip.model, clip.text, part)
            part.replace(file)
        finally:
            part.unlink(missing_ok=True)
        _trim(file.parent)
    except Exception as error:  # A damaged voice fails in many ways, and the browser's voice covers them all.
        logger.warning("The voice %s could not make a clip (%s).", clip.model.name, type(error).__name__)
    finally:
        with _queue_lock:
            del _queued[file]


def _trim(folder: Path) -> None:
    """Delete the oldest files beyond the limit. Another worker may be doing the same."""
    with suppress(FileNotFoundError):
        files = sorted(
            ((file.stat(), file) for file in folder.iterdir()), key=lambda one: -one[0].st_mtime_ns
        )
        total = 0
        for stat, file in files:
            total += stat.st_size
            if total > MOST_CACHED_BYTES:
                file.unlink()


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "speech"


def _scratch_file() -> Path:
    _folder().mkdir(exist_ok=True)
    return _folder() / f"{uuid.uuid4().hex}.part"
