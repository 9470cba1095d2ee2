// Putting a region's new drawing on the page without disturbing what the person is doing (C4).
import { prepareWordBoxes } from "./word-box.js";

// These belong to the person or to our scripts, not to the server.
const OWN_ATTRIBUTES = ["open", "style", "checked", "selected"];
const TYPED_IN = "textarea, input:not([type=hidden], [type=radio], [type=checkbox])";

const callbacks = {
  beforeNodeMorphed(old, fresh) {
    // Live.js keeps a countdown's text up to date.
    if (old.dataset?.due && fresh.dataset?.due) fresh.textContent = old.textContent;
    return !(old.classList?.contains("word-box") && fresh.classList?.contains("word-box"));
  },
  beforeAttributeUpdated(name, element) {
    return !OWN_ATTRIBUTES.includes(name) && !(name === "value" && element.matches(TYPED_IN));
  },
};

// An element whose data-key is gone is replaced, and takes its typing and choices with it.
function removeOutdated(region, fresh) {
  const keys = new Set([...fresh.querySelectorAll("[data-key]")].map(({ dataset }) => dataset.key));
  for (const element of region.querySelectorAll("[data-key]")) {
    if (!keys.has(element.dataset.key) && !element.closest(".word-box")) element.remove();
  }
}

// data-css="turn:3" becomes --turn, because the content security policy bars style attributes.
export function applyVariables(root) {
  for (const element of root.querySelectorAll("[data-css]")) {
    for (const pair of element.dataset.css.split(";")) element.style.setProperty(...`--${pair}`.split(":"));
  }
}

function regionNamed(name) {
  let region = document.querySelector(`[data-region="${name}"]`);
  const group = document.querySelector(`[data-group="${name.split("-")[0]}"]`);
  if (!region && group) {
    region = group.appendChild(document.createElement("div"));
    region.dataset.region = name;
  }
  return region;
}

export function paint(name, digest, html) {
  const region = regionNamed(name);
  if (!region || region.dataset.digest === digest) return;
  region.dataset.digest = digest;
  const before = region.firstElementChild;
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  removeOutdated(region, fresh);
  if (!region.firstElementChild || fresh.firstElementChild?.dataset.key !== before.dataset.key) {
    region.replaceChildren(fresh);
  } else {
    Idiomorph.morph(region, [...fresh.childNodes], { morphStyle: "innerHTML", callbacks });
  }
  const isNew = region.firstElementChild !== before;
  applyVariables(region);
  htmx.process(region);
  if (isNew) prepareWordBoxes(region);
  region.dispatchEvent(new CustomEvent("painted", { bubbles: true, detail: { isNew } }));
}

export function digests() {
  return [...document.querySelectorAll("[data-region]")].map(({ dataset }) => `${dataset.region}.${dataset.digest}`);
}
