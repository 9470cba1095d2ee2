// Reads text aloud on a tap. See `hear` in templatetags/ui.py.
import { toast } from "./requests.js";

const synth = window.speechSynthesis;
let playing;
synth?.getVoices(); // Some browsers only start loading voices when first asked.

// Other voices send the text to their maker's servers.
function localVoice() {
  const english = (synth?.getVoices() ?? []).filter((voice) => voice.localService && voice.lang.startsWith("en"));
  const region = document.body.dataset.accent === "uk" ? "GB" : "US";
  const regional = english.filter((voice) => voice.lang.slice(3, 5) === region);
  return regional.find((voice) => voice.default) ?? regional[0] ?? english[0];
}

function speak(text) {
  const voice = localVoice();
  if (!voice) return false;
  const utterance = new SpeechSynthesisUtterance(text.replace(/_+/g, " blank "));
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
  synth.speak(utterance);
  return true;
}

async function hear(button, quietly = false) {
  synth?.cancel();
  playing?.pause();
  if (button.dataset.audio) {
    playing = new Audio(button.dataset.audio);
    try {
      return await playing.play();
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  const text = button.dataset.hear || button.closest("[data-spoken]")?.innerText;
  if (!(text && speak(text)) && !quietly) toast(button.dataset.silent);
}

// For students who have "read aloud" on. A browser that blocks autoplay leaves it to their tap.
export function readAloud(root) {
  const button = "readAloud" in document.body.dataset && root.querySelector("[data-hear]");
  if (button) hear(button, true);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-hear]");
  if (button) hear(button);
});
document.addEventListener("htmx:afterSettle", (event) => readAloud(event.target));
window.addEventListener("load", () => readAloud(document));
