import { toast } from "./requests.js";

const zones = document.querySelector("[data-guess-time-zone] select");
const guess = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some((option) => option.value === guess)) zones.value = guess;

document.querySelector("[data-copy]")?.addEventListener("click", ({ currentTarget: button }) => {
  document.getElementById(button.dataset.copy).select();
  // navigator.clipboard does not exist over plain HTTP, which is how a laptop serves the site.
  if (document.execCommand("copy")) toast(button.dataset.copied);
});
