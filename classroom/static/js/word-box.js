// The on-page keyboard and letter tiles, for devices whose own keyboard corrects spelling regardless.
const ROWS = ["qwertyuiop", "asdfghjkl'", "zxcvbnm-"];
const ACCENTED = ["àáâäãåçñ", "èéêëìíîï", "òóôöøùúûü"];
let wanted = "keyboard" in document.body.dataset;

function key(value, label = value) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label, tabIndex: -1 });
  button.dataset.key = value;
  if (label !== value) button.className = "wide";
  return button;
}

function keyRow(letters) {
  const row = document.createElement("div");
  row.append(...[...letters].map((letter) => key(letter)));
  return row;
}

function keyboard(box) {
  const keys = Object.assign(document.createElement("div"), { className: "keys keyboard", translate: false });
  keys.append(...ROWS.map(keyRow));
  const more = Object.assign(document.createElement("button"), { type: "button", textContent: "é…", tabIndex: -1 });
  more.setAttribute("aria-label", box.dataset.accentsLabel);
  more.onclick = () => {
    keys.append(...ACCENTED.map(keyRow));
    more.remove();
    box.querySelector("input").focus();
  };
  keys.lastChild.append(key(" ", box.dataset.space), key("delete", box.dataset.delete));
  // A drill whose words have accents brings its own row of them.
  if (!box.querySelector(".accents")) keys.children[1].append(more);
  return keys;
}

export function prepareWordBoxes(root) {
  for (const toggle of root.querySelectorAll("[data-toggle-keys]")) {
    const box = toggle.closest(".word-box");
    box.querySelector(".keyboard")?.remove();
    if (wanted) box.append(keyboard(box));
    box.querySelector("input").inputMode = wanted ? "none" : "text";
    toggle.setAttribute("aria-pressed", wanted);
  }
}

function press(input, value) {
  const { selectionStart: start, selectionEnd: end } = input;
  if (value === "delete") input.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
  else if (input.value.length < input.maxLength) input.setRangeText(value, start, end, "end");
}

// Keeps the caret in the box while keys are tapped.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest(".keys [data-key]")) event.preventDefault();
});

document.addEventListener("click", (event) => {
  const button = event.target.closest(".keys [data-key], [data-toggle-keys]");
  if (!button) return;
  const input = button.closest(".word-box").querySelector("input");
  if (button.dataset.key) return press(input, button.dataset.key);
  wanted = !wanted;
  prepareWordBoxes(document);
  input.focus();
});

document.addEventListener("htmx:afterSettle", (event) => {
  prepareWordBoxes(event.target);
  event.target.querySelector("[data-focus]")?.focus();
});
prepareWordBoxes(document);
