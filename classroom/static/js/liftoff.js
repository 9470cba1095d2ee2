// Lift-off's own part of a player's page: cells that fly into the tank, and its tunes.
import "./dictation.js";
import { TUNES, WIN, play, run } from "./sounds.js";

const FLIGHT_MS = 600;
// Notes that sound well in any order.
const SCALE = [262, 294, 330, 392, 440, 523, 587, 659, 784, 880, 1047];

// A cell sounds the same whoever sent it and however it was earned. It climbs as the tank fills.
TUNES.cell = (charge) => {
  const step = Math.min(Math.floor(charge / 11), SCALE.length - 2);
  return run(SCALE.slice(step, step + 2), FLIGHT_MS / 1000, 0.07);
};
TUNES.full = () => run(WIN, FLIGHT_MS / 1000);
TUNES.launch = () => [...run([440, 440, 440], 0, 1), ...run(SCALE, 3, 0.05)];
TUNES.land = () => run([659, 523, 392, 330], 0, 0.2);
TUNES.found = () => run([523, 784, 659, 1047, 1319], 0.8);

function look() {
  const cockpit = document.querySelector(".cockpit");
  return {
    cockpit,
    charge: Number(cockpit?.dataset.charge),
    hasLanded: Boolean(cockpit?.matches(".in-landing")),
    hasFound: Boolean(cockpit?.querySelector(".found")),
  };
}

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${x + width / 2}px ${y + height / 2}px`;
}

// Every cell starts from the same place, so that nobody can tell whose it was.
function sendCell(cockpit) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const cell = Object.assign(document.createElement("div"), { className: "fuel-cell" });
  const stage = document.querySelector('[data-region="stage"]');
  const { left, top, height } = stage.getBoundingClientRect();
  const isBeside = left > 0;
  const start = isBeside ? `${left}px ${top + height * 0.7}px` : `${innerWidth * 0.7}px ${top}px`;
  const path = { translate: [start, middleOf(cockpit.querySelector(".tank"))], rotate: ["0turn", "-1turn"] };
  document.body.append(cell);
  cell.animate(path, { duration: FLIGHT_MS, easing: "ease-in" }).onfinish = () => {
    cell.remove();
    cockpit.querySelector(".rocket")?.animate({ scale: [1, 1.1, 1] }, 300);
  };
}

let before = look();
document.addEventListener("painted", ({ target }) => {
  if (target.dataset.region !== "strip") return;
  const now = look();
  const hasGained = now.cockpit === before.cockpit && now.charge > before.charge;
  if (hasGained) sendCell(now.cockpit);
  if (now.hasFound && !before.hasFound) play("found");
  else if (now.hasLanded && !before.hasLanded) play("land");
  else if (hasGained) play(before.charge < 100 && now.charge >= 100 ? "full" : "cell", now.charge);
  before = now;
});
