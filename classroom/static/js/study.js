// A phone's box shows only the end of a dictated sentence, so all of it is repeated above.
document.addEventListener("input", ({ target }) => {
  const soFar = document.getElementById("sentence-so-far");
  if (soFar && target.name === "typed") soFar.textContent = target.value;
});
