// Taking files, by dropping or from the file dialog, and sending them to fpt.

import { element } from "./dom.js";
import { ask, Problem } from "./server.js";
import { _, labelled, setup } from "./setup.js";

const BATCH_FILES = 50;
const BATCH_BYTES = 20e6;
const LEFT_BEHIND = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

export const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

// `take` gets a promise of a list of { name, file }.
export function acceptFiles(zone, opener, input, take) {
  opener.onclick = () => input.click();
  input.onchange = () => {
    const chosen = [...input.files].map((file) => ({ name: file.name, file }));
    input.value = "";
    if (chosen.length) take(Promise.resolve(chosen));
  };
  zone.ondragover = (event) => zone.classList.toggle("dragged", holdsFiles(event));
  zone.ondragleave = () => zone.classList.remove("dragged");
  zone.ondrop = (event) => {
    zone.classList.remove("dragged");
    if (!holdsFiles(event)) return;
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    // The items can be read only during the event.
    take(unpacked(items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()])));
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

// Returns the files that were sent, as { name, key }, and the others as [name, cause].
export async function upload(taken, activity, signal) {
  const files = await taken;
  const { bytes, files: limit } = setup.limits;
  if (!files.length) throw new Problem(_("There are no files in it. Drop some documents, or a spreadsheet."));
  if (files.length > limit) throw new Problem(_("That is more than {limit} files. Add fewer, or use the command `fpt grade`.", { limit }));
  const [sent, skipped, usable] = [[], [], []];
  for (const own of files) {
    if (!own.file) skipped.push([own.name, _("The browser cannot read it. Check the file, and add it again.")]);
    else if (own.file.size <= bytes) usable.push(own);
    else skipped.push([own.name, _("It holds more than the limit of {limit} MB. Split it.", { limit: bytes / 1e6 })]);
  }
  if (!usable.length) throw new Problem(labelled(...skipped[0]));
  for (const batch of batches(usable)) {
    activity.show({ stage: _("Adding files"), done: sent.length, total: usable.length });
    const form = new FormData();
    for (const { name, file } of batch) form.append("files", file, name);
    const keys = await ask("POST", "uploads", form, signal);
    sent.push(...keys.map((key, place) => ({ name: batch[place].name, key })));
  }
  activity.show({});
  return { sent, skipped };
}

function* batches(files) {
  let [batch, size] = [[], 0];
  for (const own of files) {
    if (batch.length === BATCH_FILES || (batch.length && size + own.file.size > BATCH_BYTES)) {
      yield batch;
      [batch, size] = [[], 0];
    }
    batch.push(own);
    size += own.file.size;
  }
  yield batch;
}

export function skippedList(heading, skipped) {
  if (!skipped.length) return null;
  const list = element("ul", { tabIndex: 0 });
  for (const [name, cause] of skipped) list.append(element("li", {}, labelled(name, cause)));
  return element("div", { className: "warning skipped" }, element("b", {}, heading), list);
}
