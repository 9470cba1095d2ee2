// Reads text aloud, or plays the server's recording of it. See `hear` in templatetags/ui.py.
import { toast } from "./requests.js";
import { bestVoice, synth, voiceOnceLoaded } from "./voices.js";

const VOICE_RATE = { usual: 0.9, slow: 0.6 };
const RECORDING_RATE = { usual: 1, slow: 0.7 };
// One element for every recording, because iOS lets only an element that has played in a tap play by itself.
const player = new Audio();
let latest = 0;
let isUnlocked = false;

export function hush() {
  latest += 1;
  if (synth?.speaking || synth?.pending) synth.cancel();
  player.pause();
}

// Resolves to false if there is no way to say it. With a voice at hand it starts at once, inside the tap.
export async function say(text, { audio = "", pace = "usual" } = {}) {
  hush();
  const turn = latest;
  if (audio) {
    Object.assign(player, { src: audio, playbackRate: RECORDING_RATE[pace], defaultPlaybackRate: RECORDING_RATE[pace] });
    try {
      await player.play();
      return true;
    } catch (error) {
      if (["AbortError", "NotAllowedError"].includes(error.name)) return true;
    }
  }
  const voice = bestVoice() ?? (await voiceOnceLoaded());
  if (!voice || !text) return false;
  if (turn === latest) {
    const utterance = new SpeechSynthesisUtterance(text.replace(/_+/g, " blank "));
    synth.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: VOICE_RATE[pace] }));
  }
  return true;
}

// iOS lets a page speak by itself only once it has spoken during a tap, so the first tap says nothing aloud.
export function unlock() {
  if (isUnlocked) return;
  isUnlocked = true;
  if (!synth?.speaking) synth?.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
  if (player.paused) player.load();
}

async function hear(button, quietly = false) {
  const text = button.dataset.hear || button.closest("[data-spoken]")?.innerText;
  if (!(await say(text, { audio: button.dataset.audio })) && !quietly) toast(button.dataset.silent);
}

// For students who have "read aloud" on. A browser that blocks autoplay leaves it to their tap.
export function readAloud(root) {
  const button = "readAloud" in document.body.dataset && root.querySelector("[data-hear]");
  if (button) hear(button, true);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-hear]");
  const willSpeakLater = button ? !bestVoice() || button.dataset.audio : "readAloud" in document.body.dataset;
  if (willSpeakLater) unlock();
  if (button) hear(button);
});
document.addEventListener("htmx:afterSettle", (event) => readAloud(event.target));
window.addEventListener("load", () => readAloud(document));
