// Text that the library or the dictionary supplied for a word stays in its box only while the word does.
const supplied = new WeakMap();

const wordsIn = (form, names) => names.map((name) => form.elements[name].value.trim().toLowerCase()).join(" ");

function remember(box, suppliedFor) {
  const names = suppliedFor.split(" ");
  supplied.set(box, { text: box.value, names, words: wordsIn(box.form, names) });
}

document.addEventListener("htmx:load", ({ target }) => {
  target.querySelectorAll("[data-supplied-for]").forEach((box) => remember(box, box.dataset.suppliedFor));
});

document.addEventListener("input", ({ target }) => {
  const form = target.closest(".card-form");
  if (!form) return;
  // Once changed, it is the teacher's own.
  supplied.delete(target);
  for (const box of form.elements) {
    const { text, names, words } = supplied.get(box) ?? {};
    if (names) box.value = wordsIn(form, names) === words ? text : "";
  }
  if (/^(word|blank)/.test(target.name)) withdrawOffers(form);
});

document.addEventListener("reset", ({ target: form }) => {
  for (const box of form.elements) supplied.delete(box);
  withdrawOffers(form);
});

// An offer fills only the boxes that are empty.
document.addEventListener("click", ({ target }) => {
  const offer = target.closest("[data-additions]");
  if (!offer) return;
  const { form } = offer;
  for (const { name, text, suppliedFor } of JSON.parse(offer.dataset.additions)) {
    const box = form.elements[name];
    if (box.value || !text) continue;
    box.value = text;
    box.closest(".word-row")?.removeAttribute("hidden");
    remember(box, suppliedFor);
  }
  withdrawOffers(form);
  form.querySelector("input").focus();
});

function withdrawOffers(form) {
  form.querySelector(".offers")?.replaceChildren();
}
