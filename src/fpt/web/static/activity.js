// One piece of slow work at a time, with its progress bar, its Cancel button and its errors.

import { $, fill, setText, warning } from "./dom.js";
import { ask, messageOf } from "./server.js";
import { _ } from "./setup.js";

export class Activity {
  #controller = null;

  constructor(section, problem) {
    this.box = $(".progress", section);
    this.problem = problem;
    $("button", this.box).onclick = () => this.cancel();
  }

  // New work cancels the old, so a slow answer cannot overwrite a newer one.
  async run(work) {
    this.cancel();
    const controller = (this.#controller = new AbortController());
    fill(this.problem);
    this.show({});
    try {
      await work(controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) fill(this.problem, warning(messageOf(error)));
    } finally {
      if (this.#controller === controller) this.#end();
    }
  }

  get isRunning() {
    return Boolean(this.#controller);
  }

  cancel() {
    this.#controller?.abort();
    this.#end();
  }

  show({ stage = _("Working"), done, total }) {
    const bar = $("progress", this.box);
    const count = total ? ` ${done} / ${total}` : done ? ` ${done}` : "…";
    setText($("span", this.box), stage + count);
    if (total && done) bar.value = done / total;
    else bar.removeAttribute("value");
    this.box.hidden = false;
  }

  // The request itself is never aborted: its answer names the job that would have to be stopped.
  async start(path, body, signal) {
    const { job } = await ask("POST", path, body);
    if (signal.aborted) discard(job);
    signal.throwIfAborted();
    return job;
  }

  async follow(job, signal) {
    const stop = () => discard(job);
    signal.addEventListener("abort", stop);
    try {
      for (;;) {
        const answer = await ask("GET", `jobs/${job}`, undefined, signal);
        if ("result" in answer) return answer.result;
        this.show(answer.progress);
      }
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  #end() {
    this.#controller = null;
    this.box.hidden = true;
  }
}

export function discard(job) {
  if (job) ask("DELETE", `jobs/${job}`).catch(() => {});
}
