// Building the page. A string is always added as text, so a user's words cannot become markup.

export const $ = (selector, within = document) => within.querySelector(selector);

const isShown = (child) => child !== false && child != null && child !== "";

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  return fill(made, ...children);
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().filter(isShown));
  return parent;
}

// Someone who has tabbed to a button keeps their place, if the new children have that button too.
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.textContent;
  fill(parent, ...children);
  if (!focused) return;
  const buttons = [...parent.querySelectorAll("button")];
  (buttons.find((own) => own.textContent === focused) ?? buttons[0])?.focus();
}

export const button = (className, onclick, ...children) =>
  element("button", { type: "button", className, onclick }, ...children);

export const warning = (text) => text && element("p", { className: "warning" }, text);
export const note = (text) => text && element("p", { className: "note" }, text);

// Only for the report's pictures, which the server has escaped.
export const picture = (html) => Object.assign(element("div"), { innerHTML: html });

// A screen reader speaks again whenever a status is written, even with the same words.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
