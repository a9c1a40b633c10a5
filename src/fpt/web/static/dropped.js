// A pile, or a scale's examples, as fpt keeps it. Changes are sent one at a time, in order.

import { $ } from "./dom.js";
import { formOf, problemWith } from "./files.js";
import { Activity, dismiss, reporting, warn } from "./notices.js";
import { ask, Problem, unlessMissing } from "./server.js";
import { _, setup } from "./setup.js";

const BATCH_FILES = 50;
const BATCH_BYTES = 20e6;

export class Dropped {
  results = null;
  isCurrent = false; // Whether the results are those of the record as it is.
  isSaved = false;
  #queue = Promise.resolve();
  #underWay = new Set();
  #blank;
  #loaded = "";

  // `onChange` follows each step, and `onSettled` the last. Nothing is stored until a change.
  constructor(kind, id, blank, { onChange, onSettled }) {
    Object.assign(this, { kind, id, onChange, onSettled, path: `${kind}/${id}` });
    this.record = this.#blank = { name: "", revision: 0, files: [], text_column: "", encoding: "", ...blank };
  }

  get isBusy() {
    return this.#underWay.size > 0;
  }

  async settled() {
    while (this.isBusy) await Promise.all(this.#underWay);
  }

  load() {
    return this.#step(() => this.#load());
  }

  // `edit` changes a copy of the record, as that is when its turn comes.
  change(edit) {
    dismiss(this.kind);
    return this.#track(reporting(this.kind, () => this.#step(() => this.#put(edit))));
  }

  add(taken, level = "", nameFor = () => "") {
    const send = async ({ signal, show }) => {
      const files = await taken;
      const { files: limit } = setup.limits;
      if (!files.length) throw new Problem(_("There are no files in it. Drop some documents, or a spreadsheet."));
      if (files.length > limit) throw new Problem(_("That would be more than {limit} files. Add fewer.", { limit }));
      const [usable, problems] = [files.filter((own) => !problemWith(own)), files.map(problemWith).filter(Boolean)];
      if (problems.length) warn(this.kind, problems);
      let done = 0;
      for (const batch of batches(usable)) {
        show({ stage: _("Adding files"), done, total: usable.length });
        await this.#step(async () => {
          if (!this.record.files.length) await this.#put((record) => (record.name ||= nameFor(usable)));
          this.#changed(await ask("POST", `${this.path}/files?level=${level}`, formOf(batch), signal));
        });
        done += batch.length;
      }
    };
    return this.#track(new Activity(this.kind).run(send));
  }

  async #load() {
    const found = (await ask("GET", this.path).catch(unlessMissing)) ?? { record: this.#blank };
    if (this.#loaded === (this.#loaded = JSON.stringify(found))) return;
    // The same results stay the same object, so that they are not drawn again.
    if (JSON.stringify(found.results) !== JSON.stringify(this.results)) this.results = found.results;
    Object.assign(this, { record: found.record, isCurrent: found.is_current, isSaved: found.is_saved });
    this.onChange(this);
  }

  async #put(edit) {
    const record = structuredClone(this.record);
    edit(record);
    try {
      this.#changed(await ask("PUT", this.path, record));
    } finally {
      this.#loaded = ""; // The controls show the change already, even if it was refused.
    }
  }

  #changed(record) {
    this.record = record;
    this.#loaded = "";
    this.onChange(this);
  }

  #step(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #track(work) {
    const done = work.then(async () => {
      if (this.#underWay.size === 1) await reporting(this.kind, () => this.load());
      this.#underWay.delete(done);
      if (!this.isBusy) this.onSettled(this);
    });
    this.#underWay.add(done);
    return done;
  }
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
  if (batch.length) yield batch;
}

// Ties the controls that have a `data-field` to a record. Returns a function that shows a record.
export function fields(section, change) {
  const controls = [...section.querySelectorAll("[data-field]")];
  const property = (control) => (control.type === "checkbox" ? "checked" : "value");
  for (const control of controls) {
    control[control.dataset.on ?? "onchange"] = () => {
      const value = control[property(control)];
      change((record) => (record[control.dataset.field] = value));
    };
  }
  return ({ record, isBusy }) => {
    for (const control of controls) showValue(control, record[control.dataset.field], isBusy, property(control));
    // A setting that is out of sight would still act on the next files.
    if (record.text_column || record.encoding) $("details.reading", section).open = true;
  };
}

// A control is ahead of the record while its change is under way, or while one types in it.
export function showValue(control, value, isBusy, property = "value") {
  const isInUse = control === document.activeElement && document.hasFocus() && control.type === "text";
  if (!isBusy && !isInUse) control[property] = value;
}
