// Says each word to be spelled, by itself once the student has tapped anything. See practice/question.html,
// and games/liftoff/spell.html.
import { hush, say, unlock } from "./speech.js";
import { bestVoice, synth, voiceOnceLoaded } from "./voices.js";

// A tap on the last page counts in some browsers. Where it does not, the first word waits for Listen.
let hasTapped = navigator.userActivation?.hasBeenActive ?? false;

function showWhetherSilent(isSilent) {
  for (const element of document.querySelectorAll(".if-no-voice")) element.hidden = !isSilent;
  for (const element of document.querySelectorAll(".if-voice")) element.hidden = isSilent;
  if (isSilent) offerWayOut();
}

// With clues on screen it is kept back, or it would be a way to duck hard words.
function offerWayOut() {
  document.getElementById("unheard")?.removeAttribute("hidden");
}

const unsealed = (base64) => new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));

async function dictate(pace = "usual") {
  const { dictation, sealed, audio } = document.querySelector("[data-dictation]").dataset;
  const text = sealed ? unsealed(sealed) : dictation;
  showWhetherSilent(!(await say(text, { audio, pace })));
}

async function meetScreen() {
  const word = document.querySelector("[data-dictation]");
  if (!word) return;
  if (hasTapped || "readAloud" in document.body.dataset) return dictate();
  if (!word.dataset.audio) showWhetherSilent(!(await voiceOnceLoaded()));
}

for (const name of ["click", "keydown"]) {
  document.addEventListener(name, (event) => {
    const button = name === "click" && event.target.closest("[data-dictate]");
    hasTapped = true;
    unlock();
    if (button) {
      dictate(button.dataset.dictate ? "slow" : "usual");
      // A page cannot tell that the device is muted, but a child who keeps asking may be hearing nothing.
      if (button.parentElement.dataset.asked) offerWayOut();
      button.parentElement.dataset.asked = "yes";
      // A mouse or a finger is not moving through the page, so typing can start straight away.
      if (event.detail) document.querySelector(":is(#drill, .stage) [data-focus]")?.focus();
    }
  });
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "drill" && detail.shouldSwap) hush();
});
document.addEventListener("htmx:afterSettle", ({ target }) => target.id === "drill" && meetScreen());
document.addEventListener("painted", ({ target, detail }) => {
  if (target.dataset.region !== "stage" || !detail.isNew) return;
  // Reading aloud has begun on a screen with no word, and must not be cut off.
  if (!("readAloud" in document.body.dataset)) hush();
  meetScreen();
});
synth?.addEventListener?.("voiceschanged", () => bestVoice() && showWhetherSilent(false));
meetScreen();
