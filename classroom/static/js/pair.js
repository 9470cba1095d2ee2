// Perfect Pair's own part of a player's page: the slates and their tunes.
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
