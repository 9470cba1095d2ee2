// For <form data-once>. A second send would count as a second try, or find its link already used.
const PATIENCE = 4000;
let sentAt = -Infinity;

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-once]")) return;
  if (event.timeStamp - sentAt < PATIENCE) event.preventDefault();
  else sentAt = event.timeStamp;
});
