// Putting a region's new drawing on the page without disturbing what the person is doing (C4).
import { prepareWordBoxes } from "./word-box.js";

// These belong to the person or to our scripts, not to the server.
const OWN_ATTRIBUTES = new Set(["open", "style"]);

const isSame = (old, fresh) => old.nodeName === fresh.nodeName && old.id === fresh.id && old.dataset?.key === fresh.dataset?.key;

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.classList.contains("word-box")) return;
  for (const { name } of [...old.attributes]) if (!OWN_ATTRIBUTES.has(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (!("due" in old.dataset)) morphChildren(old, fresh);
}

function morphChildren(parent, fresh) {
  let next = parent.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    let match = next;
    // An element may have moved up because one before it has gone. Text is never worth a search.
    while (match && wanted.nodeType === Node.ELEMENT_NODE && !isSame(match, wanted)) match = match.nextSibling;
    if (match && isSame(match, wanted)) {
      while (next !== match) next = removed(next);
      next = match.nextSibling;
      morph(match, wanted);
    } else {
      parent.insertBefore(wanted, next);
    }
  }
  while (next) next = removed(next);
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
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
  morphChildren(region, Object.assign(document.createElement("template"), { innerHTML: html }).content);
  const isNew = region.firstElementChild !== before;
  applyVariables(region);
  htmx.process(region);
  if (isNew) prepareWordBoxes(region);
  region.dispatchEvent(new CustomEvent("painted", { bubbles: true, detail: { isNew } }));
}

export const digests = () => [...document.querySelectorAll("[data-region]")].map(({ dataset }) => `${dataset.region}.${dataset.digest}`);
