// Asking for the editor's grade as one types.
// One request is out at a time, so answers come in order and a slow computer builds no queue.

import { ask, messageOf } from "./server.js";

const ADVICE_PAUSE = 400;
const RETRY_PAUSE = 2000;

export class Grading {
  #controller = new AbortController();
  #began = {};
  #isBusy = false;
  #isOutdated = false;
  #isAdvising = false;
  #timer = 0;

  // `current` gives { text, original, scale, target }, or nothing while there is nothing to grade.
  constructor({ current, onGrade, onAdvice, onProblem }) {
    Object.assign(this, { current, onGrade, onAdvice, onProblem });
  }

  typed() {
    this.#isOutdated = true;
    if (!this.#isBusy) this.#after(0, () => this.#grade());
  }

  // For another text, scale or target: what is still on its way must not be shown.
  restart() {
    clearTimeout(this.#timer);
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#isAdvising = false;
    this.#grade();
  }

  async #grade() {
    const { signal } = this.#controller;
    const asked = this.current();
    this.#isOutdated = false;
    this.#isBusy = Boolean(asked);
    if (!asked) return;
    const { original, ...request } = asked;
    try {
      const now = await ask("POST", "marks", request, signal);
      const began = await this.#beginning(asked, now, signal);
      signal.throwIfAborted();
      this.onGrade(now, began, request.text);
      if (request.target) this.#after(ADVICE_PAUSE, () => this.#advise(request, signal));
    } catch (error) {
      if (signal.aborted) return;
      if (error.isOffline) this.#after(RETRY_PAUSE, () => this.#grade());
      if (!this.#isOutdated) this.onProblem(error);
    }
    if (signal.aborted) return;
    this.#isBusy = false;
    if (this.#isOutdated) this.#after(0, () => this.#grade());
  }

  async #beginning({ original, text, scale }, now, signal) {
    if (!original) return null;
    if (this.#began.original !== original || this.#began.scale !== scale) {
      const request = () => ask("POST", "marks", { text: original, scale }, signal);
      const grade = original === text ? now : await request().catch(() => null);
      signal.throwIfAborted();
      this.#began = { original, scale, grade };
    }
    return original === text ? null : this.#began.grade;
  }

  async #advise(request, signal) {
    if (this.#isAdvising) return this.#after(ADVICE_PAUSE, () => this.#advise(request, signal));
    this.#isAdvising = true;
    const advice = await ask("POST", "advice", request, signal).catch((error) => ({
      summary: messageOf(error),
      split: [],
      replace: [],
    }));
    if (signal.aborted) return;
    this.#isAdvising = false;
    if (this.current()?.text === request.text) this.onAdvice(advice);
  }

  #after(pause, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, pause);
  }
}
