// Messages and progress bars. They float over the page, so that they are in view wherever one is.

import { $, button, element, setText } from "./dom.js";
import { messageOf } from "./server.js";
import { _ } from "./setup.js";

const NOTE_MS = 12_000;
const shown = new Map();

export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

// Notes are about what one has just left.
addEventListener("hashchange", () => shown.forEach((box, topic) => box.matches(".note") && dismiss(topic)));

// It takes the place of the last one on its topic.
function notice(topic, properties, lines) {
  const words = element("div", {}, [lines].flat().map((line) => element("p", {}, line)));
  if (shown.get(topic)?.firstChild.textContent === words.textContent) return null;
  dismiss(topic);
  const close = Object.assign(button("cross", () => dismiss(topic), "×"), { ariaLabel: _("Close") });
  const box = element("div", properties, words, close);
  shown.set(topic, box);
  $("#notices").append(box);
  return box;
}

// A note goes by itself. A warning stays until it is closed or mended.
export function tell(topic, lines) {
  const box = notice(topic, { className: "note", role: "status" }, lines);
  if (box) setTimeout(() => shown.get(topic) === box && dismiss(topic), NOTE_MS);
}

export const warn = (topic, lines) => notice(topic, { className: "warning", role: "alert" }, lines);

// Whatever fails in `work` is told.
export async function reporting(topic, work) {
  try {
    return await work();
  } catch (error) {
    if (error.name !== "AbortError") warn(topic, messageOf(error));
  }
}

// One piece of slow work at a time, with its progress bar and its Cancel button.
export class Activity {
  #controller = null;

  constructor(topic, onCancel = () => {}) {
    Object.assign(this, { topic, onCancel });
  }

  get isRunning() {
    return Boolean(this.#controller);
  }

  // New work stops the old, so a slow answer cannot overwrite a newer one.
  async run(work) {
    this.stop();
    dismiss(this.topic);
    const controller = (this.#controller = new AbortController());
    const [label, bar] = [element("span", { role: "status" }), element("progress")];
    const cancel = button("", () => (this.stop(), this.onCancel()), _("Cancel"));
    const box = element("div", { className: "progress" }, element("label", {}, label, bar), cancel);
    const show = ({ stage = _("Working"), done, total }) => {
      setText(label, stage + (total ? ` ${done} / ${total}` : done ? ` ${done}` : "…"));
      if (total && done) bar.value = done / total;
      else bar.removeAttribute("value");
    };
    show({});
    $("#notices").append(box);
    controller.signal.onabort = () => box.remove();
    await reporting(this.topic, () => work({ signal: controller.signal, show }));
    box.remove();
    if (this.#controller === controller) this.#controller = null;
  }

  stop() {
    this.#controller?.abort();
    this.#controller = null;
  }
}
