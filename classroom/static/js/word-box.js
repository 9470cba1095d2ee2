// The on-page keyboard and the tiles, for devices whose own keyboard corrects spelling regardless.
// A .word-box may hold several inputs. They share one set of keys, so nothing moves when the focus does.
import "./typed-words.js";

const ROWS = ["qwertyuiop", "asdfghjkl'", "zxcvbnm-"];
const ACCENTED = ["àáâäãåçñ", "èéêëìíîï", "òóôöøùúûü"];
let wanted = "keyboard" in document.body.dataset;

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const inputsOf = (box) => [...box.querySelectorAll("input[type=text]")];
const currentInput = (box) => box.querySelector("input.current") ?? inputsOf(box)[0];

function key(value, label = value) {
  const button = make("button", { type: "button", textContent: label, tabIndex: -1 });
  button.dataset.key = value;
  if (label !== value) button.className = "wide";
  return button;
}

function keyRow(letters) {
  const row = make("div");
  row.append(...[...letters].map((letter) => key(letter)));
  return row;
}

function accentsKey(box, label) {
  const button = make("button", { type: "button", textContent: "é…", tabIndex: -1 });
  button.setAttribute("aria-label", label);
  button.onclick = () => {
    button.closest(".keyboard").append(...ACCENTED.map(keyRow));
    button.remove();
    currentInput(box).focus();
  };
  return button;
}

function keyboard(box, labels) {
  const keys = make("div", { className: "keys keyboard", translate: false });
  const controls = make("div", { className: "controls" });
  // A drill whose words have accents brings its own row of them.
  if (!box.querySelector(".accents")) controls.append(accentsKey(box, labels.accents));
  controls.append(key(" ", labels.space), key("delete", labels.delete));
  keys.append(...ROWS.map(keyRow), controls);
  return keys;
}

export function prepareWordBoxes(root) {
  for (const toggle of root.querySelectorAll("[data-toggle-keys]")) {
    const box = toggle.closest(".word-box");
    box.querySelector(".keyboard")?.remove();
    if (wanted) box.append(keyboard(box, toggle.dataset));
    for (const input of inputsOf(box)) input.inputMode = wanted ? "none" : "text";
    toggle.setAttribute("aria-pressed", wanted);
  }
}

function press(input, value) {
  const { selectionStart: start, selectionEnd: end } = input;
  if (value === "delete") input.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
  else if (input.value.length + value.length <= input.maxLength) input.setRangeText(value, start, end, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

// Keeps the caret in the box while keys are tapped.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest(".keys [data-key]")) event.preventDefault();
});

document.addEventListener("click", (event) => {
  const button = event.target.closest(".keys [data-key], [data-toggle-keys]");
  if (!button) return;
  const input = currentInput(button.closest(".word-box"));
  if (button.dataset.key) return press(input, button.dataset.key);
  wanted = !wanted;
  prepareWordBoxes(document);
  input.focus();
});

function markCurrent(element) {
  if (!element.matches(".word-box input[type=text]")) return;
  for (const input of inputsOf(element.closest(".word-box"))) input.classList.toggle("current", input === element);
}

document.addEventListener("focusin", ({ target }) => markCurrent(target));

// Among several inputs, Enter goes on to the next empty one, and sends only when there is none.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".word-box input[type=text]")) return;
  const inputs = inputsOf(event.target.closest(".word-box"));
  const after = inputs.indexOf(event.target) + 1;
  const empty = [...inputs.slice(after), ...inputs.slice(0, after)].find((input) => !input.value.trim());
  if (inputs.length === 1 || !empty) return;
  event.preventDefault();
  empty.focus();
});

document.addEventListener("htmx:afterSettle", (event) => {
  prepareWordBoxes(event.target);
  event.target.querySelector("[data-focus]")?.focus();
});
prepareWordBoxes(document);
