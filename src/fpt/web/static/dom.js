// Building the page. A string is always added as text, so a user's words cannot become markup.

import { _ } from "./setup.js";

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

const drawnFrom = new WeakMap();

// Whether `box` was last drawn from other data. Drawing it again takes time, and may lose a click.
export function isNews(box, data) {
  const [last, now] = [drawnFrom.get(box), JSON.stringify(data)];
  drawnFrom.set(box, now);
  return last !== now;
}

// The first of `items`, and a button that shows the rest. `parent` remembers that it was pressed.
export function fillSome(parent, items, most, draw, ...first) {
  const shown = parent.dataset.isWhole ? items : items.slice(0, most);
  const showAll = () => {
    parent.dataset.isWhole = true;
    fillSome(parent, items, most, draw, ...first);
    const next = parent.children[first.length + most];
    (next.querySelector("button") ?? next).focus();
  };
  const count = items.length - shown.length;
  const more = count > 0 && button("link more", showAll, _("and {count} more", { count }));
  refill(parent, first, shown.map(draw), more && parent.matches("ul") ? element("li", {}, more) : more);
  return parent;
}

// The browser mends any character that a file's name may not have.
export function download(name, suffix, content) {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: `${name.slice(0, 80).replace(/[.…]+$/, "")}.${suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const fromBase64 = (text) => Uint8Array.from(atob(text), (own) => own.charCodeAt(0));
