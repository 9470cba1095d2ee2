// The deck editor. Replies can be late, so none may overwrite typing or pull the focus away from it.
import { hasUnsentCards } from "./card-queue.js";
import "./supplied-clues.js";

const contents = (form) => String(new URLSearchParams(new FormData(form)));
const formIn = (target) => target.closest(".card-form") ?? target.querySelector(":scope > .card-form");
// What its form held as each request left.
const sent = new WeakMap();

document.addEventListener("htmx:beforeSend", ({ detail }) => {
  const form = formIn(detail.target);
  if (form) sent.set(detail.xhr, contents(form));
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const form = formIn(detail.target);
  if (form && sent.get(detail.xhr) !== contents(form)) {
    // The form stays as it is now. The rest of the reply, such as the deck's size, is still shown.
    detail.swapOverride = "none";
  } else if (detail.target.id === "found" && detail.shouldSwap) {
    keepOpenCards(detail.target);
  }
});

// A search replaces the list of cards. Those that are being edited move to the new list.
function keepOpenCards(list) {
  const open = [...list.querySelectorAll(".editing")];
  const focused = document.activeElement;
  open.forEach((card) => card.remove());
  queueMicrotask(() => {
    for (const card of open) {
      const listed = document.getElementById(card.id);
      if (listed) listed.replaceWith(card);
      else document.getElementById("card-list").prepend(card);
      if (card.contains(focused)) focused.focus();
    }
  });
}

// What replaces the focused control takes the focus, unless the teacher has gone on to something else.
document.addEventListener("htmx:load", ({ target }) => {
  if (target.matches(".index-card:not(.fresh)") && document.activeElement === document.body) {
    target.querySelector("[data-takes-focus], .card-form input")?.focus();
  }
});

window.addEventListener("beforeunload", (event) => {
  const boxes = [...document.querySelectorAll(".card-form :is(input, textarea)")];
  const isUnsaved = boxes.some((box) => box.value !== box.defaultValue) || document.querySelector("[data-refused]");
  if (isUnsaved || hasUnsentCards()) event.preventDefault();
});
