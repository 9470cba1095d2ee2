// Offers only the decks that suit the chosen task. They are taken out, because Safari shows hidden options.
const form = document.getElementById("new-assignment");

if (form) {
  const select = form.elements.deck;
  const shelves = [...select.children];
  const offerDecks = () => {
    const kinds = form.querySelector("[name=task]:checked")?.dataset.kinds.split(" ");
    if (!kinds) return;
    const chosen = select.value;
    select.replaceChildren(...shelves.filter((shelf) => kinds.includes(shelf.dataset.kind)));
    select.value = chosen;
    if (select.selectedIndex < 0) select.selectedIndex = 0;
  };
  form.addEventListener("change", (event) => event.target.name === "task" && offerDecks());
  offerDecks();
}
