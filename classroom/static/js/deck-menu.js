// A deck menu's link opens the page of weekly lists in a dialog, where choosing a list puts it in the menu.
const dialog = document.querySelector("template.lists-dialog").content.firstElementChild.cloneNode(true);
// The dialog holds forms of its own, so it cannot stay inside the menu's.
document.body.append(dialog);
let opener;

async function show(address) {
  const lists = { target: "#weekly-lists", select: "#weekly-lists", swap: "outerHTML" };
  await window.htmx.ajax("GET", address, { source: dialog, ...lists });
  opener.href = address;
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[aria-current=page], select")?.focus();
}

function choose({ deck, title }) {
  const menu = document.getElementById(opener.dataset.menu);
  if (![...menu.options].some((option) => option.value === deck)) {
    menu.querySelector("[data-kind=words]").prepend(new Option(title, deck));
  }
  menu.value = deck;
  menu.dispatchEvent(new Event("change", { bubbles: true }));
  dialog.close();
  menu.focus();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest(".browse-lists, .weekly-lists-dialog a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.dataset.menu) opener = link;
  if (link.dataset.deck) choose(link.dataset);
  else show(link.href);
});

dialog.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method === "dialog") return;
  event.preventDefault();
  show(`${form.action}?${new URLSearchParams(new FormData(form))}`);
});
