// Marks what a person sends, so that the server knows a repeat: see accounts/submissions.py.
import { isOurs } from "./requests.js";

const PATIENCE_MS = 4000;

const newMarker = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// An ordinary form leaves the page, so one marker serves them all. A reload sends it again.
const marker = Object.assign(document.createElement("input"), { type: "hidden", name: "submission" });
marker.value = newMarker();
let lastSent = { at: -Infinity };

// On the window, to come after every listener that may keep the form from being sent.
window.addEventListener("submit", (event) => {
  const { target: form, submitter, timeStamp: at } = event;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  form.append(marker);
  const contents = String(new URLSearchParams(new FormData(form)));
  const isSame = form === lastSent.form && submitter === lastSent.submitter && contents === lastSent.contents;
  // The next page is on its way. After a sign-in, this one's token is already out of date.
  if (isSame && at - lastSent.at < PATIENCE_MS) event.preventDefault();
  else lastSent = { form, submitter, contents, at };
});

// With htmx the page stays, so a control keeps its marker only until the server has answered.
const unanswered = new WeakMap();

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const isPressed = ["click", "submit"].includes(detail.triggeringEvent?.type);
  // A move has an id of its own.
  if (detail.verb !== "post" || !isPressed || detail.path.endsWith("move/")) return;
  if (!unanswered.has(detail.elt)) unanswered.set(detail.elt, newMarker());
  detail.headers["X-Submission"] = unanswered.get(detail.elt);
});

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (isOurs(detail.xhr)) unanswered.delete(detail.elt);
});
