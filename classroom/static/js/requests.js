// How htmx requests fail: our refusals are shown as a message, and a foreign page is never swapped in.
let toastTimer;

export function toast(message) {
  const box = document.getElementById("toast");
  box.textContent = message;
  clearTimeout(toastTimer);
  if (message) toastTimer = setTimeout(() => toast(""), 7000);
}

export const isOurs = (xhr) => xhr.getResponseHeader("X-Hear-Here") === "1";

document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr } = event.detail;
  if (!isOurs(xhr)) {
    event.preventDefault();
    event.target.dispatchEvent(new CustomEvent("request-lost", { bubbles: true, detail: event.detail }));
  } else if (xhr.status >= 400 && xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) {
    toast(xhr.responseText);
  } else {
    toast("");
  }
});

for (const name of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, (event) => {
    event.target.dispatchEvent(new CustomEvent("request-lost", { bubbles: true, detail: event.detail }));
  });
}

document.addEventListener("request-lost", () => toast(document.body.dataset.offline));
