// Chooses the voice that reads aloud, from those on the device.
export const synth = window.speechSynthesis;

const LOADING_MS = 3000;
const ASK_AGAIN_MS = 100;
// Apple's joke and robot voices. Their names are translated, so their addresses are checked too.
const NOVELTY_NAMES = `Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good News|Hysterical|Jester|Organ
  |Pipe Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox`.replace(/\n */g, "");
const NOVELTY = new RegExp(`(^|\\.)(${NOVELTY_NAMES.replaceAll(" ", " ?")})\\b`, "i");
const ROBOTIC = /eloquence|espeak|^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;
const BEST = /premium|enhanced|natural|neural/i;
const USUAL = /^(Samantha|Daniel|Alex|Serena|Kate|Microsoft|Google|Chrome OS)/;

const matches = (pattern, voice) => pattern.test(voice.name ?? "") || pattern.test(voice.voiceURI ?? "");

// `voice.default` plays no part: WebKit sets it on every voice.
function merit(voice) {
  const region = document.body.dataset.accent === "uk" ? "GB" : "US";
  const isRegional = voice.lang.slice(3, 5).toUpperCase() === region;
  return 8 * !matches(ROBOTIC, voice) + 4 * isRegional + 2 * matches(BEST, voice) + matches(USUAL, voice);
}

// Only local ones: the others send the text to their maker's servers.
export function bestVoice() {
  const english = (synth?.getVoices() ?? []).filter((voice) => voice.localService && /^en\b|^en_/.test(voice.lang));
  return english.filter((voice) => !matches(NOVELTY, voice)).sort((a, b) => merit(b) - merit(a))[0];
}

// Voices may load some time after the page. Older Safari has no voiceschanged event, so this asks again.
export async function voiceOnceLoaded() {
  for (let waited = 0; synth && !bestVoice() && waited < LOADING_MS; waited += ASK_AGAIN_MS) {
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
  return bestVoice();
}

synth?.getVoices(); // Some browsers only start loading voices when first asked.
