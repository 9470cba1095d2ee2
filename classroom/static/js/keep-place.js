// A change of mark loads the report again, for its new figures. The teacher comes back to where they were.
const markButtons = () => [...document.querySelectorAll("main [form=marks]")].filter((one) => !one.closest("dialog"));

// The button in that position, even if the marked row has left the list. Under a dialog, the class's heading.
function landmark(number) {
  const buttons = markButtons();
  return buttons[Math.min(number, buttons.length - 1)] ?? document.querySelector(".class-header");
}

document.addEventListener("submit", ({ target: form, submitter }) => {
  if (form.id !== "marks") return;
  const number = markButtons().indexOf(submitter);
  const top = Math.round(landmark(number).getBoundingClientRect().top);
  form.elements.next.value = `${form.elements.next.value.split("#")[0]}#place=${number},${top}`;
});

const place = location.hash.match(/^#place=(-?\d+),(-?\d+)$/);
if (place) {
  const [number, top] = place.slice(1).map(Number);
  history.replaceState(null, "", location.pathname + location.search);
  window.addEventListener("load", () => {
    landmark(number).focus({ preventScroll: true });
    window.scrollBy(0, landmark(number).getBoundingClientRect().top - top);
  });
}
