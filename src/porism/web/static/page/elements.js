// Building the page's elements. Strings become text nodes, so nothing that a user wrote is ever markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat().filter(Boolean);

/** `kind` is a tag with any classes, such as "p.notice.bad". Empty children are left out. */
export function element(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  made.append(...present(children));
  return made;
}

export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
}

export function button(classes, label, onClick) {
  const made = element(`button.${classes}`, label);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

/** `tone` is good, bad, unsure or plain. */
export function notice(tone, title, message, ...more) {
  return element(`div.notice.${tone}`, title && element("strong", title), message && element("p", message), ...more);
}

/** Scrolls as little as brings these into view. If there is no room for all, the last named wins. */
export function bringIntoView(...nodes) {
  for (const node of nodes) node?.scrollIntoView({ block: "nearest" });
}

/** Unlike `disabled`, this leaves the keyboard's focus on the button. */
export function setAvailable(control, isAvailable) {
  control.setAttribute("aria-disabled", String(!isAvailable));
}

/** Calls `action` for the form's button, and for Ctrl+Enter in any of its fields. */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    action();
  });
}

/** Makes a row of buttons one stop for Tab, with the arrow keys moving along it. */
export function rove(row, onArrive = () => {}) {
  const items = [...row.querySelectorAll("button")];
  const stopAt = (stop) => items.forEach((item) => (item.tabIndex = item === stop ? 0 : -1));
  stopAt(items[0]);
  row.addEventListener("focusin", (event) => stopAt(event.target));
  row.addEventListener("keydown", (event) => {
    const at = items.indexOf(event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % items.length, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    items.at(to).focus();
    onArrive(items.at(to));
  });
}
