// "Add card" empties the form at once, for the next card. What it held waits in a list, and is sent in order.
const form = document.getElementById("new-card");
const list = document.getElementById("unsent");
const RETRY_AFTER = 3000;
// The fields of each list item that the server has yet to answer for.
const unsent = new Map();
let sending = false;

export const hasUnsentCards = () => unsent.size > 0;

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = [...form.querySelectorAll("input, textarea")].map((box) => box.value.trim()).filter(Boolean);
  if (typed.length > 0) {
    const item = document.getElementById("unsent-card").content.firstElementChild.cloneNode(true);
    item.querySelector("b").textContent = typed.join(" · ");
    unsent.set(item, Object.fromEntries(new FormData(form)));
    list.append(item);
    form.reset();
    form.querySelectorAll("[data-spare]").forEach((row) => { row.hidden = true; });
    form.querySelector("[data-another-word]")?.removeAttribute("hidden");
    sendAll();
  }
  form.querySelector("input").focus();
});

async function sendAll() {
  if (sending) return;
  sending = true;
  for (const [item, values] of unsent) {
    const options = { source: item, target: item, swap: "outerHTML settle:0ms", values };
    // A failure is told by the item still being here: the reply would have taken its place.
    await htmx.ajax("post", form.action, options).catch(() => {});
    if (item.isConnected) {
      values.resent = "yes";
      unsent.forEach((_, waiting) => waiting.toggleAttribute("data-failed", true));
      break;
    }
    unsent.delete(item);
  }
  sending = false;
}

list.addEventListener("request-lost", () => setTimeout(sendAll, RETRY_AFTER));

list.addEventListener("click", ({ target }) => {
  if (target.closest("[data-discard]")) {
    const item = target.closest("li");
    unsent.delete(item);
    item.remove();
    form.querySelector("input").focus();
  }
  if (target.closest("[data-resend]")) sendAll();
});
