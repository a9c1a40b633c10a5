// Taking files, by dropping or from the file dialog. Each comes as { name, file }.

import { element, fillSome } from "./dom.js";
import { _, labelled, setup } from "./setup.js";

const LEFT_BEHIND = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

// `take` gets a promise of the files, and the element that they fell on.
export function acceptDrops(take) {
  const outline = (zone) => {
    for (const own of document.querySelectorAll(".dragged")) own.classList.remove("dragged");
    zone?.classList.add("dragged");
  };
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    outline(event.target.closest?.(".level, [data-tab]:not([data-tab=make])"));
  });
  addEventListener("dragleave", () => outline());
  addEventListener("drop", (event) => {
    outline();
    if (!holdsFiles(event)) return;
    event.preventDefault();
    // The items can be read only during the event.
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    take(unpacked(items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()])), event.target);
  });
}

export function acceptChosen(opener, input, take) {
  opener.onclick = () => input.click();
  input.onchange = () => {
    const chosen = [...input.files].map((file) => ({ name: file.name, file }));
    input.value = "";
    if (chosen.length) take(Promise.resolve(chosen));
  };
}

async function unpacked(items) {
  const found = [];
  for (const [entry, file] of items) {
    if (!entry?.isDirectory) found.push({ name: file.name, file });
    else await walk(entry, items.length > 1 ? `${entry.name}/` : "", found);
  }
  return found;
}

async function walk(folder, prefix, found) {
  const reader = folder.createReader();
  const entries = [];
  const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let some = await next(); some.length; some = await next()) entries.push(...some);
  entries.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  for (const entry of entries) {
    if (found.length > setup.limits.files) return;
    const name = prefix + entry.name;
    if (LEFT_BEHIND.test(entry.name)) continue;
    if (entry.isDirectory) await walk(entry, `${name}/`, found);
    else found.push({ name, file: await new Promise((done) => entry.file(done, () => done())) });
  }
}

// Why a file cannot be sent, if it cannot.
export function problemWith({ name, file }) {
  const limit = setup.limits.bytes;
  if (!file) return labelled(name, _("The browser cannot read it. Check the file, and add it again."));
  if (file.size <= limit) return null;
  return labelled(name, _("It holds more than the limit of {limit} MB. Split it.", { limit: limit / 1e6 }));
}

export function formOf(files) {
  const form = new FormData();
  for (const { name, file } of files) form.append("files", file, name);
  return form;
}

export function skippedList(heading, skipped) {
  if (!skipped.length) return null;
  const list = fillSome(element("ul"), skipped, 10, (own) => element("li", {}, labelled(...own)));
  return element("div", { className: "warning skipped" }, element("b", {}, heading), list);
}
