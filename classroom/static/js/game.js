// A player's page: sending moves so that each counts once, and meeting each new phase.
import { applyVariables } from "./regions.js";
import { isOurs } from "./requests.js";
import { play } from "./sounds.js";
import { readAloud } from "./speech.js";

const RETRY_MS = 2000;
const stageRegion = document.querySelector('[data-region="stage"]');
// A move keeps its id until the server has answered, so a double tap or a resend counts once.
const unanswered = new WeakMap();
const retries = new WeakMap();

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.path !== "move/") return;
  clearTimeout(retries.get(detail.elt));
  if (!unanswered.has(detail.elt)) unanswered.set(detail.elt, newId());
  detail.parameters.id = unanswered.get(detail.elt);
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!isOurs(detail.xhr) || detail.xhr.status >= 500) return;
  unanswered.delete(detail.elt);
  if (detail.xhr.status === 422) detail.elt.querySelector("input[type=text]")?.focus();
});

document.addEventListener("request-lost", ({ target, detail }) => {
  if (!unanswered.has(target)) return;
  const values = Object.fromEntries(detail.requestConfig.formData);
  retries.set(target, setTimeout(() => target.isConnected && htmx.ajax("post", "move/", { source: target, values }), RETRY_MS));
});

function meetPhase() {
  const stage = stageRegion.firstElementChild;
  const heading = stage.querySelector("h1");
  const first = [...stage.querySelectorAll("[data-focus]")].find((element) => !element.closest("details"));
  window.scrollTo(0, 0);
  (first ?? heading).focus({ preventScroll: !first });
  // Focus on the heading is announced already.
  document.getElementById("announcer").textContent = first ? `${heading.textContent} ${stage.querySelector("#clue")?.textContent ?? ""}` : "";
  play(stage.dataset.sound, Number(stage.style.getPropertyValue("--turns")));
}

let focusBeforePause = stageRegion.querySelector(":focus");
document.addEventListener("focusin", ({ target }) => {
  if (stageRegion.contains(target)) focusBeforePause = target;
});

document.addEventListener("painted", ({ target, detail }) => {
  if (target === stageRegion && detail.isNew) {
    meetPhase();
    readAloud(stageRegion);
  } else if (target.querySelector(".nudge")) {
    play("nudge");
  } else if (document.activeElement === document.body && target.dataset.region !== "strip") {
    // What had the focus has gone, or was covered by a pause.
    (focusBeforePause?.isConnected ? focusBeforePause : stageRegion.querySelector("h1")).focus({ preventScroll: true });
  }
});

stageRegion.addEventListener("toggle", ({ target }) => target.open && target.querySelector("input[type=text]")?.focus(), true);

applyVariables(document);
meetPhase();
