// A preview never outlives the names that it was made from.
const preview = document.getElementById("preview");
if (preview) {
  const file = document.getElementById("file");
  document.getElementById("names").addEventListener("input", () => {
    file.value = "";
    preview.replaceChildren();
  });
  file.addEventListener("change", () => preview.replaceChildren());
  preview.addEventListener("htmx:afterSettle", () => {
    // htmx keeps the focus on a column's menu by itself.
    if (!preview.contains(document.activeElement)) preview.focus({ preventScroll: true });
    if (document.activeElement === preview) preview.scrollIntoView({ block: "start" });
  });
}

// Once the cards are printed, the biggest button is the next step.
window.addEventListener("afterprint", () => {
  for (const button of document.querySelectorAll("[data-after-print] > .button")) {
    for (const name of ["primary", "big"]) button.classList.toggle(name, !("print" in button.dataset));
  }
});
