// A box that keeps its form from being sent is brought into sight, or the button would seem to do nothing.
function reveal(element) {
  for (let part = element; part; part = part.parentElement) {
    if (part.matches("details")) part.open = true;
    if (part.hidden) part.hidden = false;
    if (getComputedStyle(part).display === "none") part.style.setProperty("display", "revert", "important");
  }
}

function revealRefused(root) {
  root.querySelectorAll("form .errorlist").forEach(reveal);
}

// The browser tells of each box first, and then points to the first that can be seen.
document.addEventListener("invalid", ({ target }) => reveal(target), true);
document.addEventListener("htmx:afterSettle", ({ target }) => revealRefused(target));
revealRefused(document);
