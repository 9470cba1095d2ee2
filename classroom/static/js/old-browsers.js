// What Safari 15 lacks, and our scripts use.
HTMLFormElement.prototype.requestSubmit ??= function requestSubmit(submitter) {
  if (submitter) return submitter.click();
  const button = Object.assign(document.createElement("button"), { hidden: true });
  this.append(button);
  button.click();
  button.remove();
};
