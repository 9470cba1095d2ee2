// Perfect Pair's own part of a player's page: the slates, their tunes and the word bank.
import { TUNES, WIN, rising, run } from "./sounds.js";

const SECONDS_PER_SLATE = 0.9;

TUNES.reveal = (turns) => rising(turns, SECONDS_PER_SLATE);
TUNES["reveal-win"] = (turns) => [...TUNES.reveal(turns), ...run(WIN, turns * SECONDS_PER_SLATE + 0.8)];

// Slates turn over in seat order, then slide to their matches.
function placeSlatesInTurn(root) {
  const slates = [...root.querySelectorAll(".slates [data-turn]")];
  const spots = slates.map((slate) => [slate.offsetLeft, slate.offsetTop]);
  slates.forEach((slate, index) => {
    const [x, y] = spots[slate.dataset.turn];
    slate.style.setProperty("--from", `${x - spots[index][0]}px ${y - spots[index][1]}px`);
  });
}

document.addEventListener("painted", ({ target, detail }) => detail.isNew && placeSlatesInTurn(target));
placeSlatesInTurn(document);

// A word from the bank goes into the box, and is sent like any other.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-bank-word]");
  if (!button) return;
  const input = button.form.elements.word;
  input.value = button.dataset.bankWord;
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("toggle", ({ target }) => {
  if (target.matches(".change[open]")) target.querySelector("[type=text]").focus();
}, true);
