// Enter and the arrow keys go from one student's row to the next, as in a spreadsheet.
const STEPS = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };
const form = document.getElementById("papers");

form.addEventListener("keydown", (event) => {
  const stops = [...form.querySelectorAll(".paper-row input:not([type=hidden]), button")];
  const step = STEPS[event.key];
  if (!step || !event.target.matches(".paper-row input")) return;
  event.preventDefault();
  stops[stops.indexOf(event.target) + step]?.focus();
});
