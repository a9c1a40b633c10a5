// Asking for the editor's grade as one types.
// One request is out at a time, so answers come in order and a slow computer builds no queue.

import { ask, messageOf } from "../server.js";

const ADVICE_PAUSE = 400;
const RETRY_PAUSE = 2000;
const PATIENCE = 1000;

export class Grading {
  #controller = new AbortController();
  #began = {};
  #isBusy = false;
  #isOutdated = false;
  #isAdvising = false;
  #timer = 0;
  #patience = 0;

  // `current` gives { text, asides, scale, target }, or nothing while there is nothing to grade.
  // `beginning` gives { text, stamp }: where the text began, and what tells one model from another.
  constructor({ current, beginning, onGrade, onAdvice, onProblem, onSlow }) {
    Object.assign(this, { current, beginning, onGrade, onAdvice, onProblem, onSlow });
  }

  typed() {
    this.#isOutdated = true;
    if (!this.#isBusy) this.#grade();
  }

  // For another text, scale or target: what is still on its way must not be shown.
  restart() {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#isAdvising = false;
    this.#grade();
  }

  async #grade() {
    const { signal } = this.#controller;
    const request = this.current();
    clearTimeout(this.#timer);
    clearTimeout(this.#patience);
    this.#isOutdated = false;
    this.#isBusy = Boolean(request);
    if (!request) return;
    this.#patience = setTimeout(this.onSlow, PATIENCE);
    try {
      const answer = ask("POST", "marks", request, signal);
      const beginning = this.beginning();
      const now = await answer;
      const began = await this.#gradeOf(beginning, request, now, signal);
      signal.throwIfAborted();
      this.onGrade(now, began, request.text);
      if (request.target) this.#after(ADVICE_PAUSE, () => this.#advise(request, signal));
    } catch (error) {
      if (signal.aborted) return;
      if (error.isOffline || error.status === 401) this.#after(RETRY_PAUSE, () => this.#grade());
      if (!this.#isOutdated) this.onProblem(error);
    }
    if (signal.aborted) return;
    clearTimeout(this.#patience);
    this.#isBusy = false;
    if (this.#isOutdated) this.#after(0, () => this.#grade());
  }

  async #gradeOf({ text, stamp }, request, now, signal) {
    if (!text) return null;
    const isUnchanged = text.trim() === request.text.trim();
    if (this.#began.text !== text || this.#began.stamp !== stamp) {
      const asking = () => ask("POST", "marks", { ...request, text, target: "" }, signal);
      const grade = isUnchanged ? now : await asking().catch(() => null);
      signal.throwIfAborted();
      this.#began = { text, stamp, grade };
    }
    return isUnchanged ? null : this.#began.grade;
  }

  async #advise(request, signal) {
    if (this.#isAdvising) return this.#after(ADVICE_PAUSE, () => this.#advise(request, signal));
    this.#isAdvising = true;
    const advice = await ask("POST", "advice", request, signal).catch((error) => ({
      summary: signal.aborted || messageOf(error),
      split: [],
      replace: [],
    }));
    if (signal.aborted) return;
    this.#isAdvising = false;
    if (this.current()?.text === request.text) this.onAdvice(advice, request.text);
  }

  #after(pause, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, pause);
  }
}
