// Signing in with pictures or with a card's QR code.

function setUpPictures(form) {
  const slots = [...form.querySelectorAll("[data-slot]")];
  const keys = [...form.querySelectorAll("[data-picture]")];
  const send = form.querySelector("[data-send]");
  const status = form.querySelector("[data-count]");
  const chosen = [];

  function draw() {
    slots.forEach((slot, at) => {
      if (!chosen[at]) slot.replaceChildren();
      else if (!slot.firstChild) slot.append(chosen[at].querySelector("svg").cloneNode(true));
    });
    for (const key of keys) key.setAttribute("aria-pressed", chosen.includes(key));
    form.elements.pictures.value = chosen.map((key) => key.dataset.picture).join(" ");
    status.textContent = status.dataset.count.replace("{n}", chosen.length);
    send.disabled = chosen.length < slots.length;
    if (!send.disabled) send.focus();
  }

  function undo() {
    const last = chosen.pop();
    if (document.activeElement === send) last.focus();
    draw();
  }

  for (const key of keys) {
    key.addEventListener("click", () => {
      // No card has a picture twice, so a double tap counts once.
      if (chosen.length < slots.length && !chosen.includes(key)) chosen.push(key);
      draw();
    });
  }
  form.querySelector("[data-undo]").addEventListener("click", undo);
  form.addEventListener("keydown", (event) => { if (event.key === "Backspace") undo(); });
  // Back then leads to the list of names, and does not greet the next person as this student.
  form.addEventListener("submit", () => history.replaceState(null, "", form.dataset.names));
}

const pictures = document.querySelector("[data-pictures]");
if (pictures) setUpPictures(pictures);

const cardKey = document.querySelector("[data-card-key]");
if (cardKey) {
  // This runs before htmx sends the form. The key leaves the address, so Back cannot bring it again.
  cardKey.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  window.addEventListener("hashchange", () => { if (location.hash !== "#main") location.reload(); });
}
