"""Finding, loading and fetching Piper voices. Only `fetch` uses the network, and only a command calls it."""

import json
import os
import shutil
import wave
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings

REPOSITORY = "rhasspy/piper-voices"
LOCALES = {"us": "en_US", "uk": "en_GB"}
DEFAULT_VOICES = {"us": "en_US-ljspeech-medium", "uk": "en_GB-cori-high"}
# A little slower than the voices' own pace, for young listeners.
LENGTH_SCALE = 1.1


class VoiceError(Exception):
    """Says in a sentence what is wrong and what to do."""


@cache
def extra_installed() -> bool:
    return find_spec("piper") is not None


def voices_folder() -> Path:
    chosen = os.environ.get("HEARHERE_VOICES")
    return Path(chosen).expanduser() if chosen else Path(settings.DATA_DIR) / "voices"


def voice_for(accent: str) -> Path | None:
    """The first voice for this accent, by name, that has its settings file beside it."""
    if accent not in LOCALES or not extra_installed():
        return None
    try:
        models = sorted(voices_folder().glob(f"{LOCALES[accent]}-*.onnx"))
        return next((model for model in models if _config_of(model).is_file()), None)
    except OSError:
        return None


def fetch(accent: str) -> Path:
    """Copy the accent's default voice from the model hub into the voices folder."""
    from huggingface_hub import hf_hub_download

    name = DEFAULT_VOICES[accent]
    model = voices_folder() / f"{name}.onnx"
    try:
        model.parent.mkdir(parents=True, exist_ok=True)
        for file in (model, _config_of(model)):
            # A running server must never find half a voice.
            with TemporaryDirectory(dir=model.parent) as scratch:
                path = f"en/{name.replace('-', '/')}/{file.name}"
                shutil.move(hf_hub_download(REPOSITORY, path, local_dir=scratch), file)
    except Exception as error:  # The hub's client has no one error type across its versions.
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise VoiceError(
            f"The voice {name} could not be fetched ({cause}). Check the connection, or copy "
            f"{model.name} and {_config_of(model).name} into {model.parent} yourself."
        ) from error
    return model


def check(model: Path) -> None:
    try:
        _load(model)
    except Exception as error:  # Nor has the ONNX runtime.
        raise VoiceError(f"The voice {model} cannot be read. Delete it and try again.") from error


def speak(model: Path, text: str, file: Path) -> None:
    from piper import SynthesisConfig

    voice = _load(model)
    with wave.open(str(file), "wb") as wav:
        wav.setparams((1, 2, voice.config.sample_rate, 0, "NONE", ""))
        pause = bytes(2 * (voice.config.sample_rate // 3))
        # Piper reads what is in double brackets as phonemes.
        plain = text.replace("[", "(").replace("]", ")")
        for sentence in voice.synthesize(plain, SynthesisConfig(length_scale=LENGTH_SCALE)):
            wav.writeframes(sentence.audio_int16_bytes + pause)


@lru_cache(maxsize=len(LOCALES))
def _load(model: Path) -> Any:
    import onnxruntime  # type: ignore[import-untyped, import-not-found, unused-ignore]
    from piper import PiperConfig, PiperVoice

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # By default it takes every core from the games, and keeps the memory of its longest sentence.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    config = PiperConfig.from_dict(json.loads(_config_of(model).read_text(encoding="utf-8")))
    session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    return PiperVoice(session=session, config=config)


def _config_of(model: Path) -> Path:
    return model.with_name(f"{model.name}.json")
