// The deck editor's two conveniences that need no server.
import { toast } from "./requests.js";

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-another-word]");
  if (!button) return;
  const [row, ...more] = button.form.querySelectorAll(".word-row[hidden]");
  button.hidden = more.length === 0;
  if (!row) return;
  row.hidden = false;
  row.querySelector("input").focus();
});

// Refused here, a huge file is never uploaded, and what was typed stays on the page.
document.addEventListener("change", ({ target: field }) => {
  if (!field.dataset.mostBytes) return;
  const size = field.files ? (field.files[0]?.size ?? 0) : new Blob([field.value]).size;
  const tooLarge = size > Number(field.dataset.mostBytes);
  field.setCustomValidity(tooLarge ? field.form.dataset.tooLarge : "");
  if (!tooLarge || !field.files) return;
  toast(field.validationMessage);
  field.setCustomValidity("");
  field.value = "";
});
