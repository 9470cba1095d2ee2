// Alien Signals' own part of a player's page: the reveal's tune, and turning the cards of the word talk.
import { TUNES, rising, run } from "./sounds.js";
import { hush, readAloud } from "./speech.js";

const SECONDS_PER_LINK = 2.5;
const UNMASKING = [988, 784, 622, 494, 784, 988];

TUNES.links = (turns) => [...rising(turns, SECONDS_PER_LINK), ...run(UNMASKING, turns * SECONDS_PER_LINK, 0.08)];

let place = 0;

// It runs after every drawing, because the server does not know which card is showing.
function showCard() {
  const talk = document.querySelector(".talk");
  if (!talk) return;
  const cards = [...talk.querySelectorAll(".open-card")];
  cards.forEach((card, index) => card.classList.toggle("showing", index === place));
  talk.querySelector(".card-number").textContent = `${place + 1} / ${cards.length}`;
  for (const button of talk.querySelectorAll("[data-turn-by]")) {
    button.setAttribute("aria-disabled", !cards[place + Number(button.dataset.turnBy)]);
  }
  document.querySelector("button.ready")?.classList.toggle("go", place === cards.length - 1);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest('[data-turn-by][aria-disabled="false"]');
  if (!button) return;
  place += Number(button.dataset.turnBy);
  showCard();
  hush();
  readAloud(document.querySelector(".open-card.showing"));
});

document.addEventListener("painted", ({ target, detail }) => {
  if (detail.isNew && target.querySelector(".stage")) place = 0;
  showCard();
});
showCard();
