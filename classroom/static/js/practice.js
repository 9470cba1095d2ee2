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
