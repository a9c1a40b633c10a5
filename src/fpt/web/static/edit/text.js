// A text as fpt keeps it. A change waits in the browser's storage until fpt has it.

import { dismiss, warn } from "../notices.js";
import { ask, messageOf } from "../server.js";
import { _ } from "../setup.js";
import { allTabs, randomId } from "../storage.js";

const SAVE_PAUSE = 1000;
const BLANK = { name: "", text: "", original: "", start: "", asides: [], is_cut: false, scale: "", target: "", pile: "" };

const unsaved = new Set();

export class Text extends EventTarget {
  #writer = randomId();
  #count = 0;
  #changed = {};
  #earlier = [];
  #timer = 0;
  #sending = Promise.resolve();

  // It sends the event `state` when it is changed or saved.
  constructor(id = randomId(), stored = null) {
    super();
    this.id = id;
    this.revision = stored?.revision ?? null;
    this.isKept = Boolean(stored); // An empty new text is not.
    this.content = Object.fromEntries(Object.entries(BLANK).map(([key, blank]) => [key, stored?.[key] ?? blank]));
  }

  static async open(id) {
    await saveAll();
    return new Text(id, await ask("GET", `texts/${id}`));
  }

  get isSaved() {
    return !unsaved.has(this);
  }

  // `earlier` are versions to keep.
  change(content, ...earlier) {
    Object.assign(this.content, content);
    Object.assign(this.#changed, content);
    this.#earlier.push(...earlier);
    this.#count++;
    this.isKept ||= Boolean(this.content.text.trim());
    if (!this.isKept) return;
    unsaved.add(this);
    this.isInBrowser = allTabs.set(this.#key, { format: 1, id: this.id, changes: this.#changes() });
    this.#timer ||= setTimeout(() => this.save(), SAVE_PAUSE);
    this.dispatchEvent(new Event("state"));
  }

  save() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    return (this.#sending = this.#sending.then(() => this.#send()));
  }

  get #key() {
    return `unsaved-${this.#writer}`;
  }

  #changes() {
    const revision = [this.#writer, this.#count];
    return { content: { ...this.#changed }, earlier: [...this.#earlier], base: this.revision, revision };
  }

  async #send() {
    if (this.isSaved) return;
    const changes = this.#changes();
    try {
      const { id, name } = await send(this.id, changes);
      if (id !== this.id) [this.id, this.content.name] = [id, name];
      if ("text" in changes.content) this.revision = changes.revision;
      dismiss("saving");
    } catch (error) {
      if (!isFinal(error)) this.#timer ||= setTimeout(() => this.save(), 2 * SAVE_PAUSE);
      warn("saving", messageOf(error));
      if (error.status !== 404) return;
    }
    this.#earlier.splice(0, changes.earlier.length);
    if (changes.revision[1] === this.#count) {
      this.#changed = {};
      unsaved.delete(this);
      allTabs.remove(this.#key);
    }
    this.dispatchEvent(new Event("state"));
  }
}

const isFinal = (error) => [400, 404, 413].includes(error.status);

async function send(id, changes) {
  const saved = await ask("PUT", `texts/${id}`, changes);
  if (saved.id !== id) {
    const name = saved.name || _("Untitled");
    warn("copy", _("This text was also changed elsewhere, so your version is now “{name}”. Both are under “My texts”.", { name }));
  }
  return saved;
}

export const saveAll = () => Promise.all([...unsaved].map((text) => text.save()));

// What a closed or reloaded tab could not send. Returns the new ids of those that became copies.
export async function sendLeftOver() {
  const copies = {};
  for (const key of allTabs.keys("unsaved-")) {
    const left = allTabs.get(key);
    if (left?.format !== 1) continue;
    try {
      copies[left.id] = (await send(left.id, left.changes)).id;
    } catch (error) {
      warn("saving", messageOf(error));
      if (!isFinal(error)) continue;
    }
    // Its tab may be open, and have written more.
    if (allTabs.get(key)?.changes.revision[1] === left.changes.revision[1]) allTabs.remove(key);
  }
  return copies;
}

document.addEventListener("visibilitychange", saveAll);
addEventListener("blur", saveAll);
addEventListener("beforeunload", (event) => {
  if ([...unsaved].some((text) => !text.isInBrowser)) event.preventDefault();
});
