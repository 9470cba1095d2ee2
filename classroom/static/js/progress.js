// A square of the grid opens what was typed in a dialog. Without script it is an ordinary link.
const dialog = document.getElementById("peek");

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-peek]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  window.htmx.ajax("GET", link.href, { source: link, target: dialog });
});

dialog?.addEventListener("htmx:afterSwap", () => {
  if (!dialog.open) dialog.showModal();
});
