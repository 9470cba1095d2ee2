// The second half of a double tap or a doubled Enter does nothing, whatever has come to be under it.
// Keys that are meant to be pressed twice running are inside .keys or [data-repeats].
// This is no module: a module runs after its page can already be tapped.
(() => {
  const DOUBLE_MS = 350;
  // How far a finger wanders between two taps.
  const WANDER_PX = 24;
  const CONTROLS = "a[href], button, summary, label, [type=checkbox], [type=radio], [hx-get], [hx-post]";
  const SENDERS = "a[href], button:not([type=button]), [hx-get], [hx-post]";
  const REPEATERS = ".keys, [data-repeats]";
  const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio])";
  const root = document.documentElement;

  // The latest press: when it was, and its `area` if it was a tap or its `key` if it was not.
  let last = null;
  let timer;
  // The pointer that is down: "first", "second", or null once it has clicked.
  let tap = null;

  const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);
  const isRecent = (press, now) => press && Math.abs(now - press.at) < DOUBLE_MS;

  // The area is also covered (see base.css), so that what is under it does not look pressed.
  function remember(press) {
    last = press;
    clearTimeout(timer);
    root.classList.toggle("just-tapped", Boolean(press?.area));
    if (!press?.area) return;
    for (const [side, pixels] of Object.entries(press.area)) root.style.setProperty(`--tap-${side}`, `${pixels}px`);
    timer = setTimeout(() => root.classList.remove("just-tapped"), press.at + DOUBLE_MS - Date.now());
  }

  // A choice covers only itself, so its neighbours stay instant. What sends may be replaced by anything.
  function areaOf(control, { clientX: x, clientY: y }) {
    const box = control.getBoundingClientRect();
    const reach = control.matches(SENDERS) ? WANDER_PX : 0;
    const left = Math.min(box.left, x - reach);
    const top = Math.min(box.top, y - reach);
    return { left, top, width: Math.max(box.right, x + reach) - left, height: Math.max(box.bottom, y + reach) - top };
  }

  function isInside({ left, top, width, height }, { clientX: x, clientY: y }) {
    return x >= left && x <= left + width && y >= top && y <= top + height;
  }

  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const listen = (name, listener) => document.addEventListener(name, listener, true);

  listen("pointerdown", (event) => {
    const at = timeOf(event);
    tap = isRecent(last, at) && last.area && isInside(last.area, event) ? "second" : "first";
    // A third tap is no more meant than the second.
    remember(tap === "second" ? { ...last, at } : null);
  });

  // Or the second tap would take the focus from the next screen's box.
  listen("mousedown", (event) => tap === "second" && swallow(event));

  listen("click", (event) => {
    // A script's click is no tap. Nor is the one that a key makes, or that a label passes to its box.
    if (!event.isTrusted || !tap) return;
    const isSecond = tap === "second";
    tap = null;
    if (isSecond) return swallow(event);
    const control = event.target.closest("label") ?? event.target.closest(CONTROLS);
    if (!control || control.matches("form") || event.target.closest(`${REPEATERS}, ${TYPED_IN}`)) return;
    remember({ at: timeOf(event), area: areaOf(control, event) });
  });

  listen("keydown", (event) => {
    const { key, target } = event;
    const at = timeOf(event);
    const presses = key === "Enter" ? !target.matches("textarea") : key === " " && target.matches(CONTROLS);
    tap = null;
    if (!presses || event.isComposing || target.closest(REPEATERS)) return remember(null);
    if (event.repeat || (isRecent(last, at) && last.key === key)) swallow(event);
    remember({ at, key });
  });

  // Writing that comes with no key, such as a paste, also shows that the next Enter is meant.
  listen("input", ({ target }) => last?.key && target.matches(TYPED_IN) && remember(null));

  // The press that led to a new page is handed over to it. Only its time and place are stored, until then.
  window.addEventListener("pagehide", () => sessionStorage.setItem("last-press", JSON.stringify(last)));
  remember(JSON.parse(sessionStorage.getItem("last-press")));
  sessionStorage.removeItem("last-press");
})();
