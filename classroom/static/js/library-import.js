// The preview of an imported list, which the server redraws after each tap.

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-tick-all]");
  if (!button) return;
  for (const box of button.form.elements.group) box.checked = button.dataset.tickAll === "yes";
  button.form.requestSubmit();
});

// What the teacher does to the name, the groups or the columns while a reply is on its way is kept.
const CARRIED = "#id_title, #id_text, #id_replace, [name=group], [name=role]";
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
const valuesNow = () => new Map([...document.querySelectorAll(CARRIED)].map((field) => [field.id, valueOf(field)]));
let sent = new Map();
let changedSince = [];
let columnsWereOpen = false;

document.addEventListener("htmx:beforeSend", () => { sent = valuesNow(); });

document.addEventListener("htmx:beforeSwap", () => {
  changedSince = [...valuesNow()].filter(([id, value]) => sent.get(id) !== value);
  columnsWereOpen = Boolean(document.querySelector(".import-columns[open]"));
});

document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const form = document.getElementById("import");
  const columns = form.querySelector(".import-columns");
  if (columns && columnsWereOpen) columns.open = true;
  let needsRedrawing = false;
  for (const [id, value] of changedSince.splice(0)) {
    const field = document.getElementById(id);
    if (!field) continue;
    field[field.type === "checkbox" ? "checked" : "value"] = value;
    needsRedrawing ||= Boolean(field.closest("[data-autosubmit]"));
  }
  if (needsRedrawing) form.requestSubmit();
  // A list that is read afresh is looked over from the top.
  else if (detail.requestConfig.triggeringEvent?.submitter?.value === "preview") {
    document.getElementById("import-count")?.focus();
    form.scrollIntoView();
  }
});
