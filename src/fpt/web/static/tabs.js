// Showing one job at a time. The address names it, so Back and reload work.

import { $ } from "./dom.js";

const listeners = {};

// `listener` is told whenever a person comes back to this job, and may find it changed.
export const onReturn = (name, listener) => (listeners[name] = listener);

export function showTab(name) {
  if (location.hash !== `#${name}`) history.pushState(null, "", `#${name}`);
  followAddress();
  scrollTo(0, 0);
}

export const shownTab = () => $("[data-tab]:not([hidden])").dataset.tab;

export function followAddress() {
  const sections = [...document.querySelectorAll("[data-tab]")];
  const shown = sections.find((own) => `#${own.dataset.tab}` === location.hash) ?? sections[0];
  for (const section of sections) {
    section.hidden = section !== shown;
    // Each job may be on another scale, whose pictures have other colours.
    $("style", section)?.setAttribute("media", section.hidden ? "not all" : "all");
    $(`nav a[href="#${section.dataset.tab}"]`).ariaCurrent = section.hidden ? null : "page";
  }
  for (const link of document.querySelectorAll("a.language")) link.hash = location.hash;
  listeners[shown.dataset.tab]();
}
