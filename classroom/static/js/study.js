// A phone's box shows only the end of a dictated sentence, so once it overflows all of it is shown above.
document.addEventListener("input", ({ target }) => {
  const soFar = document.getElementById("sentence-so-far");
  if (!soFar || target.name !== "typed") return;
  soFar.textContent = target.value;
  soFar.classList.toggle("needed", target.scrollWidth > target.clientWidth);
});
