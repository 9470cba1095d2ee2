// A second tap must not land on the next screen, where it would skip the feedback or give up on a word.
const SETTLE_MS = 500;

document.addEventListener("htmx:afterSwap", (event) => {
  for (const control of event.target.querySelectorAll("[data-unhurried]")) {
    control.setAttribute("aria-disabled", "true");
    setTimeout(() => control.removeAttribute("aria-disabled"), SETTLE_MS);
  }
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-unhurried][aria-disabled]")) event.preventDefault();
}, true);

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
});

// While the teacher reads a test, the screen follows them, but never takes away a box with writing in it.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { elt: sender, formData } = detail.requestConfig;
  const box = document.querySelector("#drill [name=typed]");
  const hasTypedSince = box && box.value !== formData.get("typed");
  if (sender.matches("[data-follows-teacher]") && hasTypedSince) detail.shouldSwap = false;
});

document.addEventListener("teacher-moved-on", () => {
  document.getElementById("moved-on")?.removeAttribute("hidden");
});
