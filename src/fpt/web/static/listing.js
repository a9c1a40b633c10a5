// The sortable list of graded texts.

import { $, button, element, fill } from "./dom.js";
import { _, language } from "./setup.js";
import { thisTab } from "./storage.js";

const AT_ONCE = 200;
const names = new Intl.Collator(language, { numeric: true });
// Levels and scores compare only within a group, which is the texts on one scale.
const ORDERS = {
  name: (a, b) => names.compare(a.book || a.name, b.book || b.name) || a.source.part - b.source.part,
  level: (a, b) => a.group - b.group || a.level - b.level || a.difficulty - b.difficulty,
  difficulty: (a, b) => a.group - b.group || a.difficulty - b.difficulty,
};
const heads = document.querySelectorAll("[data-sort]");

export class Listing {
  #rows = [];
  #order = thisTab.get("order") ?? {};
  #count = AT_ONCE;

  constructor(onOpen) {
    this.onOpen = onOpen;
    for (const head of heads) {
      head.onclick = () => {
        const { key, isReversed } = this.#order;
        this.#order = { ...this.#order, key: head.dataset.sort, isReversed: key === head.dataset.sort && !isReversed };
        thisTab.set("order", this.#order);
        this.#draw();
      };
    }
    $("#show-more").onclick = () => this.focus(this.#rows[this.#count].id);
  }

  // A chosen order holds for as long as `subject` is the same. A book begins in its own order.
  show(rows, subject) {
    if (this.#order.subject !== subject) {
      this.#order = { subject, key: rows.some((row) => row.book) ? "name" : "difficulty" };
    }
    [this.#rows, this.#count] = [[...rows], AT_ONCE];
    this.#draw();
  }

  focus(id) {
    const place = this.#rows.findIndex((row) => row.id === id);
    if (place < 0) return;
    this.#count = Math.max(this.#count, (Math.floor(place / AT_ONCE) + 1) * AT_ONCE);
    this.#draw();
    $("button", $("tbody").rows[place]).focus();
  }

  #draw() {
    const { key, isReversed } = this.#order;
    this.#rows.sort((a, b) => ORDERS[key](a, b) * (isReversed ? -1 : 1));
    fill($("tbody"), this.#rows.slice(0, this.#count).map((row) => this.#drawn(row)));
    const count = this.#rows.length - this.#count;
    $("#show-more").hidden = count <= 0;
    $("#show-more").textContent = _("Show more ({count} left)", { count });
    for (const head of heads) {
      head.parentElement.ariaSort = head.dataset.sort !== key ? null : isReversed ? "descending" : "ascending";
    }
  }

  #drawn(row) {
    const warnings = row.warnings.map((text) => element("small", {}, text));
    return element(
      "tr",
      {},
      element("td", {}, button("link", () => this.onOpen(row), row.name), warnings),
      element("td", {}, element("b", { className: `chip l${row.level}` }, row.level_name)),
      element("td", { className: "range" }, row.range),
      element("td", {}, row.score),
    );
  }
}
